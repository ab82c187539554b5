package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import org.salient.ai.Proposal;
import org.salient.model.Board;
import org.salient.model.Location;
import org.salient.model.Unit;
import org.salient.model.land.Stacking;
import org.salient.model.map.HexGrid;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Course;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.politics.Designs;

/** The end of a turn: which ships stay at sea, and the port for each of the others. */
final class Homecoming {
  /** The lowest box in which a hunter is still worth leaving out. */
  private static final int USEFUL_BOX = 2;

  /** What is left of the appeal of a port that the troops aboard would overstack. */
  private static final double FULL = 0.2;

  private final Admiralty admiralty;
  private final Council council;
  private final Chart chart;

  /** The enemy as he lies now, which is what a way home has to pass. */
  private final Chart seen;

  private final Bases bases;
  private final List<Proposal> orders = new ArrayList<>();

  private Homecoming(Council council, boolean eve) {
    this.council = council;
    chart = Chart.nextTurn(council);
    seen = Chart.now(council);
    admiralty = Admiralty.of(council, chart);
    admiralty
        .postings()
        .prepareFor(Operation.read(council).stream().map(Operation::again).toList());
    if (eve) {
      Eve.foresee(admiralty);
    }
    bases = new Bases(admiralty);
  }

  static List<Proposal> plan(Council council) {
    return new Homecoming(council, Designs.supposeWar(council) != Designs.Stage.NONE).run();
  }

  private List<Proposal> run() {
    List<Unit> ships = council.offered();
    Board board = council.board();
    List<Unit> loaded = ships.stream().filter(it -> !board.cargo(it).isEmpty()).toList();
    List<Unit> rest = ships.stream().filter(it -> !loaded.contains(it)).toList();
    List<Unit> empty = rest.stream().filter(it -> it.has(Ships.TRANSPORT)).toList();
    List<Unit> hunters =
        rest.stream()
            .filter(it -> !it.has(Ships.TRANSPORT) && !it.has(Ships.CONVOY) && !stays(it))
            .toList();
    Destinations destinations = admiralty.destinations();
    Map<Unit, Integer> calls = new HashMap<>();
    if (!empty.isEmpty()) {
      Ferries ferries = new Ferries(admiralty);
      calls.putAll(ferries.match(empty, ferries.callsFor(ferries.passengers())));
    }
    loaded.forEach(ship -> deliver(ship, destinations));
    empty.forEach(ship -> collect(ship, calls.getOrDefault(ship, HexGrid.NONE), destinations));
    Fleet.grouped(hunters, it -> List.of(it.location().seaArea(), it.has(Ships.SUBMARINE)))
        .forEach(this::rebase);
    return orders;
  }

  /**
   * Submarines stay while they can still find convoys, and escorts while they have any to guard.
   */
  private boolean stays(Unit ship) {
    int box = council.state().query(Navigation.STAYING_BOX, ship, ship.location().box() - 1);
    SeaArea area = chart.areaOf(ship).orElseThrow();
    if (box < 0) {
      return false;
    } else if (ship.has(Ships.SUBMARINE)) {
      return chart.theirs(area).convoys > 0 && (box >= USEFUL_BOX || box == ship.location().box());
    }
    return box == 0 && ship.location().box() == 0 && chart.ours(area).convoys > 0;
  }

  private void deliver(Unit ship, Destinations destinations) {
    Unit cargo = council.board().cargo(ship).get(0);
    Optional<Destinations.Destination> goal = destinations.best(cargo, ship.location());
    goal.ifPresent(it -> admiralty.postings().promise(cargo, it.hex()));
    int hex = goal.map(Destinations.Destination::hex).orElse(HexGrid.NONE);
    send(
        List.of(ship),
        port ->
            nearness(ship, port, hex, destinations)
                * (port == hex ? 2 : Math.sqrt(bases.safety(port)))
                * (hasRoom(port, cargo) ? 1 : FULL),
        port ->
            port == hex
                ? cargo.name() + " is needed at " + admiralty.name(hex) + "."
                : "The best port in reach for " + cargo.name() + ".");
  }

  private boolean hasRoom(int port, Unit cargo) {
    return !cargo.isLand() || Stacking.of(council.state()).hasRoom(port, List.of(cargo));
  }

  private void collect(Unit ship, int call, Destinations destinations) {
    send(
        List.of(ship),
        port -> nearness(ship, port, call, destinations) * bases.safety(port),
        port ->
            call < 0 ? "A safe port to wait in." : "Troops wait at " + admiralty.name(call) + ".");
  }

  /** A ship with no goal stays near where it is. */
  private double nearness(Unit ship, int port, int goal, Destinations destinations) {
    return goal < 0
        ? Coasts.of(council.state()).relevance(port)
            * Math.pow(Destinations.DISTANCE, destinations.steps(ship.location(), port))
        : 1.0 / (1 + destinations.steps(Location.at(port), goal));
  }

  private void rebase(List<Unit> ships) {
    double[] pull = bases.pull(ships);
    boolean sent =
        send(
            ships,
            port -> bases.appeal(port, pull),
            port -> admiralty.name(port) + " is the best base for the next turn's work.");
    if (!sent && ships.size() > 1) {
      rebase(ships.subList(0, ships.size() / 2));
      rebase(ships.subList(ships.size() / 2, ships.size()));
    }
  }

  /** Sends ships to the port with the most appeal, on the what-if too, since ports fill up. */
  private boolean send(
      List<Unit> ships, IntToDoubleFunction appeal, Function<Integer, String> why) {
    Navigation navigation = Navigation.of(council.state());
    double might = Ratings.might(ships);
    boolean dives = ships.get(0).has(Ships.SUBMARINE);
    council.desk().spend(300);
    Course chosen = null;
    double most = 0;
    for (Course course : navigation.courses(ships)) {
      double gross =
          course.end().hex() < 0
              ? 0
              : appeal.applyAsDouble(course.end().hex()) * (1 - 0.01 * course.cost());
      double net = gross <= most || dives ? gross : gross * (1 - seen.peril(course.route(), might));
      if (net > most) {
        most = net;
        chosen = course;
      }
    }
    Optional<Course> best = Optional.ofNullable(chosen);
    best.ifPresent(
        course -> {
          orders.add(admiralty.fleet().send(ships, course, why.apply(course.end().hex())));
          navigation.place(council.state(), ships, course);
        });
    return best.isPresent();
  }
}
