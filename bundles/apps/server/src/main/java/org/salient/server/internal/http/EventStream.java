package org.salient.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import org.salient.api.data.Data;

/** Writes server-sent events. Each is a map, named by its key {@code type}. */
public final class EventStream {
  public static final String TYPE = "text/event-stream";

  private final OutputStream out;

  public EventStream(OutputStream out) {
    this.out = out;
  }

  public void send(Data event) throws IOException {
    write(frame(event));
  }

  /** Sends an event with the id that a client resumes from. */
  public void send(Data event, int id) throws IOException {
    write("id: " + id + "\n" + frame(event));
  }

  /** Sends a comment, which keeps proxies from hanging up and shows whether the client has. */
  public void ping() throws IOException {
    write(":\n\n");
  }

  private static String frame(Data event) {
    return "event: " + event.get("type").asText() + "\ndata: " + event + "\n\n";
  }

  private void write(String text) throws IOException {
    out.write(text.getBytes(UTF_8));
    out.flush();
  }
}
