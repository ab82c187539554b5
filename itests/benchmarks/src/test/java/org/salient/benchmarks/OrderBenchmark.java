package org.salient.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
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

  private Process server;
  private Http http;
  private String game;
  private Stream<String> stream;
  private Iterator<String> lines;
  private String decision;
  private String answer;

  @Setup
  public void serve() throws Exception {
    server = Installation.withNewHome().start("serve --port 0 --no-browser --json");
    http = Http.hostOf(server);
    startGame();
  }

  private void startGame() throws Exception {
    game = "/games/" + http.post("/games", SOLITAIRE).get("id").asText();
    stream =
        http.client().send(http.request(game + "/events").build(), BodyHandlers.ofLines()).body();
    lines = stream.iterator();
  }

  @Setup(Level.Iteration)
  public void think() throws Exception {
    JsonNode view;
    do {
      Thread.sleep(THINKING_MILLIS);
      view = http.get(game + "/view");
      if (view.has("verdict")) {
        stream.close();
        startGame();
      }
    } while (view.get("decisions").isEmpty());
    decision = game + "/decisions/" + view.at("/decisions/0/id").asText();
    answer = "{\"answer\": " + http.post(decision + "/suggest", "").get("answer") + "}";
  }

  @Benchmark
  public void order() throws Exception {
    int position = http.post(decision + "/answer", answer).get("position").asInt();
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
}
