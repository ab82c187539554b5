package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.salient.model.Unit;
import org.salient.model.air.Air;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/** Where the troops gather for the invasions in hand, and what one more is worth there. */
final class Camps {
  /** The share of half a landing force's strength that a corps needs to be picked for it. */
  private static final double FIT = 0.8;

  /** The share of the worth of an invasion that each corps of its army has, and each aircraft. */
  private static final double CORPS = 0.6;

  private static final double AIRCRAFT = 0.15;

  /** Troops gather until they have this many times the strength that is needed, or an army more. */
  private static final double AMPLE = 2;

  /** What is left of the worth of troops that cannot be in the first wave from where they are. */
  private static final double INLAND = 0.7;

  /** What an ally's troops count for, since he has plans of his own. */
  private static final double ALLY = 0.5;

  private static final int MOST_HQS = 2;

  private final Council council;
  private final Coasts coasts;
  private final Postings postings;
  private final List<Operation> gathering;
  private final Map<Operation, Double> gathered = new HashMap<>();

  Camps(Council council, Postings postings, List<Operation> operations) {
    this.council = council;
    this.postings = postings;
    coasts = Coasts.of(council.state());
    gathering = operations.stream().filter(Operation::isGathering).toList();
  }

  /** Notes that a unit is on its way to a hex. */
  void promise(Unit unit, int hex) {
    for (Operation operation : gathering) {
      if (belongs(unit, operation.isGreat())
          && isIn(hex, operation)
          && !isIn(unit.hex(), operation)) {
        gathered.put(operation, gathered(operation) + unit.strength());
      }
    }
  }

  /** What a unit is worth in a hex for any of the invasions. */
  double want(Unit unit, int hex) {
    double most = 0;
    for (Operation operation : gathering) {
      most = Math.max(most, want(unit, hex, operation));
    }
    return most;
  }

  /** What a unit is worth where it stands, to the invasions that gather for other targets. */
  double claim(Unit unit, int target) {
    double most = 0;
    for (Operation operation : gathering) {
      if (!coasts.within(operation.target(), target, operation.isGreat() ? Coasts.HINTERLAND : 1)) {
        most = Math.max(most, want(unit, unit.hex(), operation));
      }
    }
    return most;
  }

  private double want(Unit unit, int hex, Operation operation) {
    boolean first = operation.base() == hex && Ratings.isAssaultTroop(unit);
    return Math.max(
        isIn(hex, operation) ? inArmy(unit, hex, operation) : 0,
        first ? inFirstWave(unit, operation) : 0);
  }

  private double inFirstWave(Unit unit, Operation operation) {
    List<Unit> party = postings.with(operation.base(), unit);
    party.removeIf(other -> !Ratings.isAssaultTroop(other));
    double there = party.stream().mapToDouble(Ratings::punch).sum();
    double share = Math.min(1, 2 * Ratings.punch(unit) / operation.punch());
    // One loss ends a lone unit's landing, and a weak corps would take a strong one's room.
    boolean wanted = there < operation.punch() || party.size() < 2;
    return wanted && (unit.isDivision() || share >= FIT) ? FIT * operation.worth() * share : 0;
  }

  private double inArmy(Unit unit, int hex, Operation operation) {
    if (!unit.isLand()) {
      boolean useful = !unit.has(Air.TRANSPORTER) && operation.isGreat();
      return useful ? AIRCRAFT * operation.worth() : 0;
    }
    double others = gathered(operation) - (isIn(unit.hex(), operation) ? unit.strength() : 0);
    if (!belongs(unit, operation.isGreat())
        || others >= Math.min(AMPLE * operation.army(), operation.army() + Operation.GREAT)) {
      return 0;
    }
    if (Worth.isHq(unit) && !isIn(unit.hex(), operation) && hqs(operation) >= MOST_HQS) {
      return 0;
    }
    double use = Math.min(1.3, unit.strength() / Postings.CORPS);
    boolean first = Ratings.isAssaultTroop(unit) && facesTheBeach(hex, operation);
    return CORPS * operation.worth() * use * (first ? 1 : INLAND);
  }

  private long hqs(Operation operation) {
    return postings.unengaged().stream()
        .filter(
            it -> it.power().equals(council.power()) && Worth.isHq(it) && isIn(it.hex(), operation))
        .count();
  }

  /** Only a second front has work for the armour and the HQs that cannot storm a beach. */
  private static boolean belongs(Unit unit, boolean great) {
    return Ratings.isFieldTroop(unit) && (great || Ratings.isAssaultTroop(unit));
  }

  private boolean facesTheBeach(int hex, Operation operation) {
    return !Collections.disjoint(
        council.map().seaAreas(hex), council.map().seaAreas(operation.beach()));
  }

  /** An army's camp is the hinterland of its base. */
  private boolean isIn(int hex, Operation operation) {
    return operation.army() > 0
        && hex >= 0
        && coasts.within(hex, operation.base(), Coasts.HINTERLAND);
  }

  private double gathered(Operation operation) {
    return gathered.computeIfAbsent(
        operation, key -> around(operation.base(), operation.isGreat()));
  }

  /** The strength that is free for an invasion around a port. */
  double around(int base, boolean great) {
    double sum = 0;
    for (Unit unit : postings.unengaged()) {
      if (coasts.within(unit.hex(), base, Coasts.HINTERLAND) && belongs(unit, great)) {
        sum += unit.strength() * (unit.power().equals(council.power()) ? 1 : great ? ALLY : 0);
      }
    }
    return sum;
  }

  /** The hexes of the camps, other than ports, that lie on the same sea as the beach. */
  List<Integer> shores() {
    return gathering.stream()
        .filter(operation -> operation.army() > 0)
        .flatMap(
            operation ->
                council.map().seaAreas(operation.beach()).stream()
                    .flatMap(area -> IntStream.of(area.coast()).boxed())
                    .filter(hex -> isIn(hex, operation)))
        .filter(hex -> postings.isOurs(hex) && !coasts.isPort(hex))
        .distinct()
        .toList();
  }

  /** The worth of the greatest invasion for which troops gather. */
  double greatest() {
    return gathering.stream().mapToDouble(Operation::worth).max().orElse(0);
  }

  /** Whether an invasion gathers in a hex. */
  boolean has(int hex) {
    return gathering.stream().anyMatch(it -> it.base() == hex || isIn(hex, it));
  }

  /** Whether troops in a hex can board from the coast, off the very sea of their beach. */
  boolean isOffshore(int hex) {
    return gathering.stream()
        .anyMatch(it -> (it.base() == hex || isIn(hex, it)) && facesTheBeach(hex, it));
  }

  /** The troops that wait for ships to take them to a beach. */
  List<Unit> waiting() {
    List<Unit> troops = new ArrayList<>();
    for (Operation operation : gathering) {
      boolean ripe = operation.army() > 0 && gathered(operation) >= operation.army() / 2;
      for (Unit unit : council.army()) {
        boolean inPlace =
            unit.hex() == operation.base()
                || (ripe
                    && isIn(unit.hex(), operation)
                    && Ratings.isFieldTroop(unit)
                    && facesTheBeach(unit.hex(), operation));
        if (inPlace && Ratings.isAssaultTroop(unit) && !troops.contains(unit)) {
          troops.add(unit);
        }
      }
    }
    return troops;
  }
}
