package org.salient.server.internal.games;

import java.util.List;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;

/**
 * What the host has laid down for play between people.
 *
 * @param clock the seconds that a player has for each decision, or 0 for no limit
 * @param undo {@link #FREE}, {@link #CONSENT} or {@link #NEVER}
 * @param fixedSeats whether no seat may change hands, as in a tournament
 */
public record Terms(int clock, String undo, boolean fixedSeats) {
  /** A player takes back their own answers at will, and the other side's with its consent. */
  public static final String FREE = "free";

  public static final String CONSENT = "consent";
  public static final String NEVER = "never";
  static final Terms USUAL = new Terms(0, FREE, false);

  private static final int SHORTEST = 10;
  private static final int LONGEST = 30 * 24 * 3600;

  public Terms {
    if (clock != 0 && (clock < SHORTEST || clock > LONGEST)) {
      throw new BadInputException("The clock is from 10 seconds to 30 days, or 0 for none.");
    }
  }

  public static Terms of(Data data) {
    Data undo = data.get("undo");
    return new Terms(
        data.get("clock").asInt(0),
        undo.isBlank() ? FREE : undo.asId("rule for undo", List.of(FREE, CONSENT, NEVER)),
        data.get("fixedSeats").asBoolean(false));
  }

  Data toData() {
    return Data.map("clock", clock, "undo", undo, "fixedSeats", fixedSeats);
  }

  /** These terms in words for the players. */
  public String describe() {
    String time = clock == 0 ? "There is no clock." : "Each decision has " + period() + ".";
    return time
        + switch (undo) {
          case FREE -> " Your own moves can be undone at will.";
          case CONSENT -> " Every undo needs the other side's consent.";
          default -> " Nothing can be undone.";
        }
        + (fixedSeats ? " No seat changes hands." : "");
  }

  private String period() {
    if (clock % 3600 == 0) {
      return clock / 3600 + " h";
    }
    return clock % 60 == 0 ? clock / 60 + " min" : clock + " s";
  }
}
