package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Location;
import org.salient.model.Power;
import org.salient.model.Score;
import org.salient.model.Unit;
import org.salient.model.air.Air;
import org.salient.model.land.Attack;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Odds;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.front.Overland;
import org.salient.staff.internal.kit.Council;

/** The places that an invasion might take, each with the beach to land on. */
final class Objectives {
  /** The enemy within this many hexes of a beach can soon attack it. */
  private static final int COUNTERATTACK = 5;

  /** The share of those further inland that comes too, and of those that are far away. */
  private static final double RESERVES = 0.3;

  private static final double FAR_RESERVES = 0.04;

  /** Of the enemy within so many hexes of our troops, this share can leave to meet a landing. */
  private static final int ENGAGED = 3;

  private static final double TIED_DOWN = 0.25;

  /** A landing is worth nothing where our army is this near, and can march across a continent. */
  private static final int OWN_FRONT = 5;

  /** The strength that can be ashore in time to meet one: at least, and for each transport. */
  private static final double FIRST_WAVE = 8;

  private static final double FOLLOW_UP = 3.5;

  /** The share of the troops with no enemy before them that can be spared for one front. */
  private static final double SPARED = 0.7;

  /** Reserves come by rail from this many hexes away. */
  private static final int THEATRE = 20;

  private static final int CONTINENT = 44;

  /** Troops within this many hexes of a beach can soon follow a landing. */
  private static final int ACROSS_THE_WATER = 16;

  /** The strength that a siege takes, for each point of the garrison. */
  private static final double SIEGE = 2.5;

  /** The share of what it brings within reach that an island is worth. */
  private static final double STEPPING_STONE = 0.5;

  private static final int MOST_FLANKS = 8;

  /** The beaches of a second front lie within this many hexes of its objective. */
  private static final int FRONTAGE = 4;

  /** With fewer turns than this to go, a port is worth less for what it leads to. */
  private static final double LONG_RUN = 8;

  /**
   * From this strength up, what meets a landing is an army, and it takes an army to stay ashore.
   */
  private static final double ARMY = 15;

  /** For a place of this worth, troops land further off and march. */
  private static final double GREAT = 20;

  private static final double FLANK = 0.5;

  /** The share of a place's worth that a landing beside it gains. */
  private static final double BESIDE = 0.8;

  /** The share of the worth of the places inland that a port opens the way to, and its limit. */
  private static final double INLAND = 0.25;

  private static final double MOST_INLAND = 35;

  private static final double MOST_ON_AN_ISLAND = 15;

  /** What is left of the worth of a landing on the flank of a main front. */
  private static final double SECOND_BEACHHEAD = 0.3;

  /** The sea areas from our nearest port within which a landing is possible. */
  private static final int STRIKING_DISTANCE = 3;

  /**
   * For a place of this worth, or a second front, it runs a greater risk, by this share of the
   * usual chance.
   */
  private static final double VITAL = 50;

  private static final double RISK = 0.8;

  /** The same in a short campaign, which gives few chances, and in its last turn. */
  private static final double CAMPAIGN_RISK = 0.7;

  private static final double LAST_CHANCE = 0.4;

  private static final int WORK_PER_BEACH = 40;

  private final Admiralty admiralty;
  private final Council council;
  private final Board board;
  private final Coasts coasts;
  private final Postings postings;
  private final int[] ports;
  private final double buildUp;
  private final double future;
  private final List<Integer> mainFront;
  private final Map<Integer, Boolean> tied = new HashMap<>();
  private final Map<Integer, Double> nearness = new HashMap<>();
  private final List<Place> prizes;

  /**
   * A place, one way to come at it, and what getting ashore there is worth.
   *
   * @param army the strength that it takes to stay ashore and take the place, if more than one
   *     beach holds
   */
  record Objective(Place place, int beach, double worth, double army) {
    /** The chance of getting ashore for which troops sail. */
    double chanceNeeded(Admiralty admiralty) {
      State state = admiralty.council().state();
      double risk = worth >= VITAL || army >= Operation.GREAT ? RISK : 1;
      if (Coasts.of(state).isCampaign()) {
        risk = state.turn() < Calendar.of(state).turns() ? CAMPAIGN_RISK : LAST_CHANCE;
      }
      return risk * admiralty.get(SeaDials.CHANCE);
    }
  }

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
    future =
        Math.min(1, (Calendar.of(council.state()).turns() - council.state().turn() + 1) / LONG_RUN);
    mainFront = findMainFront();
    buildUp =
        FIRST_WAVE
            + Math.min(
                FOLLOW_UP * transports,
                SPARED * postings.unengaged().stream().mapToInt(Unit::strength).sum() + afloat);
    ports = coasts.ports().stream().mapToInt(Place::hex).filter(postings::isOurs).toArray();
    prizes =
        Score.of(council.state()).objectives().stream()
            .filter(it -> board.isEnemyHex(it.hex(), council.power()) && coasts.isPort(it.hex()))
            .toList();
  }

  /** The objective of an operation in hand. */
  Objective of(Operation operation) {
    Place place = board.map().place(operation.target()).orElseThrow();
    return new Objective(place, operation.beach(), operation.worth(), operation.army());
  }

  /**
   * The strength, ours and our partners', that waits across the water from a beach or lies off it.
   */
  double atHand(int beach) {
    double sum = 0;
    for (Unit unit : postings.unengaged()) {
      sum += coasts.isClose(unit.hex(), beach, ACROSS_THE_WATER) ? unit.strength() : 0;
    }
    for (SeaArea area : board.map().seaAreas(beach)) {
      sum += admiralty.chart().ours(area).troops / 2;
    }
    return sum;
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
  List<Objective> on(Set<SeaArea> areas) {
    List<Objective> found = new ArrayList<>();
    for (Place place : coasts.coastalPlaces()) {
      if (board.isEnemyHex(place.hex(), council.power())
          && (!coasts.isCampaign() || coasts.isDecisive(place.hex()))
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
    double opens = place.isPort() ? inland(place) + steppingStone(hex) : 0;
    double means = future * (port + opens);
    double worth = coasts.relevance(hex) * (admiralty.worth().ofPlace(hex) + means);
    if (worth < 1) {
      return;
    }
    worth *= (coasts.isDecisive(hex) ? 1 : nearness(hex)) * postings.theatres().weight(hex);
    double garrison = council.enemiesAt(hex).stream().mapToInt(Unit::strength).sum();
    double ours = postings.friends().near(hex, OWN_FRONT);
    int march = coasts.isContinent(hex) ? OWN_FRONT : Coasts.MARCH;
    if (worth < 1 || (garrison == 0 && postings.friends().near(hex, march) > 0)) {
      return;
    }
    double others = counterattack(hex) - garrison;
    double following = Math.max(FIRST_WAVE, buildUp * nearness(hex));
    double toStay = others / admiralty.get(SeaDials.DARING) - ours;
    if (toStay > following) {
      return;
    }
    if (toStay >= Operation.GREAT && !mainFront.isEmpty()) {
      // A third front would only starve the second, but a landing on its flank may help it.
      if (mainFront.stream().noneMatch(it -> coasts.within(it, hex, OWN_FRONT + 2))) {
        return;
      }
      worth *= SECOND_BEACHHEAD;
    }
    double direct = worth * Ratings.share(buildUp + ours, others);
    found.add(new Objective(place, hex, direct, toStay >= ARMY ? toStay : 0));
    double toTake = Math.max(toStay, SIEGE * garrison + toStay / 2);
    if ((garrison > 0 || board.map().seaAreas(hex).isEmpty()) && ours == 0 && toTake <= following) {
      double beside =
          BESIDE * Math.sqrt(future) * worth * Ratings.share(buildUp, others + 2 * garrison);
      openBeaches(hex, worth >= GREAT ? Coasts.MARCH : 1)
          .limit(3)
          .forEach(next -> found.add(new Objective(place, next, beside, toTake)));
    }
  }

  /** The enemy's strength that is in a hex or would come to throw a landing there back. */
  private double counterattack(int hex) {
    Power holder = board.controller(hex).orElseThrow();
    double zeal = isHomeland(hex) ? 2 : 1;
    double sum = 0;
    for (Troops.Stack stack : postings.enemies().ashoreWith(hex)) {
      int gap = board.map().distance(hex, stack.hex);
      if (gap <= CONTINENT && coasts.isContinent(hex)) {
        gap = Overland.from(council.state(), hex).to(stack.hex);
      }

      if (gap <= COUNTERATTACK) {
        sum += stack.strength;
      } else if (gap <= CONTINENT && board.powers().cooperate(holder, stack.power)) {
        double share =
            gap > THEATRE ? FAR_RESERVES : RESERVES * (isTiedDown(stack) ? TIED_DOWN : 1);
        sum += zeal * share * stack.strength;
      }
    }
    return sum;
  }

  /** The hexes of the army, ours and our partners', that fights on a main front overseas. */
  private List<Integer> findMainFront() {
    List<Unit> army =
        board.onMap().stream()
            .filter(it -> it.hex() >= 0 && Ratings.isFieldTroop(it))
            .filter(it -> board.powers().cooperate(council.power(), it.power()))
            .filter(it -> coasts.isContinent(it.hex()) && postings.theatres().isMainFront(it.hex()))
            .toList();
    return army.stream().mapToInt(Unit::strength).sum() < ARMY
        ? List.of()
        : army.stream().map(Unit::hex).toList();
  }

  private boolean isTiedDown(Troops.Stack stack) {
    return tied.computeIfAbsent(stack.hex, hex -> postings.friends().near(hex, ENGAGED) > 0);
  }

  /** An island is worth a share of the objectives overseas that it is nearer to than our ports. */
  private double steppingStone(int hex) {
    double sum = 0;
    for (Place prize : coasts.isContinent(hex) ? List.<Place>of() : prizes) {
      if (coasts.landmass(prize.hex()) != coasts.landmass(hex)) {
        double nearer = coasts.nearness(prize.hex(), hex) - nearness(prize.hex());
        sum += nearer > 0 ? nearer * admiralty.worth().ofPlace(prize.hex()) : 0;
      }
    }
    return Math.min(MOST_ON_AN_ISLAND, STEPPING_STONE * sum);
  }

  /** An enemy's reinforcements arrive in his homeland, and he will spare nothing to clear it. */
  private boolean isHomeland(int hex) {
    return council.isHomeOf(board.controller(hex).orElseThrow(), hex);
  }

  /** The beaches on either hand of an army's landing, the nearest to its objective first. */
  List<Objective> flanks(Objective main) {
    if (main.army() == 0) {
      return List.of();
    }
    return openBeaches(main.place().hex(), main.army() >= Operation.GREAT ? FRONTAGE : Coasts.MARCH)
        .filter(hex -> hex != main.beach())
        .limit(MOST_FLANKS)
        .mapToObj(hex -> new Objective(main.place(), hex, FLANK * main.worth(), main.army()))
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
    return nearness.computeIfAbsent(hex, key -> coasts.nearness(hex, ports));
  }

  private double inland(Place port) {
    double sum = 0;
    for (Place place : coasts.hinterland(port.hex())) {
      if (!place.equals(port)
          && board.isEnemyHex(place.hex(), council.power())
          && sum < MOST_INLAND) {
        sum += INLAND * admiralty.worth().ofPlace(place.hex());
      }
    }
    return Math.min(coasts.isContinent(port.hex()) ? MOST_INLAND : MOST_ON_AN_ISLAND, sum);
  }

  /** The defence of a beach, with its bombers, as the rules reckon it against a unit from afar. */
  Defence defence(int beach, Unit invader) {
    council.desk().spend(WORK_PER_BEACH);
    LandCombat combat = LandCombat.of(council.state());
    Attack attack = Attack.on(beach, List.of(invader)).from(invader, HexGrid.NONE);
    List<Unit> help = admiralty.support().over(beach);
    Odds odds = combat.odds(attack.helpedBy(help));
    int bombers =
        help.stream()
            .filter(it -> !Ships.isShip(it) && !council.isEnemy(it))
            .mapToInt(it -> it.rating(Air.TACTICAL))
            .sum();
    return new Defence(
        combat, odds.defence(), odds.shift(), council.enemiesAt(beach).size(), bombers);
  }
}
