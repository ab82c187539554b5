package org.salient.air.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.salient.api.Derived;
import org.salient.api.State;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.air.Mission;
import org.salient.model.air.Missions;
import org.salient.model.air.Raid;

/** The missions of one state, and what they are worth. */
final class Sorties implements Missions {
  /** The argument of the mission's digression. */
  static final String MISSION = "mission";

  static final Derived<Sorties> KEY = Derived.of("air.sorties", Sorties::new);

  /** What keeping a bomber for a later impulse is worth, in build points. */
  private static final double RESERVE = 0.5;

  /** The most promising orders, for which alone the enemy's fighters are reckoned. */
  private static final int SHORT_LIST = 8;

  private static final int LARGEST_GROUP = 3;

  private final State state;
  private final List<Mission> kinds;
  private final Map<Power, int[]> threats = new HashMap<>();
  private long threatsAt;

  private record Plan(List<Unit> units, int hex, double gain) {}

  private Sorties(State state) {
    this.state = state;
    kinds = state.query(KINDS, "", List.of());
  }

  static Sorties of(State state) {
    return state.get(KEY);
  }

  /** Roughly how likely an aircraft that stays ready is to be of use later in the turn. */
  static double chanceOfMore(State state) {
    return Math.max(0.2, 1 - Impulse.of(state).endChance() / 100.0);
  }

  @Override
  public Optional<Mission> find(String id) {
    return kinds.stream().filter(kind -> kind.id().equals(id)).findFirst();
  }

  /** The mission whose digression is running. */
  Mission underWay() {
    return find(state.local(MISSION).asText()).orElseThrow();
  }

  @Override
  public boolean canBeFlown(Mission mission) {
    BomberTasking tasking = new BomberTasking(mission);
    return (mission.isSupport() ? Powers.of(state).inPlay() : Impulse.of(state).phasing())
        .stream().anyMatch(power -> tasking.able(state, power).findAny().isPresent());
  }

  @Override
  public int[] targets(Mission mission, Unit unit) {
    return new BomberTasking(mission).open(state, List.of(unit)).toArray();
  }

  /** The hexes that a power's bombers could strike in this impulse. */
  IntStream threatenedBy(Power power) {
    if (threatsAt != state.hash()) {
      threats.clear();
      threatsAt = state.hash();
    }
    return IntStream.of(threats.computeIfAbsent(power, this::reach));
  }

  private int[] reach(Power power) {
    BitSet hexes = new BitSet();
    for (Mission mission : kinds) {
      if (!mission.rating().isEmpty()) {
        BomberTasking tasking = new BomberTasking(mission);
        List<Unit> bombers = tasking.fit(state, power);
        int[] targets = bombers.isEmpty() ? new int[0] : tasking.flyable(state, power);
        for (Unit unit : bombers) {
          IntPredicate canGo = tasking.canGo(state, unit);
          for (int hex : targets) {
            if (!hexes.get(hex) && canGo.test(hex)) {
              hexes.set(hex);
            }
          }
        }
      }
    }
    return hexes.stream().toArray();
  }

  @Override
  public List<Raid> raids() {
    Map<Integer, Map<String, List<Flight>>> byHex = new TreeMap<>();
    for (Flight flight : Flight.all(state)) {
      if (flight.bomber()) {
        byHex
            .computeIfAbsent(flight.hex(), hex -> new TreeMap<>())
            .computeIfAbsent(flight.side(), side -> new ArrayList<>())
            .add(flight);
      }
    }
    return byHex.values().stream()
        .flatMap(sides -> sides.values().stream())
        .map(Sorties::raid)
        .toList();
  }

  private static Raid raid(List<Flight> flights) {
    return Raid.on(flights.get(0).hex(), flights.stream().map(Flight::unit).toList())
        .carrying(flights.stream().flatMap(it -> Stream.ofNullable(it.passenger())).toList());
  }

  @Override
  public List<Raid> current() {
    return RaidSteps.current(state, raids());
  }

  /** The fighters of one side that are over a hex. */
  List<Unit> fighters(int hex, String side) {
    return Flight.all(state).stream()
        .filter(flight -> flight.guards(hex) && flight.side().equals(side))
        .map(Flight::unit)
        .toList();
  }

  @Override
  public Raid joined(Mission mission, List<Unit> units, int hex) {
    List<Flight> flights = new ArrayList<>(bombers(hex, units.get(0).power()));
    flights.addAll(new BomberTasking(mission).flights(state, units, hex));
    return raid(flights);
  }

  private List<Flight> bombers(int hex, Power power) {
    return Flight.over(state, hex).stream()
        .filter(flight -> flight.bomber() && flight.side().equals(power.side()))
        .toList();
  }

  @Override
  public double gain(Mission mission, List<Unit> units, int hex, double weight) {
    List<Flight> before = bombers(hex, units.get(0).power());
    return prospect(mission, joined(mission, units, hex), weight)
        - (before.isEmpty() ? 0 : prospect(mission, raid(before), weight));
  }

  /** A raid's worth if the enemy's best fighter may meet it, and the raiders' best may help. */
  private double prospect(Mission mission, Raid raid, double weight) {
    Wings wings = Wings.of(state);
    double worth = weight * mission.worth(state, raid);
    List<Unit> enemies = wings.interceptors(raid.hex(), raid.power());
    if (enemies.isEmpty()) {
      return worth;
    }
    List<Unit> escort =
        wings.available(raid.power()).stream()
            .filter(unit -> wings.isFighter(unit) && wings.reaches(unit, raid.hex()))
            .filter(unit -> !raid.bombers().contains(unit))
            .sorted(wings.byStrength())
            .limit(1)
            .toList();
    return Math.min(worth, Forecast.of(state, raid, worth, escort, enemies.subList(0, 1)));
  }

  @Override
  public Answer advise(Decision decision) {
    Mission mission = find(decision.kind()).orElseThrow();
    return plans(mission, Order.choices(state, decision)).stream()
        .sorted(Comparator.comparingDouble(plan -> -plan.gain()))
        .limit(SHORT_LIST)
        .map(
            it ->
                new Plan(
                    it.units(),
                    it.hex(),
                    gain(mission, it.units(), it.hex(), 1) / it.units().size()))
        .filter(plan -> plan.gain() > RESERVE * chanceOfMore(state))
        .max(Comparator.comparingDouble(Plan::gain))
        .map(plan -> Order.answer(state, plan.units(), plan.hex()))
        .orElse(Answer.DONE);
  }

  /** Each order with what it adds for each aircraft, if nothing opposes it. */
  private List<Plan> plans(Mission mission, List<Unit> units) {
    BomberTasking tasking = new BomberTasking(mission);
    Power power = units.get(0).power();
    int[] hexes = tasking.flyable(state, power);
    Map<Integer, List<Unit>> inReach = new TreeMap<>();
    for (Unit unit : units) {
      tasking
          .open(state, List.of(unit), hexes)
          .forEach(hex -> inReach.computeIfAbsent(hex, key -> new ArrayList<>()).add(unit));
    }
    List<Plan> plans = new ArrayList<>();
    inReach.forEach(
        (hex, able) -> {
          List<Flight> there = bombers(hex, power);
          double before = there.isEmpty() ? 0 : mission.worth(state, raid(there));
          for (List<Unit> group : groups(mission, able)) {
            if (tasking.objection(state, group, hex).isEmpty()) {
              double added = mission.worth(state, joined(mission, group, hex)) - before;
              plans.add(new Plan(group, hex, added / group.size()));
            }
          }
        });
    return plans;
  }

  /** Support tells only when it reaches the next column, which may take several bombers or few. */
  private List<List<Unit>> groups(Mission mission, List<Unit> able) {
    Wings wings = Wings.of(state);
    List<Unit> bestFirst =
        able.stream()
            .sorted(Comparator.comparingInt(unit -> -wings.rating(unit, mission.rating())))
            .toList();
    List<List<Unit>> groups = new ArrayList<>();
    for (int size = 1; size <= Math.min(able.size(), LARGEST_GROUP); size++) {
      groups.add(
          mission.isSupport() ? bestFirst.subList(0, size) : List.of(bestFirst.get(size - 1)));
    }
    return groups;
  }
}
