package org.salient.naval.internal;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Location;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.land.Supply;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Ships;

/** Ships that lie together, and the units in their port that they are to take aboard. */
record TaskForce(List<Unit> ships, List<Unit> boarding) {
  static TaskForce of(List<Unit> units) {
    return new TaskForce(
        units.stream().filter(Ships::isShip).toList(),
        units.stream().filter(unit -> !Ships.isShip(unit)).toList());
  }

  Power power() {
    return ships.get(0).power();
  }

  Location start() {
    return ships.get(0).location();
  }

  /** Whether all are in one port or one sea area. */
  boolean isTogether() {
    return !ships.isEmpty()
        && start().isOnMap()
        && ships.stream()
            .map(Unit::location)
            .allMatch(it -> it.hex() == start().hex() && it.seaArea().equals(start().seaArea()));
  }

  boolean isConvoy() {
    return ships.stream().allMatch(ship -> ship.has(Ships.CONVOY));
  }

  int range() {
    return least(ship -> ship.rating(Ships.RANGE));
  }

  /** The slowest ship's movement points. One that is out of supply has one fewer. */
  int movement(State state) {
    Supply supply = Supply.of(state);
    return least(ship -> supply.isSupplied(ship) ? ship.move() : Math.max(1, ship.move() - 1));
  }

  int highestBox(State state) {
    return least(ship -> state.query(Navigation.HIGHEST_BOX, ship, Ships.TOP_BOX));
  }

  int least(ToIntFunction<Unit> figure) {
    return ships.stream().mapToInt(figure).min().orElse(0);
  }

  /** All the land units that it would bring into a port. */
  List<Unit> troops(Board board) {
    return Stream.concat(boarding.stream(), ships.stream().flatMap(it -> board.cargo(it).stream()))
        .filter(Unit::isLand)
        .toList();
  }
}
