package org.salient.words.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Score;
import org.salient.model.Unit;
import org.salient.model.Units;

/**
 * What a script does to the game. Changes wait until its rules have all been followed, so that they
 * all see the same position.
 */
final class Reaction implements RandomGenerator {
  static final String DESTROY = "destroy";
  static final String DISORGANISE = "disorganise";
  static final String REORGANISE = "reorganise";

  private static final String UNIT_CHANGES = "unit-changes";
  private static final int MOST_SIDES = 1000;
  private static final int MOST_POINTS = 1000;

  private final String module;
  private final Play play;
  private final List<Runnable> changes = new ArrayList<>();
  private final List<Data> unitChanges = new ArrayList<>();

  Reaction(String module, Play play) {
    this.module = module;
    this.play = play;
  }

  int roll(int sides) {
    if (sides < 2 || sides > MOST_SIDES) {
      throw new BadInputException("A die has from 2 to " + MOST_SIDES + " sides.");
    }
    return play.roll(module, sides);
  }

  /** A random range is a roll like any other, so that it is journalled. */
  @Override
  public double nextDouble() {
    return (roll(MOST_SIDES) - 0.5) / MOST_SIDES;
  }

  @Override
  public long nextLong() {
    return Double.doubleToLongBits(nextDouble());
  }

  void log(String text) {
    changes.add(() -> play.emit(Event.of(module, text)));
  }

  void award(Power power, double points) {
    int whole = (int) Math.round(Math.max(-MOST_POINTS, Math.min(MOST_POINTS, points)));
    changes.add(() -> Score.award(play, power.side(), whole));
  }

  void change(Unit unit, String how) {
    unitChanges.add(Data.list(unit.id(), how));
  }

  /** Units change in a digression: the rule that emitted an event may not be done with them. */
  void carryOut(String digression) {
    changes.forEach(Runnable::run);
    if (!unitChanges.isEmpty()) {
      play.digress(digression, Data.map(UNIT_CHANGES, unitChanges));
    }
  }

  /** The code of that digression. Only units that are still on the map are changed. */
  static void changeUnits(Play play) {
    for (Data change : play.local(UNIT_CHANGES).asList()) {
      Board.of(play)
          .find(change.get(0).asText())
          .filter(Unit::isOnMap)
          .ifPresent(
              unit -> {
                switch (change.get(1).asText()) {
                  case DESTROY -> Units.destroy(play, unit);
                  case DISORGANISE -> Units.spend(play, unit);
                  default -> Units.ready(play, unit);
                }
              });
    }
  }
}
