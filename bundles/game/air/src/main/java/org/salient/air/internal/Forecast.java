package org.salient.air.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.salient.api.Distribution;
import org.salient.api.State;
import org.salient.model.Unit;
import org.salient.model.air.Air;
import org.salient.model.air.AirResult;
import org.salient.model.air.Raid;

/**
 * What an air combat is worth to one side in build points, if it is fought to the end with the
 * default choices: the bombs that get through, and the aircraft that are lost.
 */
final class Forecast {
  /** At sea, what one air-to-sea factor that gets through is taken to be worth. */
  private static final double SEA_FACTOR = 0.8;

  private final Gunners gunners;
  private final Line own;
  private final Line enemy;
  private final double[] known;

  /** A side, with what each of its bombers is worth if it gets through, and is to lose. */
  private record Line(Formation all, double load, double stake) {
    int states() {
      return (all.fighters().size() + 1) * (all.bombers().size() + 1);
    }

    int number(Gone gone) {
      return gone.fighters() * (all.bombers().size() + 1) + gone.bombers();
    }

    Formation left(Gone gone) {
      return all.lined(
          all.fighters().subList(gone.fighters(), all.fighters().size()),
          all.bombers().subList(gone.bombers(), all.bombers().size()));
    }
  }

  /** How many have left the head of each line. */
  private record Gone(int fighters, int bombers) {
    static final Gone NONE = new Gone(0, 0);
  }

  /** What one roll does to a side: who has then gone, and what it gains by that. */
  private record Effect(Gone gone, double gain) {}

  private Forecast(State state, Line own, Line enemy) {
    gunners = Gunners.of(state);
    this.own = own;
    this.enemy = enemy;
    known = new double[own.states() * enemy.states()];
    Arrays.fill(known, Double.NaN);
  }

  /** A fight as it stands, for the side at an index. */
  static double of(State state, Dogfight fight, int index) {
    return new Forecast(state, line(state, fight, index), line(state, fight, 1 - index))
        .value(Gone.NONE, Gone.NONE);
  }

  /** A raid of a known worth against some fighters. */
  static double of(State state, Raid raid, double worth, List<Unit> escort, List<Unit> enemies) {
    Wings wings = Wings.of(state);
    Formation raiders = Formation.of(wings, raid.power(), escort, raid.bombers(), 0);
    Formation guards = Formation.of(wings, enemies.get(0).power(), enemies, List.of(), 0);
    return new Forecast(state, line(raiders, raid, worth), new Line(guards, 0, 0))
        .value(Gone.NONE, Gone.NONE);
  }

  /** What a fighter adds to its side over a hex, if some enemy fighters come too. */
  static double gain(State state, int hex, List<Unit> expected, Unit fighter) {
    List<Unit> all = Stream.concat(expected.stream(), Stream.of(fighter)).toList();
    Dogfight without = Dogfight.over(state, hex, expected);
    int index = without.indexOf(fighter.power());
    return of(state, Dogfight.over(state, hex, all), index) - of(state, without, index);
  }

  private static Line line(State state, Dogfight fight, int index) {
    Formation side = fight.side(index);
    if (side.bombers().isEmpty()) {
      return new Line(side, 0, 0);
    } else if (!fight.place().has("hex")) {
      Wings wings = Wings.of(state);
      double factors =
          side.bombers().stream().mapToInt(it -> wings.rating(it, Air.AIR_TO_SEA)).sum();
      return new Line(side, SEA_FACTOR * factors / side.bombers().size(), 0);
    }
    Sorties sorties = Sorties.of(state);
    Raid raid =
        sorties.raids().stream()
            .filter(it -> it.bombers().contains(side.bombers().get(0)))
            .findFirst()
            .orElseThrow();
    return line(side, raid, sorties.underWay().worth(state, raid));
  }

  private static Line line(Formation side, Raid raid, double worth) {
    double troops = raid.passengers().stream().mapToInt(it -> it.get("cost").asInt(0)).sum();
    return new Line(side, worth / raid.bombers().size(), troops / raid.bombers().size());
  }

  private double value(Gone ours, Gone theirs) {
    int key = own.number(ours) * enemy.states() + enemy.number(theirs);
    if (Double.isNaN(known[key])) {
      known[key] = reckon(ours, theirs);
    }
    return known[key];
  }

  private double reckon(Gone ours, Gone theirs) {
    Formation we = own.left(ours);
    Formation they = enemy.left(theirs);
    if (they.fighters().isEmpty() && !we.bombers().isEmpty()) {
      return own.load() * we.bombers().size() + value(cleared(own, ours), theirs);
    } else if (we.fighters().isEmpty() && !they.bombers().isEmpty()) {
      return -enemy.load() * they.bombers().size() + value(ours, cleared(enemy, theirs));
    } else if (we.bombers().isEmpty() && they.bombers().isEmpty()) {
      return 0;
    }
    return round(ours, theirs, we.strength(gunners) - they.strength(gunners));
  }

  private static Gone cleared(Line line, Gone gone) {
    return new Gone(gone.fighters(), line.all().bombers().size());
  }

  /** A round in which nothing happens is fought again, so it is left out of the average. */
  private double round(Gone ours, Gone theirs, double advantage) {
    Distribution<Effect> onThem = effects(enemy, theirs, advantage);
    Distribution<Effect> onUs = effects(own, ours, -advantage);
    double sum = 0;
    double weights = 0;
    for (Distribution.Weighted<Effect> us : onUs.outcomes()) {
      for (Distribution.Weighted<Effect> them : onThem.outcomes()) {
        Gone ourNext = us.outcome().gone();
        Gone theirNext = them.outcome().gone();
        if (!ourNext.equals(ours) || !theirNext.equals(theirs)) {
          double weight = (double) us.weight() * (double) them.weight();
          sum += weight * (us.outcome().gain() - them.outcome().gain() + value(ourNext, theirNext));
          weights += weight;
        }
      }
    }
    return weights == 0 ? 0 : sum / weights;
  }

  private Distribution<Effect> effects(Line line, Gone gone, double advantage) {
    Formation left = line.left(gone);
    return gunners.chances(advantage).map(result -> effect(line, left, gone, result));
  }

  private static Effect effect(Line line, Formation left, Gone gone, AirResult result) {
    Gone bomberGone = new Gone(gone.fighters(), gone.bombers() + 1);
    if (!result.hits()) {
      boolean through = result == AirResult.CLEARED && !left.bombers().isEmpty();
      return through ? new Effect(bomberGone, line.load()) : new Effect(gone, 0);
    } else if (left.fighters().isEmpty() || (result.isAimed() && !left.bombers().isEmpty())) {
      double loss = Wings.cost(left.bombers().get(0)) + line.stake();
      return new Effect(bomberGone, result.kills() ? -loss : 0);
    }
    Gone fighterGone = new Gone(gone.fighters() + 1, gone.bombers());
    return new Effect(fighterGone, result.kills() ? -Wings.cost(left.fighters().get(0)) : 0);
  }
}
