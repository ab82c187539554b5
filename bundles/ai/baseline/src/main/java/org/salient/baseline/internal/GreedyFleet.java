package org.salient.baseline.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.api.State;
import org.salient.api.ai.Desk;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Score;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.land.Supply;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.ConvoyChain;
import org.salient.model.naval.Course;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Sealift;
import org.salient.model.naval.Ships;

/**
 * Plays at sea with no foresight. Troops sail for a weak enemy objective on a coast or else for the
 * port nearest a front, submarines for the most convoys, warships for the nearest enemy that they
 * outgun, and convoys to their chains.
 */
final class GreedyFleet {
  private static final long WORK_PER_GROUP = 300;

  /** Troops are shipped to a port that is at most this many hexes from an objective. */
  private static final int NEAR_THE_FRONT = 12;

  private final Desk desk;
  private final State state;
  private final Board board;
  private final WorldMap map;
  private final Power power;
  private final Navigation navigation;
  private final GreedyGoals goals;
  private @Nullable List<ConvoyChain> chains;

  private record Order(List<Unit> force, Course course, String reason) {
    Answer answer() {
      return Answer.assign(Units.ids(force), course.id());
    }
  }

  GreedyFleet(Decision decision, Desk desk) {
    this.desk = desk;
    state = desk.state();
    board = Board.of(state);
    map = board.map();
    power = board.powers().get(decision.details().get("power").asText());
    navigation = Navigation.of(state);
    goals = new GreedyGoals(state, power);
  }

  /** Whether a power has ships, in a game with rules for them. */
  static boolean exists(Decision decision, State state) {
    Board board = Board.of(state);
    return state.hasContributions(Supply.OVERSEAS)
        && board.powers().find(decision.details().get("power").asText("")).stream()
            .flatMap(power -> board.onMap(power).stream())
            .anyMatch(Ships::isShip);
  }

  /** The next naval move, if any ship has something to do. */
  Optional<Answer> sail() {
    return errands()
        .findFirst()
        .map(
            order -> {
              desk.explain(order.reason());
              return order.answer();
            });
  }

  /** Whether more ships have an errand than there are land units within reach of the enemy. */
  boolean hasMoreToDoThanTheArmy() {
    List<Unit> troops = board.onMap().stream().filter(it -> it.isLand() && it.hex() >= 0).toList();
    long engaged =
        troops.stream()
            .filter(unit -> unit.power().equals(power) && !unit.isSpent())
            .filter(
                unit ->
                    troops.stream()
                        .anyMatch(
                            it -> isEnemy(it) && map.distance(unit.hex(), it.hex()) <= unit.move()))
            .count();
    return board.onMap(power).stream().filter(Ships::isShip).count() > engaged
        && errands().mapToInt(order -> order.force().size()).sum() > engaged;
  }

  private Stream<Order> errands() {
    Map<String, List<Unit>> groups = new TreeMap<>();
    for (Unit ship : board.onMap(power)) {
      if (ship.hex() >= 0 && navigation.canSail(ship)) {
        groups.computeIfAbsent(role(ship) + "/" + ship.hex(), key -> new ArrayList<>()).add(ship);
      }
    }
    return groups.values().stream().flatMap(ships -> errand(ships).stream());
  }

  /** Warships sort last of the roles, and so can follow the troops. */
  private static String role(Unit ship) {
    return Stream.of(Ships.TRANSPORT, Ships.SUBMARINE, Ships.CONVOY)
        .filter(ship::has)
        .findFirst()
        .orElse(Ships.WARSHIP);
  }

  private Optional<Order> errand(List<Unit> ships) {
    desk.spend(WORK_PER_GROUP);
    return switch (role(ships.get(0))) {
      case Ships.TRANSPORT -> invade(ships).or(() -> ferry(ships));
      case Ships.SUBMARINE ->
          best(ships, area -> count(area, this::isPrey), "The most convoys in reach.");
      case Ships.CONVOY ->
          best(ships.subList(0, 1), this::shortfall, "A convoy chain lacks a point here.");
      default ->
          best(ships, area -> prize(area, guns(ships)), "Troops to cover, or a weaker enemy.");
    };
  }

  /** The highest box of the area with the best score above zero. */
  private Optional<Order> best(List<Unit> force, ToDoubleFunction<SeaArea> score, String reason) {
    Map<SeaArea, Double> scores = new HashMap<>();
    ToDoubleFunction<Course> appeal =
        course ->
            (1 + course.end().box())
                * scores.computeIfAbsent(
                    course.route().get(course.route().size() - 1), score::applyAsDouble);
    int lowest = force.get(0).has(Ships.CONVOY) ? 0 : 1;
    return navigation.courses(force).stream()
        .filter(course -> course.end().box() >= lowest && appeal.applyAsDouble(course) > 0)
        .max(Comparator.comparingDouble(appeal))
        .map(course -> new Order(force, course, reason));
  }

  private Optional<Order> invade(List<Unit> ships) {
    int port = ships.get(0).hex();
    List<Unit> troops =
        board.unitsAt(port).stream()
            .filter(it -> it.power().equals(power) && it.isLand() && !it.isSpent())
            .filter(it -> it.has("infantry") && !it.has("hq"))
            .sorted(Comparator.comparingInt(Unit::strength).reversed())
            .toList();
    int count = Math.min(ships.size(), troops.size() - (isObjective(port) ? 1 : 0));
    if (count < 1) {
      return Optional.empty();
    }
    List<Unit> force =
        Stream.concat(ships.stream().limit(count), troops.stream().limit(count)).toList();
    int strength = troops.stream().limit(count).mapToInt(Unit::strength).sum();
    return best(
        force,
        area -> hasWeakObjective(area, strength) ? 1 : 0,
        "A weakly held objective is in reach.");
  }

  /** Takes idle troops to the port that is nearest a front, or goes to fetch some. */
  private Optional<Order> ferry(List<Unit> ships) {
    int home = ships.get(0).hex();
    List<Unit> ship = ships.subList(0, 1);
    Optional<Unit> troops =
        idle(home)
            .filter(unit -> Sealift.of(state).stow(ship, List.of(unit)).isPresent())
            .max(Comparator.comparingInt(Unit::strength));
    List<Unit> force = Stream.concat(ship.stream(), troops.stream()).toList();
    Stream<Course> ports =
        navigation.courses(force).stream()
            .filter(course -> course.end().hex() >= 0 && course.end().hex() != home)
            .filter(course -> course.route().stream().noneMatch(this::isEnemyHeld));
    if (troops.isPresent()) {
      return ports
          .filter(course -> goals.gap(course.end().hex()) <= NEAR_THE_FRONT)
          .sorted(Comparator.comparingInt(course -> goals.gap(course.end().hex())))
          .map(course -> new Order(force, course, "This port is the nearest to a front."))
          .filter(order -> navigation.objection(order.answer()).isEmpty())
          .findFirst();
    }
    return goals.gap(home) > NEAR_THE_FRONT
        ? Optional.empty()
        : ports
            .filter(course -> idle(course.end().hex()).findAny().isPresent())
            .min(Comparator.comparingInt(course -> course.route().size()))
            .map(course -> new Order(force, course, "Troops are waiting for a ship."));
  }

  /** The troops in a hex that have no objective to march to. One stays behind in an objective. */
  private Stream<Unit> idle(int hex) {
    List<Unit> troops =
        board.unitsAt(hex).stream()
            .filter(it -> it.power().equals(power) && it.isLand() && !it.isSpent())
            .sorted(Comparator.comparingInt(Unit::strength))
            .toList();
    return troops.isEmpty() || goals.nearest(hex).isPresent()
        ? Stream.empty()
        : troops.stream().skip(isObjective(hex) ? 1 : 0);
  }

  private boolean isObjective(int hex) {
    return Score.of(state).objectives().stream().anyMatch(place -> place.hex() == hex);
  }

  private boolean isEnemyHeld(SeaArea area) {
    return navigation.isEnemyHeld(power, area);
  }

  private boolean hasWeakObjective(SeaArea area, int strength) {
    return Score.of(state).objectives().stream()
        .filter(
            place ->
                board.isEnemyHex(place.hex(), power) && map.seaAreas(place.hex()).contains(area))
        .anyMatch(
            place ->
                strength
                    >= 3
                        * (1
                            + board.unitsAt(place.hex()).stream()
                                .filter(Unit::isLand)
                                .mapToInt(Unit::strength)
                                .sum()));
  }

  private double shortfall(SeaArea area) {
    if (chains == null) {
      chains = state.query(ConvoyChain.WANTED, power, List.of());
    }
    int wanted =
        chains.stream()
            .filter(chain -> chain.areas().contains(area))
            .mapToInt(ConvoyChain::points)
            .sum();
    return wanted - count(area, unit -> unit.has(Ships.CONVOY) && unit.power().equals(power));
  }

  private double prize(SeaArea area, int guns) {
    List<Unit> enemies = board.unitsAt(area).stream().filter(this::isEnemy).toList();
    long troops = count(area, unit -> unit.power().equals(power) && !board.cargo(unit).isEmpty());
    return guns(enemies) > guns ? 0 : enemies.size() + 10.0 * troops;
  }

  private static int guns(List<Unit> ships) {
    return ships.stream()
        .filter(Ships::isCombatant)
        .mapToInt(ship -> ship.strength() + 2 * ship.rating(Ships.AIR_GROUP))
        .sum();
  }

  private long count(SeaArea area, Predicate<Unit> test) {
    return board.unitsAt(area).stream().filter(test).count();
  }

  private boolean isPrey(Unit unit) {
    return unit.has(Ships.CONVOY) && isEnemy(unit);
  }

  private boolean isEnemy(Unit unit) {
    return board.powers().atWar(power, unit.power());
  }
}
