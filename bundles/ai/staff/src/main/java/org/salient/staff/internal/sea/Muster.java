package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.salient.ai.Proposal;
import org.salient.api.data.Data;
import org.salient.model.Location;
import org.salient.model.Unit;
import org.salient.model.land.Movement;
import org.salient.model.land.Reach;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.front.Aims;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.kit.Guards;

/**
 * Marches troops that have no war on their own land to the ports that need them or can ship them.
 */
final class Muster {
  /** What a march gains of the worth of the posting that it leads to. */
  private static final double SHARE = 0.3;

  /** No march is longer than this many hexes. */
  private static final int FURTHEST = 40;

  /** What each hex of a march leaves of its worth. */
  private static final double DISTANCE = 0.97;

  /** A unit that marches no further than this still serves the front that it is on. */
  private static final int SAME_FRONT = 5;

  private final Admiralty admiralty;
  private final Council council;

  /** A unit, the port that it should go to, and why. */
  record March(Unit unit, int port, double gain, String reason) {}

  Muster(Admiralty admiralty) {
    this.admiralty = admiralty;
    council = admiralty.council();
  }

  /** The marches that are worth making, the best first. */
  List<March> plan(Aims aims) {
    Map<Unit, Integer> guards = Guards.of(council);
    List<March> marches = new ArrayList<>();
    guards.forEach((unit, post) -> toPost(unit, post).ifPresent(marches::add));
    List<Unit> idle =
        council.army().stream()
            .filter(unit -> !unit.isSpent() && unit.move() > 0 && aims.of(unit).isEmpty())
            .filter(unit -> !aims.staging().has(unit) && !guards.containsKey(unit))
            .toList();
    if (idle.isEmpty()) {
      return marches;
    }
    Destinations destinations = new Destinations(admiralty);
    List<Place> ports =
        Coasts.of(council.state()).ports().stream()
            .filter(port -> admiralty.postings().isOurs(port.hex()))
            .toList();
    for (Unit unit : idle) {
      ports.stream()
          .filter(port -> Coasts.of(council.state()).within(unit.hex(), port.hex(), FURTHEST))
          .flatMap(port -> march(unit, port, destinations).stream())
          .max(Comparator.comparingDouble(March::gain))
          .ifPresent(
              march -> {
                if (march.port() != unit.hex()) {
                  admiralty.postings().promise(unit, march.port());
                  marches.add(march);
                }
              });
    }
    marches.sort(Comparator.comparingDouble(March::gain).reversed());
    return marches;
  }

  private Optional<March> toPost(Unit guard, int post) {
    String reason = "Marches to " + admiralty.name(post) + " to guard it against a landing.";
    return guard.hex() == post || guard.isSpent()
        ? Optional.empty()
        : Optional.of(new March(guard, post, Worth.of(guard), reason));
  }

  /** The march to a port, if it gains anything. For a unit's own port, the gain of staying. */
  private Optional<March> march(Unit unit, Place port, Destinations destinations) {
    Postings postings = admiralty.postings();
    int hex = port.hex();
    int gap = council.map().distance(unit.hex(), hex);
    council.desk().spend(3);
    double stay = postings.want(unit, hex);
    double sail = gap == 0 || isEmbarkation(port, unit) ? passage(unit, hex, destinations) : 0;
    double worth = Math.max(stay, sail) * Math.pow(DISTANCE, gap);
    if (gap == 0) {
      return Optional.of(new March(unit, hex, SHARE * (Destinations.INERTIA * worth - stay), ""));
    }
    double gain = worth - Destinations.INERTIA * postings.want(unit, unit.hex());
    if (gap <= SAME_FRONT && !postings.isBase(unit.hex())) {
      double guarding = Destinations.INERTIA * postings.garrison(unit, unit.hex());
      gain = Math.max(gain, postings.garrison(unit, hex) - guarding);
    }
    String purpose =
        sail > stay
            ? " to take ship."
            : postings.isBase(hex)
                ? ", where an invasion gathers."
                : " to guard it against a landing.";
    return gain >= 1 && postings.admits(hex, unit)
        ? Optional.of(new March(unit, hex, SHARE * gain, "Marches to " + port.name() + purpose))
        : Optional.empty();
  }

  /** What a unit in a port is worth for where it could be shipped, more so if a ship is there. */
  private double passage(Unit unit, int port, Destinations destinations) {
    return unit.isMinor()
        ? 0
        : destinations
            .best(unit, Location.at(port))
            .map(it -> it.worth() * (hasTransport(port) ? 0.8 : 0.5))
            .orElse(0.0);
  }

  /** A unit that is on a coast moves only to where a transport lies. */
  private boolean isEmbarkation(Place port, Unit unit) {
    return hasTransport(port.hex())
        || (port.isMajorPort() && council.map().seaAreas(unit.hex()).isEmpty());
  }

  private boolean hasTransport(int port) {
    return council.board().unitsAt(port).stream()
        .anyMatch(ship -> ship.has(Ships.TRANSPORT) && ship.power().equals(council.power()));
  }

  /** Keeps the marches, as they were planned for the choice of action, for the steps to come. */
  static void book(Council council, List<March> marches) {
    HexGrid grid = council.map().grid();
    List<Data> notes =
        marches.stream()
            .map(it -> Data.list(it.unit().id(), grid.name(it.port()), it.reason()))
            .toList();
    council.desk().setNote(key(council), notes.isEmpty() ? null : notes);
  }

  private static List<March> booked(Council council) {
    return council.desk().note(key(council)).asList().stream()
        .flatMap(
            note ->
                council.board().find(note.get(0).asText()).filter(unit -> unit.hex() >= 0).stream()
                    .map(
                        unit ->
                            new March(
                                unit, council.hex(note.get(1).asText()), 0, note.get(2).asText())))
        .toList();
  }

  private static String key(Council council) {
    return "marches/" + council.power().id();
  }

  /** The land moves of the marches: as far towards each port as its unit can go and stay ready. */
  static List<Proposal> moves(Council council) {
    return orders(council, false);
  }

  /** The rail moves of the marches that would take long on foot. */
  static List<Proposal> railMoves(Council council) {
    return orders(council, true);
  }

  private static List<Proposal> orders(Council council, boolean rail) {

    Movement movement = Movement.of(council.state());
    WorldMap map = council.map();
    List<Proposal> orders = new ArrayList<>();
    for (March march : booked(council)) {
      Unit unit = march.unit();
      int gap = map.distance(unit.hex(), march.port());
      if (movement.canMove(unit) && (!rail || gap > 3 * unit.move())) {
        council.desk().spend(100);
        Reach reach = rail ? movement.railReach(unit) : movement.reach(List.of(unit));
        IntStream.of(reach.hexes())
            .filter(
                hex ->
                    map.distance(hex, march.port()) < (rail ? gap / 2 : gap)
                        && (rail || !reach.spends(hex) || hex == march.port()))
            .boxed()
            .min(Comparator.comparingInt(hex -> map.distance(hex, march.port())))
            .ifPresent(
                hex -> orders.add(Proposal.of(council.send(List.of(unit), hex), march.reason())));
      }
    }
    return orders;
  }
}
