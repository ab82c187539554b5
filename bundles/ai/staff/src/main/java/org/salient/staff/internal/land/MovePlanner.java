package org.salient.staff.internal.land;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.salient.ai.Proposal;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.air.Aviation;
import org.salient.model.land.Attack;
import org.salient.model.land.Movement;
import org.salient.model.land.Reach;
import org.salient.model.land.Supply;
import org.salient.staff.internal.front.Aims;
import org.salient.staff.internal.front.Front;
import org.salient.staff.internal.front.Sector;
import org.salient.staff.internal.front.Threats;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/**
 * Plans a whole land movement step. It sketches HQs, attacks and then everyone else, tries the
 * sketch by the real rules, and if that leaves units out of supply takes it all back and mends it.
 */
final class MovePlanner {
  private static final int ATTEMPTS = 3;

  /** Units this near to the enemy are placed again once their neighbours have been. */
  private static final int SECOND_LOOK = 3;

  /** The work that must be left for a refinement to be started. */
  private static final long RESERVE = 400_000;

  private final Council council;
  private final Marches marches;
  private final Supply supply;
  private final Front front;
  private final Posts posts;
  private final SupplyForecast forecast;
  private final Headquarters headquarters;
  private final Positioner positioner;
  private final List<Unit> hqs;

  /** The reasons of the units that attack or hold a fortress, for which others make way. */
  private final Map<Unit, String> duties = new HashMap<>();

  private MovePlanner(Council council, Marches marches, Aims aims, List<Unit> units) {
    this.council = council;
    this.marches = marches;
    supply = Supply.of(council.state());
    front = new Front(council, aims, units.stream().map(Unit::hex).toList());
    posts = Posts.moving(council, front, units);
    forecast = new SupplyForecast(council, front);
    headquarters = new Headquarters(council, front, posts);
    positioner = new Positioner(council, front, posts, forecast);
    hqs = units.stream().filter(Worth::isHq).toList();
  }

  static List<Proposal> plan(Council council) {
    Marches marches = new Marches(council);
    Overruns.make(council, marches);
    Aims aims = new Aims(council);
    List<Unit> free = new ArrayList<>(council.offered());
    free.removeAll(Paratroops.assemble(council, aims, marches));
    free.removeAll(Regroupings.pairUp(council, aims, marches));
    List<Unit> units = movers(council, aims, free);
    if (units.stream().anyMatch(Worth::isHq)
        && !units.stream().allMatch(Supply.of(council.state())::isSupplied)) {
      new MovePlanner(council, marches, aims, units).relieve();
      units = movers(council, aims, free);
    }
    if (!units.isEmpty()) {
      new MovePlanner(council, marches, aims, units).run();
    }
    return marches.orders();
  }

  /** The attacks that it would plan if every enemy within reach of our bombers were spent. */
  static List<Attack> foresee(Council council) {
    Aims aims = new Aims(council);
    List<Unit> units = new ArrayList<>(movers(council, aims, council.army()));
    units.removeIf(unit -> aims.enemyDistance(unit.hex()) > unit.move());
    if (units.isEmpty()) {
      return List.of();
    }
    MovePlanner planner = new MovePlanner(council, new Marches(council), aims, units);
    Front front = planner.front;
    Aviation aviation = Aviation.of(council.state());
    planner.hqs.forEach(planner.posts::commit);
    planner.expectSources();
    for (Threats.Stack stack : front.threats().stacks()) {
      int hex = front.sector().hex(stack.cell());
      if (council.offered().stream().anyMatch(bomber -> aviation.reaches(bomber, hex))) {
        stack.units().forEach(unit -> Units.spend(council.state(), unit));
      }
    }
    return new AttackPlanner(council, front, planner.posts, planner.forecast).attacks();
  }

  /** The units that can move and have a war to go to, those nearest to it first. */
  private static List<Unit> movers(Council council, Aims aims, List<Unit> units) {
    Map<Unit, Integer> gaps = new LinkedHashMap<>();
    units.stream()
        .filter(unit -> aims.isActive(unit) && Movement.of(council.state()).canMove(unit))
        .forEach(unit -> gaps.put(unit, aims.enemyDistance(unit.hex())));
    return gaps.keySet().stream()
        .sorted(Comparator.<Unit, Integer>comparing(gaps::get).thenComparing(it -> -it.strength()))
        .toList();
  }

  /** An HQ that can put units back in supply moves first, so that they can move and stay ready. */
  private void relieve() {
    for (Unit hq : hqs) {
      int from = hq.hex();
      double before = headquarters.unsupplied(from);
      int cell = before > 0 ? headquarters.proven(hq) : front.ours().cell(hq);
      Marches.Mark mark = marches.mark();
      if (front.sector().hex(cell) != from
          && marches.make(List.of(hq), front.sector().hex(cell), "Puts units back in supply.")
          && headquarters.unsupplied(from) < before) {
        front.ours().put(hq, cell);
      } else {
        marches.undo(mark);
      }
    }
  }

  private void run() {
    sketchSupply();
    duties.putAll(new Garrisons(council, front, posts).place());
    for (Strike strike : new AttackPlanner(council, front, posts, forecast).plan()) {
      String where = council.map().describe(front.sector().hex(strike.target()));
      String reason = "Moves up to attack " + where + " at " + strike.column() + ".";
      strike.units().forEach(unit -> duties.put(unit, reason));
    }
    posts.settle();
    posts.free().forEach(positioner::place);
    new Withdrawals(council, front, positioner).consider(posts.free());
    front.review();
    for (Unit unit : posts.free()) {
      if (front.threats().distance(front.ours().cell(unit)) <= SECOND_LOOK && hasTime()) {
        positioner.place(unit);
      }
    }
    front.appraisal().threats().show(council, "threats");
    for (int attempt = 1; ; attempt++) {
      Marches.Mark mark = marches.mark();
      Map<Unit, Integer> stranded = tryOut();
      if (stranded.isEmpty() || attempt == ATTEMPTS || !hasTime()) {
        return;
      }
      marches.undo(mark);
      stranded.values().forEach(forecast::disprove);
      stranded.keySet().forEach(duties::remove);
      stranded.keySet().forEach(positioner::place);
    }
  }

  private boolean hasTime() {
    return council.desk().budgetLeft() > RESERVE;
  }

  /** Pencils each HQ in, so that the others know how far they may go. */
  private void sketchSupply() {
    for (Unit hq : hqs) {
      front.ours().put(hq, headquarters.ranked(hq).get(0));
      posts.commit(hq);
    }
    expectSources();
  }

  private void expectSources() {
    for (Unit unit : council.army()) {
      int cell = front.ours().cell(unit);
      if (Worth.isHq(unit)
          && cell != Sector.NONE
          && supply.canTrace(unit, front.sector().hex(cell))) {
        forecast.expectSource(cell);
      }
    }
    headquarters.depots().stream().filter(this::isNearEnemyLand).forEach(forecast::expectSource);
  }

  private boolean isNearEnemyLand(int cell) {
    int hex = front.sector().hex(cell);
    return IntStream.of(council.map().grid().within(hex, supply.range(hex) - 1))
        .anyMatch(near -> council.board().isEnemyHex(near, council.power()));
  }

  /** Makes the sketched moves, and gives the units that they lead out of supply, with the cells. */
  private Map<Unit, Integer> tryOut() {
    List<Unit> moving = new ArrayList<>(posts.units());
    moving.removeIf(unit -> front.sector().hex(front.ours().cell(unit)) == unit.hex());
    if (Impulse.of(council.state()).left(council.power(), Impulse.LAND_MOVES) < moving.size()) {
      moving.sort(Comparator.comparingDouble(positioner::gain).reversed());
    }
    List<Unit> waiting = new ArrayList<>(moving);
    waiting.removeAll(hqs);
    List<Unit> supplied = waiting.stream().filter(supply::isSupplied).toList();
    marchAll(waiting, supplied);
    hqs.forEach(this::follow);
    do {
      marchAll(waiting, supplied);
    } while (makeWay(waiting));
    Map<Unit, Integer> stranded = new LinkedHashMap<>();
    for (Unit unit : moving) {
      int cell = front.ours().cell(unit);
      if (!Worth.isHq(unit)
          && unit.hex() == front.sector().hex(cell)
          && !supply.isSupplied(unit)
          && forecast.isSupplied(unit, cell)) {
        stranded.put(unit, cell);
      }
    }
    return stranded;
  }

  /** Goes round again and again, as one move may make room for another or reopen its supply. */
  private void marchAll(List<Unit> waiting, List<Unit> supplied) {
    for (int before = -1; before != waiting.size(); ) {
      before = waiting.size();
      for (Unit unit : List.copyOf(waiting)) {
        String reason = duties.containsKey(unit) ? duties.get(unit) : positioner.reason(unit);
        if ((!supplied.contains(unit) || supply.isSupplied(unit))
            && marches.make(List.of(unit), front.sector().hex(front.ours().cell(unit)), reason)) {
          waiting.remove(unit);
        }
      }
    }
  }

  /** Two full hexes cannot swap units, so one that keeps an attacker out steps aside. */
  private boolean makeWay(List<Unit> waiting) {
    for (Unit unit : waiting) {
      int cell = front.sector().cell(unit.hex());
      if (!duties.containsKey(unit)
          && front.ours().at(cell).stream()
              .anyMatch(it -> duties.containsKey(it) && waiting.contains(it))) {
        Reach reach = Movement.of(council.state()).reach(List.of(unit));
        Optional<Integer> aside =
            IntStream.of(reach.hexes())
                .filter(
                    hex -> hex != unit.hex() && council.board().isFriendlyHex(hex, council.power()))
                .filter(
                    hex ->
                        front.sector().cell(hex) != Sector.NONE
                            && posts.hasRoom(unit, front.sector().cell(hex)))
                .boxed()
                .min(Comparator.comparingInt(reach::cost));
        if (aside.isPresent()
            && marches.make(List.of(unit), aside.get(), "Makes way for a stronger unit.")) {
          front.ours().put(unit, front.sector().cell(aside.get()));
          return waiting.remove(unit);
        }
      }
    }
    return false;
  }

  private void follow(Unit hq) {
    int cell = headquarters.proven(hq);
    front.ours().put(hq, cell);
    if (front.sector().hex(cell) != hq.hex()) {
      marches.make(List.of(hq), front.sector().hex(cell), "Moves to where it supplies the most.");
    }
  }
}
