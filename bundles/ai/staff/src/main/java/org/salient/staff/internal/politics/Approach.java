package org.salient.staff.internal.politics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.salient.ai.Proposal;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.land.Movement;
import org.salient.model.land.Reach;
import org.salient.model.land.Supply;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.kit.Errands;
import org.salient.staff.internal.kit.Ways;

/** The marches and trains that bring the units of a {@link Staging} to their posts. */
final class Approach {
  /** A unit goes by rail if it is more than so many impulses' march from its post. */
  private static final int LONG_MARCH = 3;

  private static final int TRAINS = 3;
  private static final long WORK_PER_REACH = 100;

  private final Council council;
  private final Staging staging;
  private final Map<Integer, Ways> ways = new HashMap<>();

  private Approach(Council council) {
    this.council = council;
    staging = new Staging(council, Errands.of(council));
  }

  static List<Proposal> marches(Council council) {
    return new Approach(council).orders(false);
  }

  static List<Proposal> trains(Council council) {
    return new Approach(council).orders(true);
  }

  /** Each move is made on the what-if state, so that the next one finds the room that is left. */
  private List<Proposal> orders(boolean rail) {
    Movement movement = Movement.of(council.state());
    int left =
        Impulse.of(council.state())
            .left(council.power(), rail ? Impulse.RAIL_MOVES : Impulse.LAND_MOVES);
    List<Unit> units = new ArrayList<>(staging.postings().keySet());
    units.retainAll(council.offered());
    units.removeIf(unit -> !staging.isUnderWay(unit) || (rail && !isFar(unit)));
    if (left < units.size()) {
      units.sort(Comparator.comparingInt(Unit::strength).reversed());
    }
    List<Proposal> orders = new ArrayList<>();
    for (Unit unit : units) {
      if (orders.size() < (rail ? Math.min(left, TRAINS) : left)) {
        Optional<Integer> hex =
            next(unit, rail ? movement.railReach(unit) : movement.reach(List.of(unit)), rail);
        if (hex.isPresent()) {
          orders.add(Proposal.of(council.send(List.of(unit), hex.get()), reason(unit)));
          Units.move(council.state(), unit, hex.get());
        }
      }
    }
    return orders;
  }

  private Staging.Posting posting(Unit unit) {
    return Objects.requireNonNull(staging.postings().get(unit));
  }

  private boolean isFar(Unit unit) {
    return council.map().distance(unit.hex(), posting(unit).post()) > LONG_MARCH * unit.move();
  }

  private Optional<Integer> next(Unit unit, Reach reach, boolean rail) {
    council.desk().spend(WORK_PER_REACH);
    Staging.Posting posting = posting(unit);
    Ways way = ways.computeIfAbsent(posting.post(), post -> new Ways(council, List.of(post)));
    int now = way.to(unit.hex());
    Supply supply = Supply.of(council.state());
    boolean supplied = supply.isSupplied(unit);
    return IntStream.of(reach.hexes())
        .filter(hex -> way.to(hex) < (rail ? now / 2 : now))
        .boxed()
        .sorted(
            Comparator.comparingInt(
                hex ->
                    Math.abs(way.to(hex) - posting.slack())
                        + (!rail && reach.spends(hex) ? unit.move() : 0)))
        .filter(hex -> !supplied || supply.canTrace(unit, hex))
        .findFirst();
  }

  private String reason(Unit unit) {
    Policy.Aim aim = posting(unit).aim();
    return (aim.guard() ? "Guards the border with " : "Gathers for a war on ") + aim.name() + ".";
  }
}
