package org.salient.land.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.salient.api.Editor;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.land.internal.March.Route;
import org.salient.model.Control;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.land.Land;
import org.salient.model.land.Movement;
import org.salient.model.land.Reach;
import org.salient.model.land.Stacking;
import org.salient.model.land.Supply;
import org.salient.model.map.HexGrid;
import org.salient.model.map.WorldMap;

/** Land and rail movement in one state. */
final class Moves implements Movement {
  /** The points that units have left after an overrun, by id, until the impulse ends. */
  static final String POINTS_LEFT = "land.points-left";

  private final State state;
  private final WorldMap map;
  private final Ground ground;
  private final Front front;
  private final Railways railways;
  private final boolean modded;

  private record Stride(Unit unit, int from, int to) implements Crossing {}

  /** A move that is worked out. The route is as far as it got, if there is an objection. */
  record Plan(Route route, int allowance, boolean overruns, @Nullable Supplier<String> objection) {}

  Moves(State state) {
    this.state = state;
    ground = Ground.of(state);
    map = ground.map;
    front = Front.of(state);
    railways = new Railways(state);
    modded = state.hasContributions(COST);
  }

  @Override
  public boolean canMove(Unit unit) {
    return unit.isLand()
        && unit.hex() >= 0
        && !unit.isSpent()
        && !Impulse.of(state).isMarked(unit, MOVED)
        && points(unit) > 0;
  }

  /** Whether a unit is between an overrun and the rest of its move, which uses no further limit. */
  static boolean isUnderWay(State state, Unit unit) {
    return !state.get(POINTS_LEFT, unit.id()).isNull();
  }

  private int points(Unit unit) {
    return state.get(POINTS_LEFT, unit.id()).asInt(state.query(ALLOWANCE, unit, unit.move()));
  }

  @Override
  public int cost(Unit unit, int from, int direction) {
    int cost = ground.cost(unit, from, direction);
    int to = modded ? map.neighbour(from, direction) : HexGrid.NONE;
    return to < 0 ? cost : state.query(COST, new Stride(unit, from, to), cost);
  }

  @Override
  public Reach reach(List<Unit> units) {
    if (groupObjection(units).isPresent()) {
      return Destinations.NONE;
    }
    March march = march(units);
    Stacking stacking = Stacking.of(state);
    return new Destinations(
        march.explore(march.start(), isUnderWay(units), HexGrid.NONE),
        hex -> !front.hasFriend(hex, march.power) || stacking.hasRoom(hex, units),
        isSupplied(units) ? march.allowance : 0,
        march.overruns);
  }

  @Override
  public Reach potential(Unit unit) {
    if (!unit.isLand() || unit.hex() < 0) {
      return Destinations.NONE;
    }
    List<Unit> alone = List.of(unit);
    March march = new March(state, alone, state.query(ALLOWANCE, unit, unit.move()), null);
    return new Destinations(
        march.explore(march.start(), false, HexGrid.NONE),
        any -> true,
        isSupplied(alone) ? march.allowance : 0,
        Set.of());
  }

  private March march(List<Unit> units) {
    int allowance = Integer.MAX_VALUE;
    for (Unit unit : units) {
      allowance = Math.min(allowance, points(unit));
    }
    boolean armoured = Arms.heaviest(units) > 0 && isSupplied(units);
    return new March(state, units, allowance, armoured ? new Overrun(state, units) : null);
  }

  private boolean isSupplied(List<Unit> units) {
    return units.stream().allMatch(Supply.of(state)::isSupplied);
  }

  private boolean isUnderWay(List<Unit> units) {
    return units.stream().anyMatch(unit -> isUnderWay(state, unit));
  }

  private Optional<String> groupObjection(List<Unit> units) {
    for (Unit unit : units) {
      if (!canMove(unit)) {
        return Optional.of(unit.label() + whyImmobile(unit));
      } else if (unit.hex() != units.get(0).hex() || !unit.power().equals(units.get(0).power())) {
        return Optional.of("Units that move together must be of one power and start in one hex.");
      }
    }
    return units.isEmpty() ? Optional.of("Choose a unit to move.") : Optional.empty();
  }

  private String whyImmobile(Unit unit) {
    if (!unit.isLand() || unit.hex() < 0) {
      return " is not a land unit in a hex.";
    } else if (unit.isSpent()) {
      return " is spent, and cannot move until it is reorganised.";
    }
    return points(unit) > 0 ? " has already moved in this impulse." : " has no movement points.";
  }

  /** Works out the move of a group that is able to move. */
  Plan plan(List<Unit> units, int... stops) {
    March march = march(units);
    Route route = march.start();
    for (int stop : stops) {
      Route soFar = route;
      boolean underWay = soFar.cost() > 0 || isUnderWay(units);
      Search search = march.explore(soFar, underWay, stop);
      int entry = search.find(stop);
      if (entry == Search.NONE) {
        return new Plan(
            soFar, 0, false, () -> new MoveRefusal(state, march).explain(soFar, underWay, stop));
      }
      route = soFar.then(search.path(entry), search.cost(entry));
    }
    int end = route.end();
    boolean overruns = march.overruns.contains(end);
    Stacking stacking = Stacking.of(state);
    Supplier<String> objection = null;
    if (route.cost() == 0) {
      objection = () -> "That is where the move starts.";
    } else if (front.hasFriend(end, march.power) && !stacking.hasRoom(end, units)) {
      objection = () -> stacking.objection(end, units).orElseThrow();
    }
    return new Plan(route, march.allowance, overruns, objection);
  }

  @Override
  public Optional<String> objection(List<Unit> units, int... route) {
    return groupObjection(units)
        .or(() -> Optional.ofNullable(plan(units, route).objection()).map(Supplier::get));
  }

  @Override
  public void move(Editor editor, List<Unit> units, int... route) {
    groupObjection(units).ifPresent(Moves::refuse);
    Plan plan = plan(units, route);
    Optional.ofNullable(plan.objection()).map(Supplier::get).ifPresent(Moves::refuse);
    List<Unit> spent = spentBy(units, plan);
    Power power = units.get(0).power();
    int fresh = (int) units.stream().filter(unit -> !isUnderWay(state, unit)).count();
    Impulse.use(editor, power, Impulse.LAND_MOVES, fresh);
    int[] path = plan.route().path();
    int end = plan.route().end();
    List<Unit> victims = front.enemyUnits(end, power);
    if (editor instanceof Play) {
      log(editor, units, plan, spent, victims);
    }
    victims.forEach(victim -> Units.destroy(editor, victim));
    units.forEach(unit -> Units.move(editor, unit, end));
    for (int step = 1; step < path.length; step++) {
      capture(editor, units, path[step]);
    }
    spent.forEach(unit -> Units.spend(editor, unit));
    for (Unit unit : units) {
      finish(editor, unit, plan.overruns() ? points(unit) - plan.route().cost() : 0);
    }
  }

  /** Those that start out of supply, or take the last hex on credit. */
  List<Unit> spentBy(List<Unit> units, Plan plan) {
    Supply supply = Supply.of(state);
    return units.stream()
        .filter(unit -> plan.route().cost() > points(unit) || !supply.isSupplied(unit))
        .toList();
  }

  private void finish(Editor editor, Unit unit, int pointsLeft) {
    editor.set(POINTS_LEFT, unit.id(), pointsLeft > 0 ? pointsLeft : null);
    if (pointsLeft <= 0) {
      Impulse.mark(editor, unit, MOVED);
    }
  }

  private void log(Editor editor, List<Unit> units, Plan plan, List<Unit> spent, List<Unit> lost) {
    int[] path = plan.route().path();
    int end = plan.route().end();
    String text =
        "%s from %s to %s%s."
            .formatted(
                Words.units(units, "move"),
                map.describe(path[0]),
                map.describe(end),
                spent.isEmpty() ? "" : ", arriving spent");
    editor.emit(Words.event(Land.MOVE, text, map, end, units).with("path", Words.hexes(map, path)));
    if (!lost.isEmpty()) {
      String overrun = Words.units(units, "overrun") + " " + Words.units(lost) + ".";
      editor.emit(Words.event(Land.OVERRUN, overrun, map, end, units));
    }
  }

  @Override
  public void occupy(Editor editor, List<Unit> units, int hex) {
    units.forEach(unit -> Units.move(editor, unit, hex));
    if (!units.isEmpty()) {
      capture(editor, units, hex);
    }
  }

  private void capture(Editor editor, List<Unit> units, int hex) {
    Power power = units.get(0).power();
    if (!front.isFriendly(hex, power)) {
      Control.take(editor, hex, power);
      if (editor instanceof Play) {
        editor.emit(Words.event(Land.HEX_ENTERED, "", map, hex, units));
      }
    }
  }

  /** Whether a unit could start a rail move. */
  boolean canBoard(Unit unit) {
    return unit.hex() >= 0
        && railways.isStation(unit.hex(), unit)
        && canMove(unit)
        && railways.canBoard(unit);
  }

  boolean hasRailDestination(Unit unit) {
    return railways.hasDestination(unit);
  }

  @Override
  public Reach railReach(Unit unit) {
    return canMove(unit) ? railways.reach(unit, HexGrid.NONE) : Destinations.NONE;
  }

  @Override
  public Optional<String> railObjection(Unit unit, int hex) {
    if (!canMove(unit)) {
      return Optional.of(unit.label() + whyImmobile(unit));
    }
    return railways.reach(unit, hex).contains(hex)
        ? Optional.empty()
        : Optional.of(railways.explain(unit, hex));
  }

  @Override
  public void railMove(Editor editor, Unit unit, int hex) {
    railObjection(unit, hex).ifPresent(Moves::refuse);
    if (editor instanceof Play) {
      String text =
          "%s goes by rail from %s to %s."
              .formatted(unit.label(), map.describe(unit.hex()), map.describe(hex));
      editor.emit(
          Words.event(Land.RAIL_MOVE, text, map, hex, List.of(unit))
              .with("path", Words.hexes(map, railways.reach(unit, hex).path(hex))));
    }
    Impulse.use(editor, unit.power(), Impulse.RAIL_MOVES, 1);
    Units.move(editor, unit, hex);
    Units.spend(editor, unit);
    Impulse.mark(editor, unit, MOVED);
  }

  private static void refuse(String objection) {
    throw new IllegalArgumentException(objection);
  }
}
