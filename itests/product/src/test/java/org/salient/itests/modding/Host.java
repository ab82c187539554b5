package org.salient.itests.modding;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Iterator;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The host of a running server. Bodies are JSON with single quotes. */
final class Host {
  private final ObjectMapper json = new ObjectMapper();
  private final HttpClient http = HttpClient.newHttpClient();
  private final URI url;

  Host(URI url) {
    this.url = url;
  }

  JsonNode get(String path) throws Exception {
    return ok("GET", path, "");
  }

  JsonNode ok(String method, String path, String body) throws Exception {
    HttpResponse<String> response = send(method, path, body);
    assertThat(response.statusCode()).as(response.body()).isLessThan(300);
    return json.readTree(response.body());
  }

  HttpResponse<String> send(String method, String path, String body) throws Exception {
    return http.send(
        request(path).method(method, BodyPublishers.ofString(body.replace('\'', '"'))).build(),
        BodyHandlers.ofString());
  }

  /** Reads something again at each line of an event stream, until it is as wanted. */
  JsonNode await(String stream, String path, Predicate<JsonNode> wanted) throws Exception {
    try (Stream<String> lines = http.send(request(stream).build(), BodyHandlers.ofLines()).body()) {
      for (Iterator<String> events = lines.iterator(); events.hasNext(); events.next()) {
        JsonNode now = get(path);
        if (wanted.test(now)) {
          return now;
        }
      }
    }
    throw new IOException("The stream ended");
  }

  JsonNode awaitCatalog(String... words) throws Exception {
    return await(
        "/events", "/catalog", catalog -> Stream.of(words).allMatch(catalog.toString()::contains));
  }

  /** Answers a game's decisions, with land actions and otherwise defaults, until one of a kind. */
  JsonNode skipTo(String game, String kind) throws Exception {
    while (true) {
      JsonNode decision =
          await(game + "/events", game + "/view", view -> view.at("/decisions").has(0))
              .at("/decisions/0");
      String asked = decision.get("kind").asText();
      if (asked.equals(kind)) {
        return decision;
      }
      answer(
          game, decision, asked.equals("action") ? "'land'" : decision.get("default").toString());
    }
  }

  void answer(String game, JsonNode decision, String answer) throws Exception {
    String path = game + "/decisions/" + decision.get("id").asText() + "/answer";
    ok("POST", path, "{'answer': " + answer + "}");
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(url.resolve("/api" + path))
        .header("Authorization", "Bearer " + url.getFragment().substring("token=".length()));
  }
}
