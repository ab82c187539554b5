package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.salient.model.Board;
import org.salient.model.Location;
import org.salient.model.Unit;
import org.salient.model.land.Attack;
import org.salient.model.land.CombatResult;
import org.salient.model.land.CombatTable;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Odds;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.kit.Council;

/** The places that an invasion might take, each with the beach to land on. */
final class Objectives {
  /** The enemy within this many hexes of a beach can soon attack it. */
  private static final int COUNTERATTACK = 5;

  /** The share of those further inland that comes too. */
  private static final double RESERVES = 0.3;

  /** A landing is worth nothing where our army is this near, and can march. */
  private static final int OWN_FRONT = 5;

  /** The strength that can be ashore in time to meet one: at least, and for each transport. */
  private static final double FIRST_WAVE = 8;

  private static final double FOLLOW_UP = 2.5;

  /** The share of the troops with no enemy before them that can be spared for one front. */
  private static final double SPARED = 0.4;

  /** Reserves come by rail from this many hexes away. */
  private static final int THEATRE = 20;

  /**
   * From this strength up, what meets a landing is an army, and it takes an army to stay ashore.
   */
  private static final double ARMY = 15;

  /** For a place of this worth, troops land further off and march. */
  private static final double GREAT = 20;

  private static final double FLANK = 0.5;

  /** The share of a place's worth that a landing beside it gains. */
  private static final double BESIDE = 0.6;

  /** The share of the worth of the places inland that a port opens the way to, and its limit. */
  private static final double INLAND = 0.25;

  private static final double MOST_INLAND = 25;

  /** The sea areas from our nearest port within which a landing is possible. */
  private static final int STRIKING_DISTANCE = 3;

  /** The hexes from our nearest port at which a place is worth half as much. */
  private static final double LONG_LEAP = 14;

  private static final int WORK_PER_BEACH = 40;

  private final Admiralty admiralty;
  private final Council council;
  private final Board board;
  private final Coasts coasts;
  private final Postings postings;
  private final List<Integer> ports;
  private final double buildUp;

  /**
   * A place, one way to come at it, and what getting ashore there is worth.
   *
   * @param resistance the strength that will come to throw the landing back, if that is an army
   * @param isFlank whether it only widens another landing
   */
  record Objective(Place place, int beach, double worth, double resistance, boolean isFlank) {}

  Objectives(Admiralty admiralty) {
    this.admiralty = admiralty;
    council = admiralty.council();
    board = council.board();
    coasts = Coasts.of(council.state());
    postings = admiralty.postings();
    long transports =
        board.onMap().stream()
            .filter(it -> it.has(Ships.TRANSPORT))
            .filter(it -> board.powers().cooperate(council.power(), it.power()))
            .count();
    double afloat =
        board.onMap().stream()
            .filter(it -> it.isLand() && it.hex() < 0)
            .filter(it -> board.powers().cooperate(council.power(), it.power()))
            .mapToInt(Unit::strength)
            .sum();
    buildUp =
        FIRST_WAVE
            + Math.min(FOLLOW_UP * transports, SPARED * postings.unengaged(hex -> true) + afloat);
    ports = coasts.ports().stream().map(Place::hex).filter(postings::isOurs).toList();
  }

  /**
   * The objectives on the coasts within striking distance of our ports and ships, the greatest
   * first.
   */
  List<Objective> inReach() {
    Set<SeaArea> areas = new LinkedHashSet<>();
    for (SeaArea area : admiralty.areas()) {
      if (area.ports().stream().anyMatch(it -> postings.isOurs(it.hex()))) {
        areas.add(area);
      }
    }
    for (int step = 1; step < STRIKING_DISTANCE; step++) {
      List.copyOf(areas).forEach(area -> areas.addAll(area.neighbours()));
    }
    List<Location> ships =
        board.onMap(council.power()).stream()
            .filter(unit -> unit.has(Ships.TRANSPORT))
            .map(Unit::location)
            .distinct()
            .toList();
    areas.removeIf(
        area ->
            ships.stream()
                .allMatch(at -> admiralty.chart().steps(at, area) > 2 * STRIKING_DISTANCE));
    return on(areas);
  }

  /** The objectives on the coasts of some areas, the greatest first. */
  List<Objective> on(Collection<SeaArea> areas) {
    List<Objective> found = new ArrayList<>();
    for (Place place : coasts.coastalPlaces()) {
      if (board.isEnemyHex(place.hex(), council.power())
          && !Collections.disjoint(coasts.seasNear(place.hex(), Coasts.MARCH), areas)) {
        appraise(place, found);
      }
    }
    found.removeIf(it -> Collections.disjoint(board.map().seaAreas(it.beach()), areas));
    found.sort(Comparator.comparingDouble(Objective::worth).reversed());
    return found;
  }

  private void appraise(Place place, List<Objective> found) {
    int hex = place.hex();
    double port = admiralty.get(SeaDials.PORT) * (place.isMajorPort() ? 3 : place.isPort() ? 1 : 0);
    double worth =
        coasts.relevance(hex)
            * (admiralty.worth().ofPlace(hex) + port + (place.isPort() ? inland(place) : 0));
    if (worth < 1) {
      return;
    }
    double nearness = nearness(hex);
    worth *= nearness * postings.priority(hex);
    double garrison = council.enemiesAt(hex).stream().mapToInt(Unit::strength).sum();
    double near = postings.enemyNear(hex, COUNTERATTACK);
    double far = postings.enemyReserves(hex, COUNTERATTACK, THEATRE);
    double others = near - garrison + (isHomeland(hex) ? 2 : 1) * RESERVES * far;
    double ours = postings.friendsNear(hex, OWN_FRONT);
    double following = Math.max(FIRST_WAVE, buildUp * nearness) + ours;
    if ((ours > 0 && garrison == 0) || others > admiralty.get(SeaDials.DARING) * following) {
      return;
    }
    double resistance = others - ours >= ARMY ? others - ours : 0;
    double direct = worth * Ratings.share(buildUp + ours, others);
    found.add(new Objective(place, hex, direct, resistance, false));
    if ((garrison > 0 || board.map().seaAreas(hex).isEmpty()) && ours == 0) {
      double beside = BESIDE * worth * Ratings.share(buildUp, others + 2 * garrison);
      openBeaches(hex, worth >= GREAT ? Coasts.MARCH : 1)
          .limit(3)
          .forEach(next -> found.add(new Objective(place, next, beside, resistance, false)));
    }
  }

  /** An enemy's reinforcements arrive in his homeland, and he will spare nothing to clear it. */
  private boolean isHomeland(int hex) {
    return council.isHomeOf(board.controller(hex).orElseThrow(), hex);
  }

  /** The beaches on either hand of a landing, which give it room for the troops that follow. */
  List<Objective> flanks(Objective main) {
    return openBeaches(main.beach(), 1)
        .limit(2)
        .mapToObj(hex -> new Objective(main.place(), hex, FLANK * main.worth(), 0, true))
        .toList();
  }

  private IntStream openBeaches(int beside, int radius) {
    return coasts
        .beaches(beside, radius)
        .filter(next -> board.isEnemyHex(next, council.power()))
        .filter(next -> council.enemiesAt(next).isEmpty());
  }

  /** A conquest far from our own ports is hard to reach and harder to keep. */
  private double nearness(int hex) {
    int gap = ports.stream().mapToInt(port -> board.map().distance(hex, port)).min().orElse(0);
    return Math.max(0.25, 1 / (1 + Math.pow(gap / LONG_LEAP, 2)));
  }

  private double inland(Place port) {
    double sum = 0;
    for (Place place : coasts.hinterland(port.hex())) {
      if (!place.equals(port) && board.isEnemyHex(place.hex(), council.power())) {
        sum += INLAND * admiralty.worth().ofPlace(place.hex());
      }
    }
    return Math.min(MOST_INLAND, sum);
  }

  /** The defence of a beach, as the rules reckon it against a unit that comes from afar. */
  Defence defence(int beach, Unit invader) {
    council.desk().spend(WORK_PER_BEACH);
    LandCombat combat = LandCombat.of(council.state());
    Odds odds = combat.odds(Attack.on(beach, List.of(invader)).from(invader, HexGrid.NONE));
    return new Defence(combat, odds.defence(), odds.shift(), council.enemiesAt(beach).size());
  }

  /** What meets an invader: the total strength, the shifts, and the number of real units. */
  record Defence(LandCombat combat, int strength, int shift, int units) {
    /** The chance that some troops with an attack total get ashore, against a little more. */
    double chance(double attack, int troops, int more) {
      int total = (int) Math.round(attack);
      return total < 1
          ? 0
          : combat
              .chances(total, Math.max(1, strength + more), CombatTable.ASSAULT, shift, 0)
              .probability(result -> isAshore(result.between(troops, units), troops));
    }
  }

  /** Whether a result, cut to the units in the fight, leaves invaders on the beach. */
  static boolean isAshore(CombatResult result, int troops) {
    return result.clearsHex() && result.attackerLosses() < troops;
  }
}
