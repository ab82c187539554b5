package org.salient.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Timeout;
import org.openjdk.jmh.annotations.Warmup;

/**
 * All of Barbarossa by turn files alone, between two servers with a data folder each. The AI makes
 * the choices that the two people would. It counts the files, and fails unless both copies end on
 * the same hash.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Timeout(time = 2, timeUnit = TimeUnit.HOURS)
@Fork(1)
public class MailBenchmark {
  private static final String GAME =
      """
      {"me": "Ann", "game": {"scenario": "barbarossa", "rules": {%s},
        "seats": {"axis": {"person": "Ann"}, "allies": {"person": "Bob"}}}}""";

  /** The default orders; orders that also answer between the mover's rolls; or no combat dice. */
  @Param({"defaults", "batched", "tournament-combat"})
  public String way;

  private final List<Process> servers = new ArrayList<>();
  private final List<Http> players = new ArrayList<>();

  /** What JMH reports beside the time. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Counts {
    public long files;
    public long turns;
    public long bytesAfterTheFirst;
  }

  @Setup
  public void serve() throws Exception {
    for (int i = 0; i < 2; i++) {
      servers.add(Installation.withNewHome().start("serve --port 0 --no-browser --json"));
      players.add(Http.hostOf(servers.get(i)));
    }
  }

  @Benchmark
  public void barbarossa(Counts counts) throws Exception {
    String rules = way.equals("tournament-combat") ? "\"tournament-combat\": {}" : "";
    String game =
        "/games/" + players.get(0).post("/mail/games", GAME.formatted(rules)).get("id").asText();
    boolean over = false;
    while (!over) {
      Http sender = players.get((int) (counts.files % 2));
      if (counts.files < 2 && way.equals("batched")) {
        giveOrders(sender, game);
      }
      String file = sender.post(game + "/mail/move", "{\"ai\": \"default\"}").get("text").asText();
      over = sender.get(game + "/view").has("verdict");
      counts.bytesAfterTheFirst += counts.files == 0 ? 0 : file.length();
      players.get((int) (++counts.files % 2)).post("/mail/files", file);
    }
    JsonNode anns = players.get(0).get(game + "/view");
    JsonNode bobs = players.get(1).get(game + "/view");
    if (!anns.get("stateHash").equals(bobs.get("stateHash"))) {
      throw new IllegalStateException("The two copies end on different hashes");
    }
    counts.turns = anns.get("turn").asInt();
  }

  private static void giveOrders(Http player, String game) throws Exception {
    for (JsonNode seat : player.get(game + "/view").at("/you/seats")) {
      String path = game + "/seats/" + seat.asText() + "/orders";
      ObjectNode orders = Http.JSON.createObjectNode();
      for (JsonNode kind : player.get(path).get("kinds")) {
        if (kind.get("betweenRolls").asBoolean()) {
          orders.putObject(kind.get("id").asText()).put("mode", "ai").put("when", "always");
        }
      }
      player.put(path, "{\"orders\": " + orders + "}");
    }
  }

  @TearDown
  public void stop() throws InterruptedException {
    for (Process server : servers) {
      server.destroy();
      server.waitFor();
    }
  }
}
