package org.salient.server.internal.http;

import java.util.Locale;
import org.salient.api.data.Data;

/** A request that cannot be granted. The message is fit to show to the player. */
public final class Problem extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** What kind of problem it is. */
  public enum Code {
    BAD_REQUEST(400),
    UNAUTHORIZED(401),
    FORBIDDEN(403),
    NOT_FOUND(404),
    WRONG_METHOD(405),
    STALE(409),
    DAMAGED(409),
    TOO_LARGE(413),
    REFUSED(422),
    BUSY(429),
    FAILED(500),
    DISK_FULL(507),
    UNCONFIRMED(507);

    private final int status;

    Code(int status) {
      this.status = status;
    }

    public Problem because(String message) {
      return new Problem(this, message);
    }
  }

  private final Code code;

  private Problem(Code code, String message) {
    super(message, null, false, false);
    this.code = code;
  }

  public Response response() {
    return response(Data.EMPTY_MAP);
  }

  /** The response, with some more keys. */
  public Response response(Data more) {
    String name = code.name().toLowerCase(Locale.ROOT).replace('_', '-');
    Response response =
        Response.json(code.status, Data.map("code", name, "message", getMessage()).merge(more));
    return switch (code) {
      case UNAUTHORIZED -> response.with("WWW-Authenticate", "Bearer");
      case BUSY -> response.with("Retry-After", "1");
      default -> response;
    };
  }
}
