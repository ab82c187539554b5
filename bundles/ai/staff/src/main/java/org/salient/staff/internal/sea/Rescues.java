package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.salient.ai.Proposal;
import org.salient.model.Unit;
import org.salient.model.map.Place;
import org.salient.model.naval.Course;

/**
 * Rushes a guard straight into each objective of a campaign that stands empty within the enemy's
 * reach. Troops that are fetched from another coast would come too late.
 */
final class Rescues {
  /** A rescue must gain this much to come before the invasions. */
  private static final double URGENT = 12;

  /** The share of its worth that a marine loses as a guard, since the landings will miss it. */
  private static final double WASTED = 0.2;

  private final Admiralty admiralty;
  private final Postings postings;

  private record Rescue(Unit ship, Unit guard, Course course, double gain) {}

  Rescues(Admiralty admiralty) {
    this.admiralty = admiralty;
    postings = admiralty.postings();
  }

  List<Voyage> plan() {
    List<Voyage> voyages = new ArrayList<>();
    List<Integer> bare = new ArrayList<>(barePorts());
    while (!bare.isEmpty()) {
      Rescue best =
          admiralty.fleet().lifters().stream()
              .flatMap(ship -> rescues(ship, bare))
              .max(Comparator.comparingDouble(Rescue::gain))
              .orElse(null);
      if (best == null || best.gain() < URGENT) {
        break;
      }
      bare.remove(Integer.valueOf(best.course().end().hex()));
      voyages.add(sail(best));
    }
    return voyages;
  }

  private List<Integer> barePorts() {
    Coasts coasts = Coasts.of(admiralty.council().state());
    return coasts.ports().stream()
        .map(Place::hex)
        .filter(hex -> coasts.isDecisive(hex) && postings.isOurs(hex))
        .filter(hex -> admiralty.board().unitsAt(hex).stream().noneMatch(Unit::isLand))
        .toList();
  }

  private Stream<Rescue> rescues(Unit ship, List<Integer> bare) {
    Fleet fleet = admiralty.fleet();
    return admiralty.board().unitsAt(ship.hex()).stream()
        .filter(it -> it.isLand() && it.power().equals(ship.power()) && !it.isSpent())
        .filter(it -> !fleet.isBooked(it) && fleet.takes(ship, List.of(it)))
        .flatMap(
            guard ->
                fleet.ports(ship).stream()
                    .filter(course -> bare.contains(course.end().hex()))
                    .map(course -> new Rescue(ship, guard, course, gain(ship, guard, course))));
  }

  private double gain(Unit ship, Unit guard, Course course) {
    double use =
        postings.garrison(guard, course.end().hex()) * (guard.has("marine") ? 1 - WASTED : 1);
    double stake = use + Ratings.worth(admiralty.board(), List.of(ship, guard));
    return use
        - postings.need(guard, guard.hex())
        - Invasions.SUNK * admiralty.chart().peril(course.route(), 0) * stake;
  }

  private Voyage sail(Rescue rescue) {
    int port = rescue.course().end().hex();
    postings.promise(rescue.guard(), port);
    String reason =
        "Rushes " + rescue.guard().name() + " to " + admiralty.name(port) + ", which has no guard.";
    Proposal order =
        admiralty.fleet().send(List.of(rescue.ship(), rescue.guard()), rescue.course(), reason);
    return new Voyage(List.of(order), rescue.gain());
  }
}
