package org.salient.itests.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;

/** The server on Felix and Jetty. Its routes are tested one by one in its own bundle. */
@Timeout(300)
class ServeIT {
  private static final String AGAINST_THE_AI =
      "{\"scenario\": \"barbarossa\", \"seats\": {\"axis\": {\"person\": \"Ann\"}}}";

  private final ObjectMapper json = new ObjectMapper();
  private final HttpClient http = HttpClient.newHttpClient();

  @TempDir Path folder;

  private URI url;
  private String token;

  @Test
  void anAcknowledgedOrderAndTheTokensSurviveAKill() throws Exception {
    Product product = new Product(folder).with("SALIENT_LOG", "debug");
    String game;
    JsonNode before;
    try (Product.Running server = product.serve()) {
      connect(server);
      game = "/games/" + post("/games", AGAINST_THE_AI).get("id").asText();
      JsonNode routes = get("/routes");
      String spectator = invite(game, "");
      String enemy = invite(game, "\"ussr\"");
      token = invite(game, "\"germany\"");
      giveAnOrder(game);
      before = lasting(get(game + "/view"));
      tryEveryRoute(routes, game, spectator, enemy);
      JsonNode report = get(game + "/units/" + before.at("/decisions/0/options/0/id").asText());
      assertThat(report.at("/supply/path/0"))
          .isEqualTo(report.at("/unit/hex"))
          .isNotEqualTo(json.missingNode());
      server.process().destroyForcibly().waitFor();
    }

    try (Product.Running server = product.serve()) {
      assertThat(server.url().getFragment()).isEqualTo(url.getFragment());
      url = server.url();
      assertThat(lasting(get(game + "/view"))).isEqualTo(before);
      giveAnOrder(game);
      assertThat(Files.readString(server.err()))
          .doesNotContain(token, url.getFragment().substring("token=".length()));
    }
  }

  @Test
  void servesThePageGuardsTheApiAndReportsABusyPort() throws Exception {
    Product product = new Product(folder);
    try (Product.Running server = product.serve()) {
      connect(server);
      HttpResponse<String> page = send(HttpRequest.newBuilder(url.resolve("/")));
      assertThat(page.body()).containsIgnoringCase("<!doctype html>");
      assertThat(page.headers().firstValue("Content-Security-Policy")).isPresent();
      assertThat(send(HttpRequest.newBuilder(url.resolve("/api/games"))).statusCode())
          .isEqualTo(401);
      assertThat(send(request("/games").header("Origin", "null")).statusCode()).isEqualTo(403);
      assertThat(send(request("/games/a%2Fb/view")).body()).contains("no such game");

      try (Stream<String> lobby = stream("/events")) {
        Iterator<String> events = lobby.iterator();
        next(events, event -> event.has("catalog"));
        Files.writeString(product.deploy().resolve("junk.jar"), "no jar");
        next(events, event -> event.at("/catalog/faults").toString().contains("junk.jar"));
      }

      Product.Result second = product.run("serve", "--port", Integer.toString(url.getPort()));
      assertThat(second.status()).isEqualTo(2);
      assertThat(second.err()).contains("port " + url.getPort()).doesNotContain("Exception");
    }
  }

  /** The routes are the running server's, so those that other bundles add are among them. */
  private void tryEveryRoute(JsonNode routes, String game, String spectator, String enemy)
      throws Exception {
    String document = send(request("/openapi.yaml")).body();
    String decision = get(game + "/view").at("/decisions/0/id").asText();
    assertThat(routes).hasSizeGreaterThan(40);
    for (JsonNode route : routes) {
      String operation = route.get("operation").asText();
      String[] parts = operation.split(" ", 2);
      assertThat(document).contains("\n  " + parts[1] + ":\n");
      String path =
          parts[1]
              .replace("/games/{game}", game)
              .replace("{seat}", "germany")
              .replace("{decision}", decision)
              .replaceAll("\\{\\w+}", "1");
      assertThat(status(parts[0], path, "")).as(operation).isEqualTo(401);
      boolean forOthers = operation.contains("{seat}") || operation.contains("{decision}");
      for (String guest : List.of(spectator, enemy)) {
        if (route.get("hostOnly").asBoolean()) {
          assertThat(status(parts[0], path, guest)).as(operation).isEqualTo(403);
        } else if (forOthers) {
          // Some find the body wanting first. The server's own tests send each a good one.
          assertThat(status(parts[0], path, guest)).as(operation).isIn(400, 403);
        }
      }
    }
  }

  private int status(String method, String path, String bearer) throws Exception {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(url.resolve("/api" + path)).method(method, BodyPublishers.noBody());
    return send(bearer.isEmpty() ? request : request.header("Authorization", "Bearer " + bearer))
        .statusCode();
  }

  private String invite(String game, String seats) throws Exception {
    return post(game + "/invitations", "{\"seats\": [" + seats + "]}").get("token").asText();
  }

  /** A view without who is online. */
  private static JsonNode lasting(JsonNode view) {
    ((ObjectNode) view.get("company")).remove("online");
    return view;
  }

  private void connect(Product.Running server) {
    url = server.url();
    token = url.getFragment().substring("token=".length());
  }

  /** Takes the AI's advice, and waits for the change to come down the stream. */
  private void giveAnOrder(String game) throws Exception {
    try (Stream<String> lines = stream(game + "/events")) {
      Iterator<String> events = lines.iterator();
      next(
          events, event -> event.at("/view/decisions").has(0) || event.at("/set/decisions").has(0));
      String decision = game + "/decisions/" + get(game + "/view").at("/decisions/0/id").asText();
      JsonNode advice = post(decision + "/suggest", "").get("answer");
      JsonNode position =
          post(decision + "/answer", "{\"answer\": " + advice + "}").get("position");
      next(events, event -> event.at("/set/position").equals(position));
    }
  }

  private void next(Iterator<String> lines, Predicate<JsonNode> wanted) throws IOException {
    String line = lines.next();
    while (!line.startsWith("data: ") || !wanted.test(json.readTree(line.substring(6)))) {
      line = lines.next();
    }
  }

  private Stream<String> stream(String path) throws Exception {
    return http.send(request(path).build(), BodyHandlers.ofLines()).body();
  }

  private JsonNode get(String path) throws Exception {
    return jsonOf(send(request(path)));
  }

  private JsonNode post(String path, String body) throws Exception {
    return jsonOf(send(request(path).POST(BodyPublishers.ofString(body))));
  }

  private JsonNode jsonOf(HttpResponse<String> response) throws IOException {
    assertThat(response.statusCode()).as(response.body()).isLessThan(300);
    return json.readTree(response.body());
  }

  private HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
    return http.send(request.build(), BodyHandlers.ofString());
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(url.resolve("/api" + path))
        .header("Authorization", "Bearer " + token);
  }
}
