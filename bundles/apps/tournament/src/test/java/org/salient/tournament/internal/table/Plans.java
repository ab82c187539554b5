package org.salient.tournament.internal.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.salient.api.data.Data;
import org.salient.tournament.internal.plan.Plan;

/** Plans and results for tests. Entrants are named A, B, C and so on. */
public final class Plans {
  private Plans() {}

  public static Plan of(String format, int entrants, Object... more) {
    List<Data> field =
        IntStream.range(0, entrants)
            .mapToObj(i -> Data.map("name", String.valueOf((char) ('A' + i)), "ai", "random"))
            .toList();
    return Plan.of(
        Data.map("name", "Cup", "scenarios", "clash", "format", format, "entrants", field)
            .merge(Data.map(more)));
  }

  /** A game that was played out, and that the Axis led by so much. */
  public static Outcome axisBy(int margin) {
    String winner = margin > 0 ? Match.AXIS : margin < 0 ? Match.ALLIES : Match.DRAW;
    Data position =
        Data.map("stateHash", "h" + margin, "points", Data.map("axis", margin, "allies", 0));
    return new Outcome(Outcome.Ending.VERDICT, winner, position, "");
  }

  /** The entrant who comes first in the alphabet wins. */
  public static Optional<Outcome> byForm(Match match) {
    return Optional.of(axisBy(match.allies().compareTo(match.axis())));
  }
}
