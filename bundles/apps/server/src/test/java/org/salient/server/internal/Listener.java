package org.salient.server.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.salient.api.data.Data;
import org.salient.server.internal.http.Outlet;
import org.salient.server.internal.http.Response;
import org.salient.storage.Json;

/** Follows an event stream as the document says that a client should. */
final class Listener implements Outlet {
  private final String path;
  private final BlockingQueue<String> frames = new LinkedBlockingQueue<>();
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();

  private final Outlet.Peer peer;
  private volatile boolean stalled;

  final List<Data> events = new ArrayList<>();
  final List<Data> log = new ArrayList<>();
  Data view = Data.EMPTY_MAP;
  String lastId = "";

  Listener(Client client, String address) {
    path = address.split("\\?", 2)[0];
    Response response = client.open("GET", address, new byte[0]);
    assertThat(response.status()).isEqualTo(200);
    peer = response.peer().orElseThrow();
    peer.opened(this);
  }

  /** Takes no more, as a client with a full socket, or takes some again. */
  void stall(boolean stalls) {
    stalled = stalls;
    peer.drained();
  }

  void hangUp() {
    peer.end();
  }

  @Override
  public boolean isReady() {
    return !stalled;
  }

  @Override
  public void write(byte[] bytes) {
    frames.addAll(List.of(new String(bytes, UTF_8).split("\n\n")));
  }

  @Override
  public void close() {
    ended.complete(true);
  }

  /** Reads up to an event that passes a test, and gives it. */
  Data until(Predicate<Data> wanted) throws InterruptedException {
    for (int pings = 0; pings < 3; ) {
      String frame = frames.poll(30, TimeUnit.SECONDS);
      if (frame == null || frame.startsWith(":")) {
        pings++;
      } else if (wanted.test(read(frame))) {
        return events.get(events.size() - 1);
      }
    }
    throw new AssertionError("No such event came, only " + events + " and " + ended);
  }

  Data untilType(String type) throws InterruptedException {
    return until(event -> event.get("type").asText().equals(type));
  }

  Data untilPosition(Data receipt) throws InterruptedException {
    return until(event -> view.get("position").asInt(0) >= receipt.get("position").asInt());
  }

  void awaitEnd() {
    assertThat(ended).succeedsWithin(30, TimeUnit.SECONDS);
  }

  private Data read(String frame) {
    if (frame.startsWith("id: ")) {
      lastId = frame.substring(4, frame.indexOf('\n'));
    }
    String json = frame.substring(frame.indexOf("data: ") + 6).strip();
    Contract.check("GET", path, 200, "text/event-stream", json);
    Data event = Json.parse("event", json);
    events.add(event);
    if (event.has("view")) {
      view = event.get("view");
    } else if (event.has("set")) {
      event.get("set").asMap().forEach((key, value) -> view = view.with(key, value));
      event.get("unset").asTexts().forEach(key -> view = view.with(key, null));
      event.get("units").asMap().forEach(this::putUnit);
      event.get("removedUnits").asTexts().forEach(id -> putUnit(id, Data.NULL));
    }
    if (event.has("log")) {
      int from = event.get("log").get("from").asInt();
      log.removeIf(it -> it.get("provisional").asBoolean() || it.get("position").asInt() > from);
      log.addAll(event.get("log").get("lines").asList());
    }
    return event;
  }

  private void putUnit(String id, Data unit) {
    view = view.with("units", view.get("units").with(id, unit));
  }
}
