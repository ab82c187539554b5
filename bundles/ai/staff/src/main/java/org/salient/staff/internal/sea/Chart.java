package org.salient.staff.internal.sea;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.salient.model.Board;
import org.salient.model.Location;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.air.Air;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.kit.Council;

/** Who is in each sea area and who could come there, as a plan would leave it. */
final class Chart {
  /** The steps to an area that there is no way to. */
  static final int FAR = 99;

  /** An aircraft is taken to cover the seas whose coast lies within this many hexes. */
  private static final int AIR_COVER = 2;

  private static final int WORK_PER_UNIT = 3;

  private final Council council;
  private final Board board;
  private final WorldMap map;
  private final Navigation navigation;
  private final Presence[] ours;
  private final Presence[] theirs;
  private final Presence[] ourReserve;
  private final Presence[] theirReserve;
  private final double[] ourAir;
  private final double[] theirAir;
  private final Map<Start, int[]> steps = new HashMap<>();

  private record Start(Power power, Location location) {}

  /** The seas as they are now. Spent ships in port are out of the turn. */
  static Chart now(Council council) {
    return new Chart(council, false);
  }

  /** The seas as the next turn may find them, when every enemy ship can sail again. */
  static Chart nextTurn(Council council) {
    return new Chart(council, true);
  }

  private Chart(Council council, boolean nextTurn) {
    this.council = council;
    board = council.board();
    map = board.map();
    navigation = Navigation.of(council.state());
    ours = tallies();
    theirs = tallies();
    ourReserve = tallies();
    theirReserve = tallies();
    ourAir = new double[ours.length];
    theirAir = new double[ours.length];
    for (Unit unit : board.onMap()) {
      boolean enemy = council.isEnemy(unit);
      if (!unit.isLand() && (enemy || board.powers().areFriends(council.power(), unit.power()))) {
        plot(unit, enemy, nextTurn);
      }
    }
    council.desk().spend((long) WORK_PER_UNIT * board.onMap().size());
  }

  private Presence[] tallies() {
    return Stream.generate(Presence::new).limit(map.seaAreas().size()).toArray(Presence[]::new);
  }

  private void plot(Unit unit, boolean enemy, boolean nextTurn) {
    Optional<SeaArea> area = areaOf(unit);
    if (area.isPresent()) {
      if (nextTurn && Ratings.might(unit) > 0) {
        if (enemy && Ships.isShip(unit)) {
          spread(unit, unit.location(), theirReserve, 1);
        }
      } else {
        (enemy ? theirs : ours)[area.get().index()].add(Presence.of(board, unit), 1);
      }
    } else if (unit.hex() >= 0 && (nextTurn || !unit.isSpent() || unit.has(Ships.TRANSPORT))) {
      if (Ships.isShip(unit)) {
        spread(unit, unit.location(), enemy ? theirReserve : ourReserve, 1);
      } else if (unit.rating(Air.AIR_TO_SEA) > 0) {
        for (SeaArea near : Coasts.of(council.state()).seasNear(unit.hex(), AIR_COVER)) {
          (enemy ? theirAir : ourAir)[near.index()] += Ratings.might(unit);
        }
      }
    }
  }

  /** Counts a ship in each area that it reaches: fully where it could still take a useful box. */
  private void spread(Unit ship, Location from, Presence[] tallies, int sign) {
    if (ship.has(Ships.CONVOY)) {
      return;
    }
    Presence one = Presence.of(board, ship);
    int[] away = steps(ship.power(), from);
    int reach = Math.min(ship.rating(Ships.RANGE), ship.move() - 1);
    for (int index = 0; index < away.length; index++) {
      if (away[index] <= reach) {
        tallies[index].add(one, sign * Math.min(1, (ship.move() - away[index]) / 3.0));
      }
    }
  }

  Optional<SeaArea> areaOf(Unit unit) {
    return unit.location().seaArea().map(map.seaAreas()::named);
  }

  /** The areas that one of our ships enters on its way from a port or a box to an area. */
  int steps(Location from, SeaArea to) {
    return steps(council.power(), from)[to.index()];
  }

  /** The areas that one of our ships enters between two ports. */
  int steps(int from, int to) {
    int least = from == to ? 0 : FAR;
    for (SeaArea area : map.seaAreas(to)) {
      least = Math.min(least, steps(Location.at(from), area));
    }
    return least;
  }

  private int[] steps(Power power, Location from) {
    return steps.computeIfAbsent(new Start(power, from), this::measure);
  }

  private int[] measure(Start start) {
    int[] away = new int[ours.length];
    Arrays.fill(away, FAR);
    int port = start.location().hex();
    List<SeaArea> first =
        port >= 0
            ? navigation.approaches(start.power(), port)
            : start.location().seaArea().map(map.seaAreas()::named).stream().toList();
    for (SeaArea gate : first) {
      for (SeaArea area : map.seaAreas()) {
        int distance = navigation.distance(start.power(), gate, area);
        if (distance >= 0) {
          away[area.index()] = Math.min(away[area.index()], distance + (port >= 0 ? 1 : 0));
        }
      }
    }
    council.desk().spend(away.length / 8);
    return away;
  }

  /** Our side's units in an area. */
  Presence ours(SeaArea area) {
    return ours[area.index()];
  }

  Presence theirs(SeaArea area) {
    return theirs[area.index()];
  }

  /** Our side's ships in ports within reach of an area. */
  Presence ourReserve(SeaArea area) {
    return ourReserve[area.index()];
  }

  Presence theirReserve(SeaArea area) {
    return theirReserve[area.index()];
  }

  /** The weight that the enemy has in an area, with the aircraft that can join in. */
  double enemyAtHand(SeaArea area) {
    return theirs(area).might + theirAir[area.index()] / 2;
  }

  /** The weight of the enemy's aircraft ashore that can join in over an area. */
  double enemyAir(SeaArea area) {
    return theirAir[area.index()];
  }

  /** The weight that a force in an area must expect to meet before the turn is out. */
  double opposition(SeaArea area) {
    return enemyAtHand(area) + council.get(SeaDials.REACTION) * theirReserve(area).might;
  }

  /** The weight that our side has in an area, with the aircraft that can join in. */
  double friendsAtHand(SeaArea area) {
    return ours(area).might + ourAir[area.index()] / 2;
  }

  /** The chance that a force of some weight is caught and beaten on its way. */
  double peril(List<SeaArea> route, double might) {
    double safe = 1;
    for (SeaArea area : route) {
      if (theirs(area).might > 0) {
        safe *= 1 - 0.4 * Ratings.share(enemyAtHand(area), might + friendsAtHand(area));
      }
    }
    return 1 - safe;
  }

  /** Plots one of our ships as having left its port. */
  void depart(Unit ship) {
    if (ship.hex() >= 0) {
      spread(ship, ship.location(), ourReserve, -1);
    } else if (ship.has(Ships.CONVOY)) {
      areaOf(ship).ifPresent(area -> ours(area).convoys--);
    }
  }

  /** Plots one of our ships in a box or a port. */
  void arrive(Unit ship, Location end) {
    end.seaArea()
        .ifPresentOrElse(
            area -> ours(map.seaAreas().named(area)).add(Presence.of(board, ship), 1),
            () -> spread(ship, end, ourReserve, 1));
  }
}
