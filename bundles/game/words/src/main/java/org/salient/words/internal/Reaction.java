package org.salient.words.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.data.BadInputException;
import org.salient.model.Power;
import org.salient.model.Score;
import org.salient.model.Unit;

/**
 * What a script does to the game. Changes wait until its rules have all been followed, so that they
 * all see the same position.
 */
final class Reaction implements RandomGenerator {
  private static final int MOST_SIDES = 1000;
  private static final int MOST_POINTS = 1000;

  private final String module;
  private final Play play;
  private final List<Runnable> changes = new ArrayList<>();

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

  /** Only a unit on the map is changed. */
  void change(Unit unit, BiConsumer<Editor, Unit> change) {
    changes.add(
        () -> {
          if (unit.isOnMap()) {
            change.accept(play, unit);
          }
        });
  }

  void carryOut() {
    changes.forEach(Runnable::run);
  }
}
