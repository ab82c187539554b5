package org.salient.naval.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.api.State;
import org.salient.api.Tally;
import org.salient.api.decision.Option;
import org.salient.model.Location;
import org.salient.model.Phrases;
import org.salient.model.Unit;
import org.salient.model.land.Stacking;
import org.salient.model.map.Passage;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.Course;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Ships;

/** Works out the courses that are open to one task force. */
final class Plotter {
  private static final Pattern BOX = Pattern.compile(".+:[0-" + Ships.TOP_BOX + "]");

  private final Sea sea;
  private final Lanes lanes;
  private final TaskForce force;
  private final List<SeaArea> via;
  private final int movement;
  private final int range;
  private final int highestBox;
  private final List<Unit> troops;
  private final @Nullable Toll[] tolls;
  private final Map<Integer, Leg> best = new LinkedHashMap<>();

  /**
   * One area on a route, with the totals so far.
   *
   * @param passed how many of the areas that the route must go by it has been in
   * @param danger the areas with enemies in them
   */
  record Leg(SeaArea area, int steps, int cost, int passed, int danger, @Nullable Leg previous) {
    static final Comparator<Leg> BETTER =
        Comparator.comparingInt(Leg::cost).thenComparingInt(Leg::danger);

    List<Leg> route() {
      List<Leg> legs = previous == null ? new ArrayList<>() : previous.route();
      legs.add(this);
      return legs;
    }
  }

  /** What entering an area adds to a route. */
  private record Toll(int cost, int danger) {}

  /** A course. */
  record Plot(Sea sea, Location end, Leg last, int cost) implements Course {
    @Override
    public List<SeaArea> route() {
      return last.route().stream().map(Leg::area).toList();
    }

    @Override
    public SeaArea lastArea() {
      return last.area();
    }

    @Override
    public String id() {
      return Plotter.id(sea.map, end);
    }

    @Override
    public Option option() {
      boolean exposed =
          end.hex() >= 0
              ? last.danger() > 0
              : last.previous() != null && last.previous().danger() > 0;
      return Option.of(id(), sea.describe(end))
          .with("cost", cost)
          .with("range", last.steps())
          .with("route", route().stream().map(SeaArea::id).toList())
          .with("seaArea", end.seaArea().orElse(null))
          .with("box", end.box() < 0 ? null : end.box())
          .with("hex", end.hex() < 0 ? null : id())
          .with("warning", exposed ? "The enemy may intercept on the way" : null);
    }
  }

  Plotter(State state, TaskForce force, List<SeaArea> via) {
    this.sea = Sea.of(state);
    this.lanes = Lanes.of(state);
    this.force = force;
    this.via = via;
    movement = force.movement(state);
    highestBox = force.highestBox(state);
    troops = force.troops(sea.board);
    range = force.range();
    tolls = new Toll[sea.map.seaAreas().size()];
    explore();
  }

  static String id(WorldMap map, Location end) {
    return end.seaArea()
        .map(area -> area + ":" + end.box())
        .orElseGet(() -> map.grid().name(end.hex()));
  }

  /** The place that a target names, if it is a box of a sea area or a port. */
  static Optional<Location> parse(WorldMap map, String target) {
    if (BOX.matcher(target).matches()) {
      int colon = target.length() - 2;
      int box = Integer.parseInt(target.substring(colon + 1));
      return map.seaAreas().find(target.substring(0, colon)).map(it -> Location.atSea(it, box));
    }
    for (SeaArea area : map.seaAreas()) {
      for (Place port : area.ports()) {
        if (map.grid().name(port.hex()).equals(target)) {
          return Optional.of(Location.at(port.hex()));
        }
      }
    }
    return Optional.empty();
  }

  /** Goes outward one area at a time, since range and movement points are spent apart. */
  private void explore() {
    List<Leg> frontier = new ArrayList<>();
    Optional<SeaArea> start = force.start().seaArea().map(sea::area);
    if (start.isPresent()) {
      offer(new Leg(start.get(), 0, 0, passed(0, start.get()), 0, null), frontier);
    } else {
      lanes.approaches(force.power(), force.start().hex()).forEach(it -> enter(null, it, frontier));
    }
    for (int next = 0; next < frontier.size(); next++) {
      Leg leg = frontier.get(next);
      for (SeaArea area : leg.steps() < range ? leg.area().neighbours() : List.<SeaArea>of()) {
        if (lanes.isOpen(force.power(), leg.area(), area)) {
          enter(leg, area, frontier);
        }
      }
    }
  }

  private Toll toll(SeaArea area) {
    Toll toll = tolls[area.index()];
    if (toll == null) {
      int cost =
          sea.state.query(Navigation.ENTRY_COST, new Navigation.Entry(force.ships(), area), 1);
      toll =
          new Toll(cost, sea.enemies(force.power(), area).stream().anyMatch(Sea::isHunter) ? 1 : 0);
      tolls[area.index()] = toll;
    }
    return toll;
  }

  private void enter(@Nullable Leg from, SeaArea area, List<Leg> frontier) {
    Toll toll = toll(area);
    Leg before = from == null ? new Leg(area, 0, 0, 0, 0, null) : from;
    if (before.cost() + toll.cost() <= movement && before.steps() < range) {
      offer(
          new Leg(
              area,
              before.steps() + 1,
              before.cost() + toll.cost(),
              passed(before.passed(), area),
              before.danger() + toll.danger(),
              from),
          frontier);
    }
  }

  private int passed(int before, SeaArea area) {
    return before < via.size() && via.get(before).equals(area) ? before + 1 : before;
  }

  private void offer(Leg leg, List<Leg> frontier) {
    int key = leg.area().index() * (via.size() + 1) + leg.passed();
    Leg known = best.get(key);
    if (known == null || Leg.BETTER.compare(leg, known) < 0) {
      best.put(key, leg);
      frontier.add(leg);
    }
  }

  private List<Leg> ends() {
    return best.values().stream()
        .filter(leg -> leg.passed() == via.size())
        .sorted(Leg.BETTER)
        .toList();
  }

  /** The highest box that the force can afford after a leg. */
  int box(Leg leg) {
    return Math.min(highestBox, movement - leg.cost());
  }

  List<Plot> all() {
    return Stream.concat(boxes().stream(), ports().stream()).toList();
  }

  /** From port, any box in reach. At sea, only a lower box, though convoys may change area. */
  List<Plot> boxes() {
    List<Plot> plots = new ArrayList<>();
    for (Leg leg : ends()) {
      boolean stays = leg.steps() == 0;
      if (stays || force.start().hex() >= 0 || force.isConvoy()) {
        int top =
            stays ? Math.min(highestBox, force.least(it -> it.location().box()) - 1) : box(leg);
        for (int box = top; box >= 0; box--) {
          plots.add(
              new Plot(sea, Location.atSea(leg.area(), box), leg, stays ? 0 : leg.cost() + box));
        }
      }
    }
    return plots;
  }

  /** The ports in reach that can take the force, the nearest first. */
  List<Plot> ports() {
    return ports(hex -> true);
  }

  private List<Plot> ports(IntPredicate wanted) {
    Map<Integer, Plot> plots = new LinkedHashMap<>();
    for (Leg leg : ends()) {
      for (Place port : leg.area().ports()) {
        int hex = port.hex();
        if (wanted.test(hex)
            && !plots.containsKey(hex)
            && mayEnter(hex, leg.area())
            && crowding(hex).isEmpty()) {
          plots.put(hex, new Plot(sea, Location.at(hex), leg, leg.cost()));
        }
      }
    }
    return List.copyOf(plots.values());
  }

  private boolean mayEnter(int port, SeaArea from) {
    return port != force.start().hex()
        && force.ships().stream().allMatch(ship -> sea.mayDock(ship, port))
        && lanes.connects(force.power(), port, from);
  }

  private Optional<String> crowding(int port) {
    if (!sea.hasBerths(port, force.ships())) {
      return Optional.of(
          "%s is a minor port, which holds only %d ships."
              .formatted(sea.map.describe(port), sea.tables.minorPort));
    } else if (troops.isEmpty()) {
      return Optional.empty();
    }
    return sea.board.isFriendlyHex(port, force.power())
        ? Stacking.of(sea.state).objection(port, troops)
        : Optional.of("Troops cannot land in a neutral port.");
  }

  Optional<Plot> to(Location end) {
    return (end.hex() >= 0 ? ports(hex -> hex == end.hex()) : boxes())
        .stream().filter(plot -> plot.end().equals(end)).findFirst();
  }

  /** Why there is no course to a place. */
  String whyNot(Location end) {
    int home = force.start().hex();
    if (end.equals(force.start())) {
      return "The force is there already.";
    } else if (home >= 0 && lanes.isFrozen(home)) {
      return sea.map.describe(home) + " is frozen in.";
    }
    return (end.hex() >= 0 ? whyNotPort(end.hex()) : whyNotBox(end)).orElseGet(() -> tooFar(end));
  }

  private Optional<String> whyNotPort(int port) {
    if (!force.ships().stream().allMatch(ship -> sea.mayDock(ship, port))) {
      return Optional.of(sea.map.describe(port) + " is not a friendly port.");
    }
    return lanes.isFrozen(port)
        ? Optional.of(sea.map.describe(port) + " is frozen in.")
        : crowding(port);
  }

  private Optional<String> whyNotBox(Location end) {
    for (Unit ship : force.ships()) {
      Tally<Integer> limit = sea.state.explain(Navigation.HIGHEST_BOX, ship, Ships.TOP_BOX);
      if (limit.value() < end.box()) {
        return Optional.of(limit.lines().get(limit.lines().size() - 1).label() + ".");
      }
    }
    if (force.start().hex() < 0 && !force.isConvoy()) {
      return Optional.of("Ships at sea can only drop to a lower box or return to port.");
    }
    return ends().stream()
        .filter(leg -> end.seaArea().orElseThrow().equals(leg.area().id()))
        .findFirst()
        .map(
            leg ->
                "Reaching %s takes %d of the force's %d movement points, so box %d is its best."
                    .formatted(leg.area().name(), leg.cost(), movement, box(leg)));
  }

  private String tooFar(Location end) {
    List<String> closed = new ArrayList<>();
    for (Passage passage : sea.map.passages()) {
      if (!lanes.isOpen(force.power(), passage.ends().get(0), passage.ends().get(1))
          && best.values().stream().anyMatch(leg -> passage.ends().contains(leg.area()))) {
        closed.add(passage.name());
      }
    }
    return "%s is out of reach%s: the force has a range of %d and %s.%s"
        .formatted(
            sea.describe(end),
            via.isEmpty() ? "" : " by that route",
            force.range(),
            Phrases.count(movement, "movement point"),
            closed.isEmpty() ? "" : " Closed to it: " + String.join(", ", closed) + ".");
  }
}
