package org.salient.land.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Phrases;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.land.Land;
import org.salient.model.land.Stacking;

/** The stacking limits, and who may share a hex. */
final class Stacks implements Stacking {
  private final State state;
  private final Board board;
  private final Front front;
  private final LandTables tables;

  Stacks(State state) {
    this.state = state;
    board = Board.of(state);
    front = Front.of(state);
    tables = LandTables.of(state);
  }

  @Override
  public boolean hasRoom(int hex, List<Unit> arrivals) {
    return fit(together(hex, arrivals));
  }

  @Override
  public boolean fit(List<Unit> stack) {
    return !isTooMany(stack) && strangers(board.powers(), stack).isEmpty();
  }

  @Override
  public Optional<String> objection(int hex, List<Unit> arrivals) {
    List<Unit> stack = together(hex, arrivals);
    Optional<String> strangers = strangers(board.powers(), stack);
    if (strangers.isPresent()) {
      return Optional.of(strangers.get() + " do not cooperate, so they cannot stack.");
    } else if (isTooMany(stack)) {
      return Optional.of(
          "There is no room at %s: a hex holds %s, and %d more if it is a division."
              .formatted(
                  board.map().describe(hex),
                  Phrases.count(tables.stackingUnits(), "land unit"),
                  tables.stackingSmall()));
    }
    return Optional.empty();
  }

  @Override
  public boolean isOverstacked(int hex) {
    return !hasRoom(hex, List.of());
  }

  @Override
  public void enforce(Play play, int hex) {
    if (isOverstacked(hex)) {
      play.digress(Land.OVERSTACKING_STEP, Data.map("hex", board.map().grid().name(hex)));
    }
  }

  private List<Unit> together(int hex, List<Unit> arrivals) {
    List<Unit> stack = new ArrayList<>(front.landUnits(hex));
    for (Unit unit : arrivals) {
      if (unit.isLand() && unit.hex() != hex) {
        stack.add(unit);
      }
    }
    return stack;
  }

  private boolean isTooMany(List<Unit> stack) {
    if (stack.size() <= tables.stackingUnits()) {
      return false;
    }
    int small = 0;
    for (Unit unit : stack) {
      small += state.query(SMALL, unit, unit.isDivision()) ? 1 : 0;
    }
    return stack.size() > tables.stackingUnits() + Math.min(small, tables.stackingSmall());
  }

  /** The first two units that do not cooperate, in words. */
  static Optional<String> strangers(Powers powers, List<Unit> units) {
    for (int one = 1; one < units.size(); one++) {
      for (int other = 0; other < one; other++) {
        if (!powers.cooperate(units.get(one), units.get(other))) {
          return Optional.of(Words.units(List.of(units.get(other), units.get(one))));
        }
      }
    }
    return Optional.empty();
  }
}
