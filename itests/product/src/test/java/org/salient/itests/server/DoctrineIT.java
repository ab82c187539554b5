package org.salient.itests.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Iterator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;

/** A doctrine in a data module, edited under a running server. */
@Timeout(300)
class DoctrineIT {
  private static final String HOLD_FIRE = "RULE Shadow IF RNG > 0 THEN STEER_AWAY END";
  private static final String CLOSE_IN =
      "RULE Close\r\nIF ROLE =3D \"MERCHANT\" AND RNG < 2500 THEN ATTACK_BEST END\r\n";

  private final HttpClient http = HttpClient.newHttpClient();

  @TempDir private Path folder;
  private URI url;

  @Test
  void anEditChangesTheNextBattleWithNoRestart() throws Exception {
    Product product = new Product(folder);
    Path module = product.deploy().resolve("my-navy");
    Path doctrine =
        Files.createDirectories(module.resolve("content/doctrines"))
            .resolve("torpedo-attack.doctrine");
    Files.writeString(
        module.resolve("module.yaml"),
        "{id: my-navy, kind: content, version: 1.0.0, requires: [tactical-naval]}");
    Files.writeString(doctrine, HOLD_FIRE);

    try (Product.Running server = product.serve()) {
      url = server.url();
      assertThat(convoyLosses()).isZero();
      try (Stream<String> lines =
          http.send(request("/events").build(), BodyHandlers.ofLines()).body()) {
        Iterator<String> catalogues = lines.filter(line -> line.contains("my-navy")).iterator();
        catalogues.next();
        Path edited = Files.writeString(folder.resolve("edited"), CLOSE_IN);
        Files.move(edited, doctrine, StandardCopyOption.ATOMIC_MOVE);
        while (convoyLosses() == 0) {
          catalogues.next();
        }
      }
      assertThat(convoyLosses()).isGreaterThan(10);
    }
    assertThat(product.run("script", "check", doctrine.toString()).out())
        .contains("sound .doctrine script");
  }

  private int convoyLosses() throws IOException, InterruptedException {
    HttpRequest post =
        request("/battles/replay")
            .POST(BodyPublishers.ofString("{\"example\": \"wolf-pack\"}"))
            .build();
    String body = http.send(post, BodyHandlers.ofString()).body();
    JsonNode losses = new ObjectMapper().readTree(body).at("/outcome/losses/1");
    assertThat(losses.isInt()).as(body).isTrue();
    return losses.asInt();
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(url.resolve("/api" + path))
        .header("Authorization", url.getFragment().replace("token=", "Bearer "));
  }
}
