package org.salient.land.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.salient.api.State;
import org.salient.land.internal.March.Route;
import org.salient.model.Unit;
import org.salient.model.land.Supply;
import org.salient.model.map.HexGrid;
import org.salient.model.map.WorldMap;

/** Finds the words for why a march does not get to a hex. */
final class MoveRefusal {
  /** How many points beyond the allowance to look, to say what the move would take. */
  private static final int HORIZON = 20;

  private final State state;
  private final March march;
  private final Ground ground;
  private final Front front;
  private final WorldMap map;

  MoveRefusal(State state, March march) {
    this.state = state;
    this.march = march;
    ground = Ground.of(state);
    front = Front.of(state);
    map = ground.map;
  }

  String explain(Route from, boolean underWay, int hex) {
    String place = map.describe(hex);
    if (march.overruns.contains(from.end())) {
      return "A move ends with an overrun. Any points that are left can be used in a further move.";
    } else if (!ground.terrain(hex).isPassable()) {
      return "Land units cannot enter " + place + ": it is " + Words.plain(map.terrain(hex)) + ".";
    } else if (!front.mayEnter(hex, march.power)) {
      return "%s is held by a country that is neither a friend nor an enemy of %s."
          .formatted(place, march.power.name());
    }
    return defenders(from, hex).orElseGet(() -> theWay(from, underWay, hex));
  }

  private Optional<String> defenders(Route from, int hex) {
    List<Unit> defenders = front.enemyUnits(hex, march.power);
    if (defenders.isEmpty()) {
      return Optional.empty();
    }
    String held = Words.units(defenders, "hold") + " " + map.describe(hex) + ". ";
    if (Arms.heaviest(march.units) == 0) {
      return Optional.of(held + "Move next to the hex, and attack it in the land combat step.");
    } else if (!march.units.stream().allMatch(Supply.of(state)::isSupplied)) {
      return Optional.of(held + "Units that are out of supply cannot overrun.");
    }
    int nearest =
        Arrays.stream(map.grid().within(hex, 1))
            .filter(next -> next != hex)
            .boxed()
            .min(Comparator.comparingInt(next -> map.distance(from.end(), next)))
            .orElseThrow();
    return new Overrun(state, march.units)
        .objection(nearest, hex)
        .map(reason -> held + "An overrun " + reason + ".");
  }

  private String theWay(Route from, boolean underWay, int hex) {
    Search free = march.explore(from, hex, march.allowance + HORIZON, any -> false);
    int entry = free.find(hex);
    if (entry == Search.NONE) {
      return barrier(from.end(), hex)
          .orElse(map.describe(hex) + " is too far away, or no open way leads there.");
    }
    int[] path = free.path(entry);
    if (free.cost(free.find(path[path.length - 2])) >= march.allowance) {
      return "%s is too far: it takes %d movement points, and the move has %d."
          .formatted(map.describe(hex), free.cost(entry), march.allowance);
    }
    int halt =
        Arrays.stream(path).skip(underWay ? 0 : 1).filter(march::inZoc).findFirst().orElse(hex);
    return "The move must stop at %s, in the zone of control of %s."
        .formatted(map.describe(halt), Words.units(front.exertedBy(halt, march.power)));
  }

  private Optional<String> barrier(int from, int hex) {
    int side = map.grid().direction(hex, from);
    if (side == HexGrid.NONE) {
      return Optional.empty();
    }
    return ground.hexsides(hex, side).stream()
        .filter(feature -> march.units.stream().anyMatch(feature::bars))
        .findFirst()
        .map(bar -> "Only " + bar.only() + " units cross this " + bar.id() + " hexside.");
  }
}
