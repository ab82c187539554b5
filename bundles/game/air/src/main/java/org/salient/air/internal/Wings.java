package org.salient.air.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.salient.api.Derived;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.UnitKind;
import org.salient.model.Weather;
import org.salient.model.air.Air;
import org.salient.model.air.Aviation;
import org.salient.model.land.Supply;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.NavalCombat;

/** The aircraft of one state: their ratings, readiness and reach. */
final class Wings implements Aviation {
  /** The mark of an aircraft that has flown in this impulse. */
  static final String FLOWN = "flown";

  static final Derived<Wings> KEY = Derived.of("air.wings", Wings::new);

  private static final double PERCENT = 100;
  private static final int USUAL_COST = 3;

  final Bases bases;
  final SeaRanges seas;
  private final State state;
  private final Board board;
  private final WorldMap map;
  private final AirTables tables;

  private Wings(State state) {
    this.state = state;
    board = Board.of(state);
    map = board.map();
    tables = AirTables.of(state);
    seas = new SeaRanges(map, tables.seaBoxes());
    bases = new Bases(state, this);
  }

  static Wings of(State state) {
    return state.get(KEY);
  }

  static boolean isAircraft(Unit unit) {
    return unit.kind() == UnitKind.AIR;
  }

  /** What it would take to replace an aircraft or an air group, crews included, in build points. */
  static int cost(Unit unit) {
    return 1 + (isAircraft(unit) ? unit.get("cost").asInt(USUAL_COST) : USUAL_COST);
  }

  @Override
  public List<Unit> aircraft(Power power) {
    return board.onMap(power).stream().filter(Aviation::flies).toList();
  }

  /** A power's aircraft and carriers that could take off. */
  List<Unit> available(Power power) {
    return board.onMap(power).stream().filter(it -> Aviation.flies(it) && isAvailable(it)).toList();
  }

  @Override
  public int rating(Unit unit, String rating) {
    int base = isAircraft(unit) ? unit.rating(rating) : groupRating(unit, rating);
    return state.hasContributions(RATING)
        ? state.query(RATING, new Rated(unit, rating), base)
        : base;
  }

  private int groupRating(Unit unit, String rating) {
    int group = Aviation.flies(unit) ? NavalCombat.of(state).airGroup(unit) : 0;
    return switch (rating) {
      case Air.AIR_TO_AIR, Air.AIR_TO_SEA -> group;
      case Air.TACTICAL -> (group + 1) / 2;
      default -> 0;
    };
  }

  int range(Unit unit) {
    return rating(unit, Air.RANGE);
  }

  /** The range of an interception or a reaction. */
  int halfRange(Unit unit) {
    return (range(unit) + 1) / 2;
  }

  /** Strongest in the air first. */
  Comparator<Unit> byStrength() {
    return Comparator.comparingInt(unit -> -rating(unit, Air.AIR_TO_AIR));
  }

  @Override
  public double visibility(String weather) {
    return tables.weather().getOrDefault(weather, (int) PERCENT) / PERCENT;
  }

  boolean isFlyable(int hex) {
    return visibility(Weather.of(state).at(hex)) > 0;
  }

  @Override
  public double factors(Unit unit, String rating, int hex) {
    double factors = rating(unit, rating) * visibility(Weather.of(state).at(hex));
    return rating.equals(Air.TACTICAL)
        ? factors * tables.cover().getOrDefault(map.terrain(hex), (int) PERCENT) / PERCENT
        : factors;
  }

  @Override
  public boolean isFighter(Unit unit) {
    return (unit.has(Air.FIGHTER) || !isAircraft(unit)) && rating(unit, Air.AIR_TO_AIR) > 0;
  }

  @Override
  public boolean isAvailable(Unit unit) {
    return grounding(unit) == null;
  }

  /** The end of a sentence that says why a unit cannot fly a mission. */
  @Nullable String grounding(Unit unit) {
    String unready = unreadiness(unit);
    return unready != null || Supply.of(state).isSupplied(unit)
        ? unready
        : " is out of supply, and can only rebase.";
  }

  /** As {@link #grounding}, whatever its supply. */
  @Nullable String unreadiness(Unit unit) {
    if (!Aviation.flies(unit)) {
      return " does not fly.";
    } else if (isAircraft(unit) ? unit.hex() < 0 : unit.location().box() < 1) {
      return isAircraft(unit) ? " is not at a base." : " must be at sea, in box 1 or higher.";
    } else if (unit.isSpent()) {
      return " is spent.";
    }
    return Impulse.of(state).isMarked(unit, FLOWN) ? " has already flown in this impulse." : null;
  }

  /** Whether a phasing power has just taken a unit by surprise. */
  boolean isSurprised(Unit unit) {
    Impulse impulse = Impulse.of(state);
    for (Power enemy : impulse.phasing()) {
      if (impulse.isSurprised(unit, enemy)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean reaches(Unit unit, int hex) {
    return reaches(unit, hex, range(unit));
  }

  boolean reaches(Unit unit, int hex, int range) {
    if (isAircraft(unit)) {
      return unit.hex() >= 0 && map.distance(unit.hex(), hex) <= range;
    }
    String area = unit.location().seaArea().orElse("");
    return map.seaAreas(hex).stream().anyMatch(it -> it.id().equals(area));
  }

  /** The end of a sentence that says why a hex is out of reach. */
  String shortfall(Unit unit, int hex, int range) {
    return isAircraft(unit)
        ? " reaches %s on this flight, and %s is %d away."
            .formatted(
                range == 1 ? "1 hex" : range + " hexes",
                map.describe(hex),
                map.distance(unit.hex(), hex))
        : " reaches only the coast of its own sea area.";
  }

  @Override
  public List<Unit> interceptors(int hex, Power raider) {
    List<Unit> fighters = new ArrayList<>();
    for (Power enemy : board.powers().enemies(raider)) {
      for (Unit unit : board.onMap(enemy)) {
        if (Aviation.flies(unit) && isFighter(unit) && covers(unit, hex)) {
          fighters.add(unit);
        }
      }
    }
    fighters.sort(byStrength());
    return fighters;
  }

  private boolean covers(Unit fighter, int hex) {
    return (reaches(fighter, hex, halfRange(fighter)) && isAvailable(fighter))
        || Flight.of(state, fighter).filter(flight -> flight.guards(hex)).isPresent();
  }

  @Override
  public int seaBox(int from, int range, SeaArea area) {
    return seas.boxes(from, range).getOrDefault(area, -1);
  }

  @Override
  public int room(int hex, Power power) {
    return board.isFriendlyHex(hex, power) ? Math.max(0, bases.spare(hex)) : 0;
  }

  @Override
  public int[] bases(Unit aircraft) {
    return bases.open(aircraft).toArray();
  }
}
