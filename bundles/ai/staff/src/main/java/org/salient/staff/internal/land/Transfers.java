package org.salient.staff.internal.land;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.salient.ai.Proposal;
import org.salient.api.decision.Form;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.land.Movement;
import org.salient.model.land.Supply;
import org.salient.model.map.Place;
import org.salient.staff.internal.front.Aims;
import org.salient.staff.internal.front.Dials;
import org.salient.staff.internal.front.Front;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.kit.Errands.Errand;
import org.salient.staff.internal.kit.Errands.Purpose;
import org.salient.staff.internal.kit.Guards;

/** Sends units that can go almost anywhere, by rail or as reinforcements, where they are wanted. */
final class Transfers {
  private static final int SHORTLIST = 8;
  private static final int TRAVELLERS = 5;

  /** A unit arrives no further than this from the enemy, if it can. */
  private static final int NEAR_THE_FRONT = 6;

  /** A station this near to a place serves for its defence. */
  private static final int AT_HAND = 4;

  /** The points that the most wanted of the destinations gets for being so. */
  private static final double WANTED = 2;

  /** The impulses that one side has in a long turn. */
  private static final double OWN_IMPULSES = 4;

  /** The hexes that a unit marches in an impulse, one with another. */
  private static final int BRISK = 3;

  private static final double LEAST_GAIN = 0.5;
  private static final long WORK_PER_RAIL_NET = 1000;

  private final Council council;
  private final Aims aims;

  private record Posting(Unit unit, int hex, double gain, String reason) {}

  private Transfers(Council council) {
    this.council = council;
    aims = new Aims(council);
  }

  /** Places the land units that are to arrive, the strongest first. */
  static List<Proposal> reinforce(Council council) {
    List<Unit> units = council.offered().stream().filter(Unit::isLand).toList();
    List<Proposal> orders = new ArrayList<>();
    if (!units.isEmpty() && council.decision().form() instanceof Form.Assign form) {
      Transfers transfers = new Transfers(council);
      for (Unit unit : units.stream().sorted(Comparator.comparing(it -> -Worth.of(it))).toList()) {
        IntStream hexes =
            form.targets(council.state(), List.of(unit.id())).stream()
                .mapToInt(target -> council.hex(target.id()));
        transfers.best(unit, hexes).map(transfers::send).ifPresent(orders::add);
      }
    }
    return orders;
  }

  static List<Proposal> rail(Council council) {
    Transfers transfers = new Transfers(council);
    int trains = Impulse.of(council.state()).left(council.power(), Impulse.RAIL_MOVES);
    List<Proposal> orders = new ArrayList<>();
    for (Unit unit : transfers.travellers()) {
      if (orders.size() < trains) {
        transfers
            .journey(unit)
            .filter(posting -> posting.gain() > LEAST_GAIN)
            .map(transfers::send)
            .ifPresent(orders::add);
      }
    }
    return orders;
  }

  /** Gives the order, and carries it out on the what-if so that the next unit reckons with it. */
  private Proposal send(Posting posting) {
    Units.move(council.state(), posting.unit(), posting.hex());
    aims.assign(posting.unit());
    return Proposal.of(council.send(List.of(posting.unit()), posting.hex()), posting.reason());
  }

  /** The units with the most strength idle for the longest. Those for another front come first. */
  private List<Unit> travellers() {
    Set<Unit> guards = Guards.of(council).keySet();
    Map<Unit, Double> idle = new LinkedHashMap<>();
    for (Unit unit : council.offered()) {
      if (unit.isLand() && !aims.staging().has(unit) && !guards.contains(unit)) {
        int gap = Math.min(aims.enemyDistance(unit.hex()), 2 * NEAR_THE_FRONT + unit.move());
        boolean sent = aims.errand(unit).isPresent();
        if (gap > 1 && farPost(unit).isPresent()) {
          idle.put(unit, urgency(unit) * (sent ? 4 : 2) * NEAR_THE_FRONT);
        } else if (!sent && gap >= council.get(Dials.RAIL_DISTANCE)) {
          idle.put(unit, urgency(unit) * gap);
        }
      }
    }
    return idle.keySet().stream()
        .sorted(Comparator.<Unit, Double>comparing(idle::get).reversed())
        .limit(TRAVELLERS)
        .toList();
  }

  private static double urgency(Unit unit) {
    return Worth.of(unit) / Math.max(BRISK, unit.move());
  }

  /** The place that a unit is to defend, if that is on another part of the front. */
  private Optional<Place> farPost(Unit unit) {
    boolean needed =
        aims.errand(unit)
            .map(it -> it.purpose() == Purpose.REINFORCE || it.purpose() == Purpose.GUARD)
            .orElse(!Worth.isHq(unit));
    return aims.of(unit)
        .filter(aim -> needed && !aim.offensive())
        .map(Aims.Aim::place)
        .filter(place -> council.map().distance(unit.hex(), place.hex()) > NEAR_THE_FRONT);
  }

  /** A unit arrives spent, so the train must beat what it could march in the rest of the turn. */
  private Optional<Posting> journey(Unit unit) {
    council.desk().spend(WORK_PER_RAIL_NET);
    IntStream stations = IntStream.of(Movement.of(council.state()).railReach(unit).hexes());
    Optional<Errand> errand = aims.errand(unit);
    if (errand.isPresent() || aims.enemyDistance(unit.hex()) < council.get(Dials.RAIL_DISTANCE)) {
      Place post = farPost(unit).orElseThrow();
      String reason =
          errand.map(Errand::reason).orElse("Goes to the defence of " + post.name() + ".");
      int near =
          errand.isPresent()
              ? Math.max(AT_HAND, council.map().distance(unit.hex(), post.hex()) / 3)
              : AT_HAND;
      return best(unit, stations.filter(hex -> council.map().distance(hex, post.hex()) <= near))
          .map(it -> new Posting(unit, it.hex(), it.gain(), reason));
    }
    double march = Math.min(unit.move(), BRISK) * OWN_IMPULSES * council.turnLeft();
    double saved = Math.min(aims.enemyDistance(unit.hex()) - 2 - march, NEAR_THE_FRONT);
    double haste = council.get(Dials.ADVANCE) * Worth.of(unit) * saved;
    String reason = "Too far from the front to march there.";
    return best(unit, stations.filter(hex -> aims.enemyDistance(hex) <= NEAR_THE_FRONT))
        .map(it -> new Posting(unit, it.hex(), it.gain() + haste, reason));
  }

  private Optional<Posting> best(Unit unit, IntStream hexes) {
    Map<Integer, Double> wants = new LinkedHashMap<>();
    hexes.forEach(hex -> wants.put(hex, aims.want(hex) / (2 + aims.enemyDistance(hex))));
    council.desk().spend(2L * wants.size());
    List<Integer> shortlist =
        wants.keySet().stream()
            .sorted(Comparator.<Integer, Double>comparing(wants::get).reversed())
            .filter(hex -> Supply.of(council.state()).canTrace(unit, hex))
            .limit(SHORTLIST)
            .toList();
    if (shortlist.isEmpty()) {
      return Optional.empty();
    }
    Front front = new Front(council, aims, shortlist);
    double most = Math.max(Double.MIN_NORMAL, wants.getOrDefault(shortlist.get(0), 0.0));
    return shortlist.stream()
        .map(
            hex -> {
              double gain = front.gainOfArrival(unit, front.sector().cell(hex));
              gain += WANTED * wants.getOrDefault(hex, 0.0) / most;
              return new Posting(unit, hex, gain, "Arrives where it helps the front most.");
            })
        .max(Comparator.comparingDouble(Posting::gain));
  }
}
