package org.salient.tournament.internal.pool;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.storage.Json;

/** One line from a worker. It is marked, since a module may print to the same stream. */
record Signal(Verb verb, Data body) {
  private static final String MARK = "@salient ";

  /** What a worker has to say. */
  enum Verb {
    /** It has started, with these modules. */
    READY,
    /** A side's AI starts to think, at a position of the journal. */
    THINKING,
    /** The AI has finished, and the rules have the floor. */
    RULES,
    PROGRESS,
    /** The game has been saved in passing, at this position. */
    CHECKPOINT,
    /** A side has come to hold most of the heap. */
    HOARDING,
    DONE,
    /** The game cannot go on. */
    FAILED,
    /** The job cannot be done, by any worker. */
    REFUSED,
    /** The process has ended. This one is not sent but inferred. */
    GONE
  }

  static Optional<Signal> parse(String line) {
    String[] parts = line.split(" ", 3);
    try {
      return line.startsWith(MARK) && parts.length == 3
          ? Optional.of(new Signal(Verb.valueOf(parts[1]), Json.parse("A worker", parts[2])))
          : Optional.empty();
    } catch (IllegalArgumentException | BadInputException garbled) {
      return Optional.empty();
    }
  }

  /** The line, after a break that ends whatever a module has left unfinished. */
  byte[] bytes() {
    return ("\n" + MARK + verb + " " + body + "\n").getBytes(UTF_8);
  }
}
