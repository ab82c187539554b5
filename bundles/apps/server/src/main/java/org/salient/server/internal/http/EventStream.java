package org.salient.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.salient.api.data.Data;

/** Collects server-sent events for one write. Each is a map, named by its key {@code type}. */
public final class EventStream {
  public static final String TYPE = "text/event-stream";

  private record Event(String head, Data data) {}

  private final List<Event> events = new ArrayList<>();

  public void send(Data event) {
    events.add(new Event("", event));
  }

  /** Adds an event with the id that a client resumes from. */
  public void send(Data event, int id) {
    events.add(new Event("id: " + id + "\n", event));
  }

  public boolean isEmpty() {
    return events.isEmpty();
  }

  /**
   * Takes out the events so far. With none it gives a comment, which keeps proxies from hanging up
   * and shows whether the client has.
   */
  public byte[] drain() {
    StringBuilder text = new StringBuilder(events.isEmpty() ? ":\n\n" : "");
    for (Event event : events) {
      text.append(event.head).append("event: ").append(event.data.get("type").asText());
      text.append("\ndata: ").append(event.data).append("\n\n");
    }
    events.clear();
    return text.toString().getBytes(UTF_8);
  }
}
