package org.salient.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;

/** One token's calls to a server that a benchmark has started. */
record Http(HttpClient client, URI server, String token) {
  static final ObjectMapper JSON = new ObjectMapper();

  /** The host of a {@code serve --json}, once that listens. */
  static Http hostOf(Process serving) throws IOException {
    JsonNode address = JSON.readTree(JSON.createParser(serving.getInputStream()));
    return new Http(
        HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build(),
        URI.create(address.get("url").asText()),
        address.get("token").asText());
  }

  Http bearing(String other) {
    return new Http(client, server, other);
  }

  JsonNode get(String path) throws IOException, InterruptedException {
    return send(request(path));
  }

  JsonNode post(String path, String body) throws IOException, InterruptedException {
    return send(request(path).POST(BodyPublishers.ofString(body)));
  }

  JsonNode put(String path, String body) throws IOException, InterruptedException {
    return send(request(path).PUT(BodyPublishers.ofString(body)));
  }

  private JsonNode send(HttpRequest.Builder request) throws IOException, InterruptedException {
    HttpResponse<String> response =
        client.send(request.timeout(Duration.ofMinutes(1)).build(), BodyHandlers.ofString());
    if (response.statusCode() >= 300) {
      throw new IOException(response.body());
    }
    return JSON.readTree(response.body());
  }

  HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(server.resolve("/api" + path))
        .header("Authorization", "Bearer " + token);
  }
}
