package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Queries;
import org.salient.model.Unit;
import org.salient.model.UnitKind;
import org.salient.model.air.Air;
import org.salient.model.land.Stacking;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/** Where troops and aircraft are wanted: at a front, as a garrison, or for an invasion. */
final class Postings {
  /** The doctrine's section that lists the powers on whose land it will fight. */
  static final String AIDS = "aids";

  /** The share of what a front can win or lose that a first corps there is worth. */
  private static final double FRONT = 0.4;

  private static final double GREATEST_PRIZE = 80;

  /** A front is satisfied with this many times the enemy's strength, and a corps more. */
  private static final double SUPERIORITY = 2;

  private static final double CORPS = 5;

  /** Against an enemy much stronger than this, one corps more or less tells little. */
  private static final double SMALL_FRONT = 15;

  private static final double LEAST_TELLING = 0.6;

  /** The share that counts of what is at stake on an ally's land. */
  private static final double ABROAD = 0.6;

  /** Our places count as at stake within this many hexes of a post. */
  private static final int NEAR = 6;

  /** The share of half a landing force's strength that a corps needs to be picked for it. */
  private static final double FIT = 0.8;

  /** The share of the worth of an invasion that each corps of the army behind it has. */
  private static final double FOLLOW_UP = 0.4;

  /** Of the enemy within so many hexes of our troops, this share can leave to meet a landing. */
  private static final int ENGAGED = 3;

  private static final double TIED_DOWN = 0.25;

  /** An offensive of this worth makes its country a main front, which counts double. */
  private static final double MAIN_FRONT = 8;

  private static final double GARRISON = 0.5;

  /** How exposed a coast is that no enemy transport reaches: near his ports, and far from them. */
  private static final double WITHIN_SIGHT = 0.3;

  private static final double REMOTE = 0.04;
  private static final double FORWARD_AIRFIELD = 6;

  private final Council council;
  private final Board board;
  private final Chart chart;
  private final Coasts coasts;
  private final Worth worth;
  private final List<Unit> enemies = new ArrayList<>();
  private final List<Unit> friends = new ArrayList<>();
  private final Map<Integer, Post> posts = new HashMap<>();
  private final Map<Integer, List<Unit>> bound = new HashMap<>();
  private final Map<SeaArea, Boolean> enemyShores = new HashMap<>();
  private final Map<Integer, Boolean> facing = new HashMap<>();
  private List<Operation> operations;
  private @Nullable List<Unit> unengaged;

  /** What matters about a hex, before the plan moves anybody. */
  private record Post(
      double enemy,
      double friends,
      double prize,
      double priority,
      double exposure,
      boolean hasHq) {}

  Postings(Council council, Chart chart, Worth worth) {
    this.council = council;
    this.chart = chart;
    this.worth = worth;
    board = council.board();
    coasts = Coasts.of(council.state());
    operations = Operation.read(council);
    for (Unit unit : board.onMap()) {
      if (unit.isLand() && unit.hex() >= 0) {
        if (council.isEnemy(unit)) {
          enemies.add(unit);
        } else if (board.powers().areFriends(council.power(), unit.power())) {
          friends.add(unit);
        }
      }
    }
  }

  void prepareFor(List<Operation> planned) {
    operations = planned;
  }

  /** Notes that a unit is on its way to a hex. */
  void promise(Unit unit, int hex) {
    bound.computeIfAbsent(hex, key -> new ArrayList<>()).add(unit);
  }

  /** Whether our troops would serve in a hex, and there is room for this one. */
  boolean admits(int hex, Unit unit) {
    if (!isOurs(hex)) {
      return false;
    }
    List<Unit> arrivals = new ArrayList<>(bound.getOrDefault(hex, List.of()));
    arrivals.add(unit);
    arrivals.removeIf(other -> other.kind() != unit.kind());
    return unit.isLand()
        ? Stacking.of(council.state()).hasRoom(hex, arrivals)
        : council.state().query(Queries.ROOM, new Queries.Placement(unit, hex), true)
            && arrivals.size() == 1;
  }

  /** Whether a hex is held by the power, or by a friend on whose land it will fight. */
  boolean isOurs(int hex) {
    return board.isFriendlyHex(hex, council.power()) && isHost(board.controller(hex).orElseThrow());
  }

  private boolean isHost(Power holder) {
    return board.powers().cooperate(council.power(), holder)
        || council.doctrine().section(AIDS).asTexts().contains(holder.id());
  }

  /** What a unit would be worth in a hex, its own included, with an eye to coming invasions. */
  double want(Unit unit, int hex) {
    return Math.max(need(unit, hex), staging(unit, hex));
  }

  /** What a unit would be worth in a hex for the fighting there. */
  double need(Unit unit, int hex) {
    Post post = posts.computeIfAbsent(hex, this::survey);
    if (unit.has(Air.TRANSPORTER)) {
      return 0;
    } else if (!unit.isLand()) {
      long others = with(hex, unit).filter(it -> it.kind() == UnitKind.AIR).count();
      double danger = post.enemy() > 0 ? coasts.relevance(hex) : post.exposure();
      return FORWARD_AIRFIELD * danger / (unit.hex() == hex ? 1 : 1 + others);
    }
    double others =
        post.friends()
            + strength(bound.getOrDefault(hex, List.of()).stream())
            - (unit.hex() >= 0 && coasts.within(unit.hex(), hex, Coasts.HINTERLAND)
                ? unit.strength()
                : 0);
    double shortfall = Math.max(0, 1 - others / (SUPERIORITY * post.enemy() + CORPS));
    double telling = Math.max(LEAST_TELLING, Math.sqrt(SMALL_FRONT / (SMALL_FRONT + post.enemy())));
    double front =
        FRONT * Math.min(GREATEST_PRIZE, post.prize()) * post.priority() * shortfall * telling;
    if (Worth.isHq(unit)) {
      return front * (post.hasHq() && unit.hex() != hex ? 0.5 : 1.5);
    }
    return Math.max(front * Math.min(1.3, unit.strength() / CORPS), garrison(unit, hex));
  }

  /** What a land unit would be worth in a hex against a landing. */
  double garrison(Unit unit, int hex) {
    double guards = 1 + strength(with(hex, unit).filter(Unit::isLand)) / (CORPS / 2);
    double exposure = posts.computeIfAbsent(hex, this::survey).exposure();
    // A tank corps guards a port no better than a plain one, and is missed more.
    double apt = Worth.isHq(unit) ? 0 : unit.has("motorised") ? 0.4 : 1;
    return apt * GARRISON * worth.ofPlace(hex) * exposure / (guards * guards);
  }

  private double staging(Unit unit, int hex) {
    double most = 0;
    for (Operation operation : operations) {
      most = Math.max(most, followUp(unit, hex, operation));
      if (operation.base() == hex && Ratings.isAssaultTroop(unit)) {
        List<Unit> party = with(hex, unit).filter(Ratings::isAssaultTroop).toList();
        double there = party.stream().mapToDouble(Ratings::punch).sum();
        double share = Math.min(1, 2 * Ratings.punch(unit) / operation.punch());
        // One loss ends a lone unit's landing, and a weak corps would take a strong one's room.
        if ((there < operation.punch() || party.size() < 2)
            && (unit.isDivision() || share >= FIT)) {
          most = Math.max(most, FIT * operation.worth() * share);
        }
      }
    }
    return most;
  }

  /** What a unit is worth in the army that gathers around a base to follow the first wave. */
  private double followUp(Unit unit, int hex, Operation operation) {
    if (!unit.isLand()
        || !operation.isGathering()
        || operation.army() == 0
        || !coasts.within(hex, operation.base(), NEAR)) {
      return 0;
    }
    IntPredicate camp = at -> at >= 0 && coasts.within(at, operation.base(), Coasts.HINTERLAND);
    double others = unengaged(camp) - (camp.test(unit.hex()) ? unit.strength() : 0);
    double use = Worth.isHq(unit) ? 1 : Math.min(1.3, unit.strength() / CORPS);
    return others < SUPERIORITY * operation.army() ? FOLLOW_UP * operation.worth() * use : 0;
  }

  /** The worth of the greatest invasion for which troops gather. */
  double greatestOperation() {
    return operations.stream()
        .filter(Operation::isGathering)
        .mapToDouble(Operation::worth)
        .max()
        .orElse(0);
  }

  /** Whether a port is where an invasion gathers. */
  boolean isBase(int port) {
    return operations.stream().anyMatch(operation -> operation.base() == port);
  }

  /** The other units that are in a hex or bound for it. */
  private Stream<Unit> with(int hex, Unit unit) {
    return Stream.concat(board.unitsAt(hex).stream(), bound.getOrDefault(hex, List.of()).stream())
        .filter(other -> !other.equals(unit));
  }

  private static double strength(Stream<Unit> units) {
    return units.filter(Unit::isLand).mapToInt(Unit::strength).sum();
  }

  /** The enemy's strength within so many hexes by land. */
  double enemyNear(int hex, int hexes) {
    return near(enemies, hex, hexes);
  }

  /**
   * The enemy's strength between two distances by land, of which ours ties down most that it faces.
   */
  double enemyReserves(int hex, int beyond, int within) {
    double sum = 0;
    for (Unit unit : enemies) {
      if (coasts.within(hex, unit.hex(), within)
          && board.map().distance(hex, unit.hex()) > beyond) {
        boolean tied = facing.computeIfAbsent(unit.hex(), at -> friendsNear(at, ENGAGED) > 0);
        sum += unit.strength() * (tied ? TIED_DOWN : 1);
      }
    }
    return sum;
  }

  /** Our side's strength within so many hexes by land. */
  double friendsNear(int hex, int hexes) {
    return near(friends, hex, hexes);
  }

  /**
   * The strength, ours and our partners', that has no enemy near, in the hexes that pass a test.
   */
  double unengaged(IntPredicate where) {
    if (unengaged == null) {
      council.desk().spend((long) friends.size() * enemies.size() / 50);
      unengaged =
          friends.stream()
              .filter(it -> !it.isMinor() && board.powers().cooperate(council.power(), it.power()))
              .filter(
                  it -> enemies.stream().noneMatch(foe -> coasts.within(it.hex(), foe.hex(), NEAR)))
              .toList();
    }
    return strength(unengaged.stream().filter(it -> where.test(it.hex())));
  }

  private double near(List<Unit> units, int hex, int hexes) {
    council.desk().spend(units.size() / 50);
    double sum = 0;
    for (Unit unit : units) {
      sum += coasts.within(hex, unit.hex(), hexes) ? unit.strength() : 0;
    }
    return sum;
  }

  /** What the worth of a landing or a foothold is multiplied by, in the country of an offensive. */
  double priority(int hex) {
    return 1 + Math.min(1, Worth.ofOffensive(council, hex) / MAIN_FRONT);
  }

  private Post survey(int hex) {
    double enemy = enemyNear(hex, Coasts.HINTERLAND) + invaders(hex);
    double prize = 0;
    for (Place place : coasts.hinterland(hex)) {
      if (board.isEnemyHex(place.hex(), council.power())) {
        prize += worth.ofPlace(place.hex()) + (place.isPort() ? council.get(SeaDials.PORT) : 0);
      } else if (enemy > 0 && board.map().distance(hex, place.hex()) <= NEAR) {
        prize += worth.ofPlace(place.hex());
      }
    }
    boolean own = board.controller(hex).equals(Optional.of(council.power()));
    boolean won = board.controller(hex).filter(it -> !council.isHomeOf(it, hex)).isPresent();

    double relevance = coasts.relevance(hex) * (own || (won && priority(hex) > 1) ? 1 : ABROAD);
    boolean hasHq =
        prize > 0
            && friends.stream()
                .anyMatch(it -> Worth.isHq(it) && coasts.within(hex, it.hex(), NEAR));
    return new Post(
        enemy,
        friendsNear(hex, Coasts.HINTERLAND),
        prize * relevance,
        won ? priority(hex) : 1,
        exposure(hex) * relevance,
        hasHq);
  }

  /** The homeland keeps an army against what the enemy could land in it. */
  private double invaders(int hex) {
    if (!council.isHomeOf(council.power(), hex)) {
      return 0;
    }
    int lift =
        coasts.hinterland(hex).stream()
            .flatMap(place -> board.map().seaAreas(place.hex()).stream())
            .mapToInt(area -> chart.theirs(area).lift + chart.theirReserve(area).lift)
            .max()
            .orElse(0);
    return CORPS / 2 * Math.min(3, lift);
  }

  private double exposure(int hex) {
    double most = 0;
    for (SeaArea area : board.map().seaAreas(hex)) {
      boolean reached = chart.theirs(area).lift + chart.theirReserve(area).lift > 0;
      boolean near = hasEnemyPort(area) || area.neighbours().stream().anyMatch(this::hasEnemyPort);
      double command =
          Ratings.share(
              1 + chart.theirs(area).might + chart.theirReserve(area).might,
              chart.ours(area).might + chart.ourReserve(area).might);
      double danger = reached ? 1 : near ? WITHIN_SIGHT : REMOTE;
      most = Math.max(most, danger * Math.min(1, WITHIN_SIGHT + 2 * command));
    }
    return most;
  }

  private boolean hasEnemyPort(SeaArea area) {
    return enemyShores.computeIfAbsent(
        area, it -> it.ports().stream().anyMatch(p -> board.isEnemyHex(p.hex(), council.power())));
  }
}
