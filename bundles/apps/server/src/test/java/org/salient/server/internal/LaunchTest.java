package org.salient.server.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.salient.api.data.BadInputException;

class LaunchTest {
  private static final String URL = "http://127.0.0.1:1939/";

  @Test
  void aBusyPortIsNamedWithTheWayOut() throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String host = taken.getInetAddress().getHostAddress();
      assertThatThrownBy(() -> Address.claim(host, taken.getLocalPort()))
          .isInstanceOf(BadInputException.class)
          .hasMessageContainingAll("port " + taken.getLocalPort(), "--port");
    }
  }

  @Test
  void anImpossiblePortIsRefused() {
    assertThatThrownBy(() -> Address.claim("127.0.0.1", 70_000)).hasMessageContaining("65535");
  }

  @Test
  void theUrlIsOneThatABrowserCanUse() throws IOException {
    assertThat(new Address(InetAddress.getByAddress(new byte[4]), 80).url())
        .isEqualTo(new Address(InetAddress.getLoopbackAddress(), 80).url());
    byte[] six = new byte[16];
    six[15] = 1;
    assertThat(new Address(InetAddress.getByAddress(six), 80).url())
        .isEqualTo("http://[0:0:0:0:0:0:0:1]:80");
  }

  @Test
  void aBrowserOpensOnlyOnADesktop() {
    assertThat(Browser.command("Linux", Map.of("DISPLAY", ":0"), URL))
        .containsExactly("xdg-open", URL);
    assertThat(Browser.command("Mac OS X", Map.of(), URL)).containsExactly("open", URL);
    assertThat(Browser.command("Windows 11", Map.of(), URL)).endsWith(URL);
    assertThat(Browser.command("Linux", Map.of(), URL)).isEmpty();
    assertThat(Browser.command("Mac OS X", Map.of("SSH_CONNECTION", "yes"), URL)).isEmpty();
  }
}
