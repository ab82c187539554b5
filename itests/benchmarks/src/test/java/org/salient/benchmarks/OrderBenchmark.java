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
import java.util.Iterator;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One person's orders for both sides of Barbarossa, over HTTP to a server that has just started.
 * The orders are those that the AI suggests. Each is timed from its sending until it has been
 * acknowledged, which includes the sync to disk, and its delta has come down the event stream.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 500)
@Fork(1)
public class OrderBenchmark {
  private static final String SOLITAIRE =
      """
      {"scenario": "barbarossa", "seats": {"axis": {"person": "A"}, "allies": {"person": "A"}}}""";

  /** A quick player's pause between two orders. */
  private static final int THINKING_MILLIS = 100;

  private final ObjectMapper json = new ObjectMapper();
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private Process server;
  private JsonNode address;
  private String game;
  private Stream<String> stream;
  private Iterator<String> lines;
  private String decision;
  private String answer;

  @Setup
  public void serve() throws Exception {
    server = Installation.withNewHome().start("serve --port 0 --no-browser --json");
    address = json.readTree(json.createParser(server.getInputStream()));
    startGame();
  }

  private void startGame() throws Exception {
    game = "/games/" + post("/games", SOLITAIRE).get("id").asText();
    stream = http.send(request(game + "/events").build(), BodyHandlers.ofLines()).body();
    lines = stream.iterator();
  }

  @Setup(Level.Iteration)
  public void think() throws Exception {
    JsonNode view;
    do {
      Thread.sleep(THINKING_MILLIS);
      view = send(request(game + "/view"));
      if (view.has("verdict")) {
        stream.close();
        startGame();
      }
    } while (view.get("decisions").isEmpty());
    decision = game + "/decisions/" + view.at("/decisions/0/id").asText();
    answer = "{\"answer\": " + post(decision + "/suggest", "").get("answer") + "}";
  }

  @Benchmark
  public void order() throws Exception {
    int position = post(decision + "/answer", answer).get("position").asInt();
    String line = lines.next();
    while (!line.startsWith("id: ") || Integer.parseInt(line.substring(4)) < position) {
      line = lines.next();
    }
  }

  @TearDown
  public void stop() throws InterruptedException {
    stream.close();
    server.destroy();
    server.waitFor();
  }

  private JsonNode post(String path, String body) throws Exception {
    return send(request(path).POST(BodyPublishers.ofString(body)));
  }

  private JsonNode send(HttpRequest.Builder request) throws Exception {
    HttpResponse<String> response = http.send(request.build(), BodyHandlers.ofString());
    if (response.statusCode() >= 300) {
      throw new IOException(response.body());
    }
    return json.readTree(response.body());
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create(address.get("url").asText()).resolve("/api" + path))
        .header("Authorization", "Bearer " + address.get("token").asText());
  }
}
