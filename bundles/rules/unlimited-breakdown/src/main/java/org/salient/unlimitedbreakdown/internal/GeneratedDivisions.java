package org.salient.unlimitedbreakdown.internal;

import java.util.Comparator;
import java.util.List;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.land.Regrouping;
import org.salient.unlimitedbreakdown.internal.BreakdownTable.Division;

/** Breakdown into brand new divisions, and reforming the very corps that broke down. */
final class GeneratedDivisions implements Regrouping {
  @Override
  public String breakdownHelp() {
    return "A ready corps or army outside enemy zones of control may break down into two new"
        + " divisions with half its strength between them. It waits in the breakdown pool.";
  }

  @Override
  public String reformHelp() {
    return "Two ready, stacked divisions outside enemy zones of control may reform a corps from the"
        + " breakdown pool, if they match the types and strengths that it broke down into.";
  }

  @Override
  public List<Option> breakdowns(State state, Unit corps) {
    String first = BreakdownTable.first(corps).describe();
    return BreakdownTable.seconds(state, corps).stream()
        .sorted(
            Comparator.comparing(
                second -> second.type().equals("motorised") != corps.has("motorised")))
        .map(second -> Option.of(second.type(), "Into " + first + " and " + second.describe()))
        .toList();
  }

  @Override
  public String whyNoBreakdown(State state, Unit corps) {
    return BreakdownTable.lists(state, corps)
        ? corps.label() + " is too weak to give each division a combat factor."
        : corps.label() + " is of a type that does not break down: " + corps.type().name() + ".";
  }

  @Override
  public List<Unit> breakDown(Play play, Unit corps, String way) {
    Division second =
        BreakdownTable.seconds(play, corps).stream()
            .filter(division -> division.type().equals(way))
            .findFirst()
            .orElseThrow();
    return BreakdownPool.breakDown(play, corps, BreakdownTable.first(corps), second);
  }

  @Override
  public List<Option> reforms(State state, Unit one, Unit other) {
    return BreakdownPool.parents(state, one, other).stream().map(Unit::option).toList();
  }

  @Override
  public String whyNoReform(State state, Unit one, Unit other) {
    return BreakdownPool.isGenerated(one) && BreakdownPool.isGenerated(other)
        ? "No corps in the breakdown pool broke down into divisions of these types and strengths."
        : "Divisions from the counter mix never reform a corps.";
  }

  @Override
  public Unit reform(Play play, Unit one, Unit other, String way) {
    Unit corps = Board.of(play).unit(way);
    BreakdownPool.reform(play, new BreakdownPool.Match(corps, one, other), one.location());
    return corps;
  }
}
