package org.salient.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.function.Supplier;
import org.salient.api.data.Data;

/** What a route of an {@link Extension} answers. */
public record Reply(int status, Map<String, String> headers, Supplier<byte[]> body) {
  public static Reply ok(Data json) {
    return json(200, json);
  }

  public static Reply json(int status, Data json) {
    Map<String, String> headers = Map.of("Content-Type", "application/json");
    return new Reply(status, headers, () -> json.toString().getBytes(UTF_8));
  }

  /** A download. */
  public static Reply file(String name, String type, byte[] bytes) {
    String disposition = "attachment; filename=\"" + name.replaceAll("[^\\w.-]", "-") + "\"";
    return new Reply(
        200, Map.of("Content-Type", type, "Content-Disposition", disposition), () -> bytes);
  }

  public static Reply noContent() {
    return new Reply(204, Map.of(), () -> new byte[0]);
  }
}
