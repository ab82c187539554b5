package org.salient.naval.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.salient.api.State;
import org.salient.model.Power;
import org.salient.model.Queries;
import org.salient.model.Unit;
import org.salient.model.Weather;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Stacking;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Sealift;
import org.salient.model.naval.Ships;

/** What the ships of one state can carry, and where they can put it ashore. */
final class Holds implements Sealift {
  private static final int FULL_LOAD = 2;

  private final State state;
  private final Sea sea;

  Holds(State state) {
    this.state = state;
    sea = Sea.of(state);
  }

  private static int bulk(Unit cargo) {
    return cargo.isDivision() ? 1 : FULL_LOAD;
  }

  @Override
  public int room(Unit ship) {
    int capacity = state.query(CAPACITY, ship, ship.rating(Ships.CAPACITY));
    return capacity <= 0
        ? 0
        : Math.max(0, capacity - sea.board.cargo(ship).stream().mapToInt(Holds::bulk).sum());
  }

  private boolean accepts(Unit ship, Unit cargo) {
    boolean suits = ship.has(Ships.TRANSPORT) && (!ship.has(Ships.AMPHIBIOUS) || isInfantry(cargo));
    return !Ships.isShip(cargo) && state.query(ACCEPTS, new Load(ship, cargo), suits);
  }

  private static boolean isInfantry(Unit unit) {
    return unit.isLand() && unit.has("infantry");
  }

  /** The bulkiest and choosiest units board first, and each takes the ship that suits fewest. */
  @Override
  public Optional<List<Load>> stow(List<Unit> ships, List<Unit> cargo) {
    if (cargo.isEmpty()) {
      return Optional.of(List.of());
    }
    Map<Unit, Integer> room = new HashMap<>();
    ships.forEach(ship -> room.put(ship, room(ship)));
    Comparator<Unit> choosiest =
        Comparator.<Unit>comparingInt(unit -> -bulk(unit)).thenComparing(Holds::isInfantry);
    Comparator<Unit> tightest =
        Comparator.<Unit, Boolean>comparing(ship -> !ship.has(Ships.AMPHIBIOUS))
            .thenComparingInt(ship -> room.getOrDefault(ship, 0));
    List<Load> loads = new ArrayList<>();
    for (Unit unit : cargo.stream().sorted(choosiest).toList()) {
      Optional<Unit> hold =
          ships.stream()
              .filter(ship -> room.getOrDefault(ship, 0) >= bulk(unit) && accepts(ship, unit))
              .min(tightest);
      if (hold.isEmpty()) {
        return Optional.empty();
      }
      room.merge(hold.get(), -bulk(unit), Integer::sum);
      loads.add(new Load(hold.get(), unit));
    }
    return Optional.of(loads);
  }

  private Optional<SeaArea> offshore(Unit cargo) {
    return sea.shipOf(cargo).flatMap(sea::areaOf);
  }

  private boolean hasBeach(int hex) {
    return !sea.tables.noBeaches.contains(sea.map.terrain(hex));
  }

  @Override
  public List<Integer> shores(Unit cargo) {
    return offshore(cargo).stream()
        .flatMap(area -> Arrays.stream(area.coast()).boxed())
        .filter(hex -> sea.board.isFriendlyHex(hex, cargo.power()))
        .filter(hex -> unloadObjection(List.of(cargo), hex).isEmpty())
        .toList();
  }

  /** Infantry wades ashore anywhere. All else needs the cranes of a port. */
  Optional<String> unloadObjection(List<Unit> cargo, int hex) {
    String place = sea.map.describe(hex);
    boolean port = sea.map.place(hex).filter(Place::isPort).isPresent();
    for (Unit unit : cargo) {
      if (offshore(unit).filter(sea.map.seaAreas(hex)::contains).isEmpty()) {
        return Optional.of(unit.label() + " is not aboard a ship off " + place + ".");
      } else if (!sea.board.isFriendlyHex(hex, unit.power()) || !hasBeach(hex)) {
        return Optional.of(place + " is not a friendly shore.");
      } else if (!isInfantry(unit) && (!port || Lanes.of(state).isFrozen(hex))) {
        return Optional.of(unit.label() + " can only be unloaded in an open port.");
      } else if (!unit.isLand()
          && !state.query(Queries.ROOM, new Queries.Placement(unit, hex), true)) {
        return Optional.of(place + " has no room for " + unit.label() + ".");
      }
    }
    return Stacking.of(state).objection(hex, cargo.stream().filter(Unit::isLand).toList());
  }

  @Override
  public List<Integer> beaches(Power power, SeaArea area) {
    return Arrays.stream(area.coast())
        .filter(hex -> sea.board.isEnemyHex(hex, power) && hasBeach(hex))
        .filter(hex -> sea.climate(hex).invasion())
        .boxed()
        .toList();
  }

  /** Why a unit can invade nowhere. */
  Optional<String> unfitness(Unit unit) {
    String reason = null;
    if (offshore(unit).isEmpty()) {
      reason = " is not aboard a ship at sea.";
    } else if (!isInfantry(unit) || unit.has("hq")) {
      reason = " cannot invade: only infantry can.";
    } else if (unit.isSpent()) {
      reason = " is spent.";
    } else if (sea.shipOf(unit).orElseThrow().location().box() < 1) {
      reason = " is in box 0, and an invasion needs box 1 or higher.";
    } else if (LandCombat.of(state).declared().stream()
        .anyMatch(it -> it.attackers().contains(unit))) {
      reason = " is already invading.";
    }
    return Optional.ofNullable(reason).map(it -> unit.label() + it);
  }

  @Override
  public Optional<String> invasionObjection(List<Unit> troops, int hex) {
    String place = sea.map.describe(hex);
    for (Unit unit : troops) {
      Optional<String> unfit = unfitness(unit);
      if (unfit.isPresent()) {
        return unfit;
      } else if (!sea.map.seaAreas(hex).contains(offshore(unit).orElseThrow()) || !hasBeach(hex)) {
        return Optional.of(place + " has no beach on the sea area of " + unit.label() + ".");
      } else if (!sea.board.isEnemyHex(hex, unit.power())) {
        return Optional.of(place + " is not an enemy hex.");
      }
    }
    if (!sea.climate(hex).invasion()) {
      return Optional.of("Nobody can invade in " + Weather.of(state).at(hex) + ".");
    }
    return Stacking.of(state).fit(Invasions.joined(state, troops, hex).attackers())
        ? Optional.empty()
        : Optional.of("The invaders must be able to stack together in " + place + ".");
  }
}
