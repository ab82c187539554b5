package org.salient.api.data;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** A fault in something that a person typed or supplied. The message is fit to show as it is. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }

  public BadInputException(@Nullable Origin origin, String cause) {
    super(origin == null ? cause : origin + ": " + cause);
  }

  /** Reports an id that is not among the known ones, and suggests the nearest. */
  public static BadInputException unknown(String what, String typed, Collection<String> known) {
    return new BadInputException(Names.unknown(what, typed, known));
  }
}
