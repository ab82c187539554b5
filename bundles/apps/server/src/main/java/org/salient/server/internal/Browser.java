package org.salient.server.internal;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.slf4j.LoggerFactory;

/** Opens a page in the user's browser. java.awt.Desktop would start a whole toolkit for that. */
final class Browser {
  private Browser() {}

  static void open(String url) {
    List<String> command = command(System.getProperty("os.name"), System.getenv(), url);
    if (command.isEmpty()) {
      return;
    }
    try {
      new ProcessBuilder(command)
          .redirectErrorStream(true)
          .redirectOutput(Redirect.DISCARD)
          .start();
    } catch (IOException none) {
      LoggerFactory.getLogger(Browser.class).debug("There is no {}", command.get(0));
    }
  }

  /** The command that opens a page, or none where nobody would see it. */
  static List<String> command(String system, Map<String, String> environment, String url) {
    String name = system.toLowerCase(Locale.ROOT);
    if (environment.containsKey("SSH_CONNECTION") || environment.containsKey("CI")) {
      return List.of();
    } else if (name.startsWith("windows")) {
      return List.of("rundll32", "url.dll,FileProtocolHandler", url);
    } else if (name.startsWith("mac")) {
      return List.of("open", url);
    }
    boolean desktop =
        environment.containsKey("DISPLAY") || environment.containsKey("WAYLAND_DISPLAY");
    return desktop ? List.of("xdg-open", url) : List.of();
  }
}
