package org.salient.economy.internal.build;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Option;
import org.salient.economy.internal.plan.Tables;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Control;
import org.salient.model.Location;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.UnitType;
import org.salient.model.Units;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Project;
import org.salient.model.naval.Ships;

/**
 * Something that build points can buy.
 *
 * @param units those from which one is drawn; none for a project
 * @param twoCycles whether it must be paid for again once this order is through
 */
record Offer(
    String order,
    String id,
    String name,
    int cost,
    int turns,
    boolean twoCycles,
    List<Unit> units,
    Optional<Project> project) {
  static final String NEW = "new";
  static final String FINISH = "finish";
  static final String REPAIR = "repair";
  static final String PROJECT = "project";

  private record Sort(UnitType type, int cost, int turns) {}

  /** All that a power could buy, points and gearing aside. */
  static List<Offer> all(State state, Power power) {
    List<Offer> offers = units(state, power);
    offers.addAll(projects(state, power));
    return offers;
  }

  /** The offer with this {@link #key}. Only offers of its sort are worked out. */
  static Optional<Offer> find(State state, Power power, String key) {
    List<Offer> offers = key.startsWith(PROJECT) ? projects(state, power) : units(state, power);
    return offers.stream().filter(offer -> offer.key().equals(key)).findFirst();
  }

  private static List<Offer> units(State state, Power power) {
    Board board = Board.of(state);
    Data table = Tables.economy(state);
    List<Offer> offers = new ArrayList<>(fromPool(state, power));
    for (Unit ship : board.inPool(power, Economy.CONSTRUCTION_POOL)) {
      offers.add(yardWork(FINISH, "Finish ", ship, cost(ship), turns(ship)));
    }
    for (Unit ship : board.inPool(power, Ships.REPAIR_POOL)) {
      int cost =
          Math.max(
              1, Tables.percentOf(cost(ship), table.get("repair").get("cost-percent").asInt()));
      offers.add(yardWork(REPAIR, "Repair ", ship, cost, table.get("repair").get("turns").asInt()));
    }
    return offers;
  }

  private static List<Offer> projects(State state, Power power) {
    List<Offer> offers = new ArrayList<>();
    for (Project project : state.query(Economy.PROJECTS, power, List.of())) {
      if (project.sites().filter(List::isEmpty).isEmpty()) {
        int cost = project.terms().get("cost").asInt();
        int turns = project.terms().get("turns").asInt();
        offers.add(
            new Offer(
                PROJECT,
                project.id(),
                project.name(),
                cost,
                turns,
                false,
                List.of(),
                Optional.of(project)));
      }
    }
    return offers;
  }

  /** The units that a power can build. A country that it has lost raises none. */
  static List<Unit> pool(State state, Power power) {
    Board board = Board.of(state);
    Map<String, Boolean> raises = new HashMap<>();
    Function<String, Boolean> isHeld =
        country ->
            board.controller(country).equals(Optional.of(power))
                && !board.status(country).equals(Control.CONQUERED);
    List<Unit> pool =
        board.inPool(power, Location.FORCE_POOL).stream()
            .filter(unit -> raises.computeIfAbsent(unit.country(), isHeld))
            .toList();
    return state.query(Economy.BUILDABLE, power, pool).stream()
        .filter(unit -> cost(unit) > 0)
        .toList();
  }

  static int cost(Unit unit) {
    return unit.rating("cost");
  }

  private static int turns(Unit unit) {
    return Math.max(1, unit.rating("turns"));
  }

  /** Units of one type that cost and take the same make one pool to draw from. */
  private static List<Offer> fromPool(State state, Power power) {
    List<String> types = List.copyOf(UnitType.all(state.content()).keySet());
    Map<Sort, List<Unit>> pools = new LinkedHashMap<>();
    for (Unit unit : pool(state, power)) {
      pools
          .computeIfAbsent(new Sort(unit.type(), cost(unit), turns(unit)), key -> new ArrayList<>())
          .add(unit);
    }
    List<Offer> offers = new ArrayList<>();
    pools.forEach(
        (sort, units) -> {
          Unit any = units.get(0);
          boolean twoCycles = Ships.isShip(any) && !any.has(Ships.CONVOY);
          offers.add(
              new Offer(
                  NEW,
                  sort.type().id() + ":" + sort.cost() + ":" + sort.turns(),
                  any.type().name(),
                  cost(any),
                  turns(any),
                  twoCycles,
                  units,
                  Optional.empty()));
        });
    offers.sort(
        Comparator.comparingInt((Offer it) -> types.indexOf(it.units().get(0).type().id()))
            .thenComparingInt(it -> it.cost));
    return offers;
  }

  private static Offer yardWork(String order, String verb, Unit ship, int cost, int turns) {
    return new Offer(
        order, ship.id(), verb + ship.name(), cost, turns, false, List.of(ship), Optional.empty());
  }

  /** The id of its option. */
  String key() {
    return order + ":" + id;
  }

  String unitClass() {
    return units.isEmpty() ? PROJECT : unitClass(units.get(0));
  }

  static String unitClass(Unit unit) {
    return unit.get("class").asText(unit.kind().id());
  }

  /** Repairs and projects are outside the gearing limits. */
  boolean isGeared() {
    return order.equals(NEW) || order.equals(FINISH);
  }

  int turnsInAll() {
    return twoCycles ? 2 * turns : turns;
  }

  Option option(State state) {
    String due = Calendar.of(state).label(Math.max(1, state.turn()) + turns);
    String text =
        project
            .map(it -> it.terms().get("text").asText("") + " ")
            .orElse(
                units.size() > 1
                    ? "Drawn from " + units.size() + ". "
                    : order.equals(NEW) ? units.get(0).label() + ". " : "");
    boolean counters = !units.isEmpty();
    String when =
        twoCycles ? "Launched in " + due + ", then paid for again." : "Ready in " + due + ".";
    return Option.of(
            key(), name + ": " + Phrases.count(cost, "point") + ", " + Phrases.count(turns, "turn"))
        .with("text", text + when)
        .with("name", name)
        .with("order", order)
        .with("cost", cost)
        .with("turns", turns)
        .with("cycles", twoCycles ? 2 : 1)
        .with("type", counters ? units.get(0).type().id() : null)
        .with("class", counters ? unitClass() : null)
        .with("units", counters ? Units.ids(units) : null)
        .with("project", project.map(Project::id).orElse(null))
        .with("yields", project.map(it -> it.terms().get("yields")).orElse(Data.NULL));
  }
}
