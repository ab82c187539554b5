package org.salient.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.salient.api.data.Data;

/**
 * What a request gets. Its body is written afterwards, when no game is locked.
 *
 * @param peer who keeps writing, in a response that stays open
 */
public record Response(
    int status, Map<String, String> headers, Body body, Optional<Outlet.Peer> peer) {
  public static final String JSON = "application/json";

  /** Writes a body, for as long as it takes. */
  @FunctionalInterface
  public interface Body {
    void writeTo(OutputStream out) throws IOException;
  }

  public Response(int status, Map<String, String> headers, Body body) {
    this(status, headers, body, Optional.empty());
  }

  public static Response live(String type, Outlet.Peer peer) {
    return new Response(200, Map.of("Content-Type", type), out -> {}, Optional.of(peer));
  }

  public static Response ok(Data json) {
    return json(200, json);
  }

  public static Response json(int status, Data json) {
    return bytes(status, JSON, json.toString().getBytes(UTF_8));
  }

  public static Response bytes(int status, String type, byte[] bytes) {
    return new Response(status, Map.of("Content-Type", type), out -> out.write(bytes))
        .with("Content-Length", Integer.toString(bytes.length));
  }

  public static Response stream(String type, Body body) {
    return new Response(200, Map.of("Content-Type", type), body);
  }

  public static Response empty(int status) {
    return new Response(status, Map.of(), out -> {});
  }

  public Response with(String header, String value) {
    Map<String, String> more = new LinkedHashMap<>(headers);
    more.put(header, value);
    return new Response(status, more, body, peer);
  }

  /** This response with some more headers, where it has not set them itself. */
  Response withDefaults(Map<String, String> defaults) {
    Map<String, String> all = new LinkedHashMap<>(defaults);
    all.putAll(headers);
    return new Response(status, all, body, peer);
  }
}
