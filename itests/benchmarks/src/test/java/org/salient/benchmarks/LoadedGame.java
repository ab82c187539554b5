package org.salient.benchmarks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** One game of the {@link LoadBenchmark}: two players and two spectators, each with a stream. */
final class LoadedGame {
  private static final String SETUP =
      """
      {"scenario": "barbarossa", "seed": %d,
       "seats": {"axis": {"person": "A"}, "allies": {"person": "B"}}}""";

  /** A player ends a step after about so many orders. */
  private static final int ORDERS_IN_A_STEP = 10;

  /** Of 12 kB each as JSON. Linux lets a socket hold up to 4 MB. */
  private static final int FILLING_MESSAGES = 400;

  /** The host may chat no faster than this. */
  private static final int CHAT_MILLIS = 50;

  private static final int WIDE_CHARACTER = 0x1D11E;
  private static final long PATIENCE_SECONDS = 60;

  /** The milliseconds until an order was acknowledged, and until all four clients had it. */
  record Timing(double answered, double seen) {}

  private final Http host;
  private final String path;
  private final Random random;
  private final List<Watcher> watchers = new ArrayList<>();

  LoadedGame(Http host, int seed) throws IOException, InterruptedException {
    this.host = host;
    this.random = new Random(seed);
    JsonNode listing = host.post("/games", SETUP.formatted(seed));
    path = "/games/" + listing.get("id").asText();
    for (String side : List.of("axis", "allies", "", "")) {
      List<JsonNode> seats = new ArrayList<>();
      for (JsonNode seat : listing.get("seats")) {
        if (seat.get("side").asText().equals(side)) {
          seats.add(seat.get("id"));
        }
      }
      watchers.add(new Watcher(invite(seats)));
    }
    await(() -> watchers.stream().allMatch(it -> it.position > 0));
  }

  private Http invite(List<JsonNode> seats) throws IOException, InterruptedException {
    JsonNode invitation = host.post(path + "/invitations", "{\"seats\": " + seats + "}");
    return host.bearing(invitation.get("token").asText());
  }

  /** Adds a spectator who never reads, and chats until more waits for it than its socket holds. */
  Socket stall() throws IOException, InterruptedException {
    Socket socket = new Socket();
    socket.setReceiveBufferSize(1024);
    socket.connect(
        new InetSocketAddress(InetAddress.getLoopbackAddress(), host.server().getPort()));
    String request =
        "GET /api%s/events HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n\r\n";
    socket
        .getOutputStream()
        .write(request.formatted(path, invite(List.of()).token()).getBytes(US_ASCII));
    String message = "{\"text\": \"" + Character.toString(WIDE_CHARACTER).repeat(1000) + "\"}";
    for (int i = 0; i < FILLING_MESSAGES; i++) {
      host.post(path + "/chat", message);
      Thread.sleep(CHAT_MILLIS);
    }
    return socket;
  }

  /** Gives one order as the page does, if the game is not over: asks for targets, then answers. */
  Optional<Timing> order() throws IOException, InterruptedException {
    await(() -> watchers.stream().anyMatch(it -> it.finished || it.decision != null));
    Watcher player = watchers.stream().filter(it -> it.decision != null).findFirst().orElse(null);
    JsonNode decision = player == null ? null : player.decision;
    if (decision == null) {
      return Optional.empty();
    }
    String address = path + "/decisions/" + decision.get("id").asText();
    String answer = "{\"answer\": " + choose(player.http, address, decision) + "}";
    long start = System.nanoTime();
    int position = player.http.post(address + "/answer", answer).get("position").asInt();
    long answered = System.nanoTime();
    await(() -> watchers.stream().allMatch(it -> it.position >= position));
    return Optional.of(new Timing((answered - start) / 1e6, (System.nanoTime() - start) / 1e6));
  }

  private String choose(Http player, String address, JsonNode decision)
      throws IOException, InterruptedException {
    JsonNode usual = decision.get("default");
    if (!decision.get("form").asText().equals("assign")
        || decision.get("kind").asText().equals("set-up")
        || random.nextInt(ORDERS_IN_A_STEP) == 0) {
      return usual.toString();
    }
    String units = "{\"units\": [" + any(decision.get("options")) + "]";
    JsonNode targets = player.post(address + "/targets", units + "}");
    if (targets.isEmpty()) {
      return usual.toString();
    }
    String order = units + ", \"target\": " + any(targets) + "}";
    boolean legal =
        player.post(address + "/check", "{\"answer\": " + order + "}").get("legal").asBoolean();
    return legal ? order : usual.toString();
  }

  private JsonNode any(JsonNode options) {
    return options.get(random.nextInt(options.size())).get("id");
  }

  private synchronized void await(BooleanSupplier condition) throws InterruptedException {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (!condition.getAsBoolean()) {
      long left = end - System.nanoTime();
      if (left <= 0) {
        throw new IllegalStateException("The clients of " + path + " have heard nothing.");
      }
      TimeUnit.NANOSECONDS.timedWait(this, left);
    }
  }

  /** A client that follows the stream. */
  private final class Watcher implements Flow.Subscriber<String> {
    private final Http http;
    private volatile int position;
    private volatile JsonNode decision;
    private volatile boolean finished;

    Watcher(Http http) {
      this.http = http;
      http.client()
          .sendAsync(http.request(path + "/events").build(), BodyHandlers.fromLineSubscriber(this));
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
      subscription.request(Long.MAX_VALUE);
    }

    @Override
    public void onNext(String line) {
      try {
        if (line.startsWith("data: ")) {
          JsonNode event = Http.JSON.readTree(line.substring("data: ".length()));
          hear(event.has("view") ? event.get("view") : event.path("set"));
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private void hear(JsonNode changed) {
      synchronized (LoadedGame.this) {
        if (changed.has("decisions")) {
          decision = changed.get("decisions").get(0);
        }
        finished |= changed.has("verdict");
        position = changed.path("position").asInt(position);
        LoadedGame.this.notifyAll();
      }
    }

    @Override
    public void onError(Throwable broken) {}

    @Override
    public void onComplete() {}
  }
}
