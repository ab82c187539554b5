package org.salient.staff.internal.turn;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.salient.ai.Proposal;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Option;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.Weather;
import org.salient.staff.internal.air.AirProspects;
import org.salient.staff.internal.front.Aims;
import org.salient.staff.internal.front.Allocation;
import org.salient.staff.internal.front.Stalemate;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.kit.Sketch;
import org.salient.staff.internal.sea.CoastGuard;
import org.salient.staff.internal.sea.SeaProspects;

/**
 * The choice of action. Each is scored by the sum of what the army, the fleet and the air force
 * would gain within its limits, all in points of {@link Worth}.
 */
final class Actions {
  /** Passing is what is left when no action gains anything. */
  private static final double IDLE = 1;

  /** The share of the army that is still ready when the weaker side starts to hurry the turn on. */
  private static final double EXHAUSTED = 0.15;

  /** The share of a unit's use that the weather leaves. */
  private static final Map<String, Double> WEATHER =
      Map.of(Weather.RAIN, 0.6, Weather.SNOW, 0.5, Weather.STORM, 0.25, Weather.BLIZZARD, 0.2);

  /** How much more the fleet's errands count for each impulse that they have been put off. */
  private static final double IMPATIENCE = 0.4;

  private static final int LONGEST_WAIT = 8;

  private final Council council;
  private final double[] army;
  private final SeaProspects sea;
  private final AirProspects air;
  private final int waited;

  /** What an action would gain with each arm. */
  private record Gains(String action, double army, double landings, double fleet, double air) {
    double total() {
      return army + landings + fleet + air;
    }

    String reason() {
      if (air > total() / 2) {
        return "The bombers have the most to gain.";
      } else if (landings > army && landings > fleet) {
        return "Troops are waiting to land, or to march to the ports.";
      } else if (Math.min(army, fleet) > total() / 10) {
        return "A few moves of each arm gain the most.";
      }
      return fleet > army ? "The fleet has the most to gain." : "The army has the most to do.";
    }
  }

  private Actions(Council council) {
    this.council = council;
    CoastGuard.review(council);
    Stalemate.review(council);
    Allocation.review(council);
    Aims aims = new Aims(council);
    Weather weather = Weather.of(council.state());
    army =
        ready(council).stream()
            .filter(unit -> aims.isActive(unit) || aims.staging().isUnderWay(unit))
            .mapToDouble(unit -> Worth.of(unit) * WEATHER.getOrDefault(weather.at(unit.hex()), 1.0))
            .sorted()
            .toArray();
    sea = SeaProspects.of(council, aims, swiftMoves(council));
    Sketch sketch = new Sketch();
    aims.draw(sketch);
    sea.draw(sketch);
    sketch.show(council, "objectives");
    air = new AirProspects(council);
    waited = council.desk().note(waitKey()).asInt(0);
  }

  static Optional<Proposal> best(Council council) {
    return new Actions(council).choose();
  }

  private Optional<Proposal> choose() {
    Optional<Gains> best =
        council.decision().form().options().stream()
            .map(this::gains)
            .max(Comparator.comparingDouble(Gains::total));
    best.flatMap(
            it ->
                council.decision().form().options().stream()
                    .filter(option -> option.id().equals(it.action()))
                    .findAny())
        .ifPresent(action -> sea.commit(limit(action, Impulse.NAVAL_MOVES)));
    boolean putOff =
        sea.sailing(Impulse.UNLIMITED) > 0 && best.filter(it -> it.fleet() > 0).isEmpty();
    council.desk().setNote(waitKey(), putOff ? Math.min(LONGEST_WAIT, waited + 1) : null);
    return best.map(it -> Proposal.of(Answer.one(it.action()), it.reason()).scored(it.total()));
  }

  private String waitKey() {
    return "fleet-waiting/" + council.power().id();
  }

  private Gains gains(Option action) {
    int moves = limit(action, Impulse.LAND_MOVES);
    return new Gains(
        action.id(),
        Arrays.stream(army, Math.max(0, army.length - moves), army.length).sum(),
        sea.ashore(moves, limit(action, Impulse.LAND_ATTACKS)),
        sea.sailing(limit(action, Impulse.NAVAL_MOVES)) * (1 + IMPATIENCE * waited),
        air.flying(limit(action, Impulse.AIR_MISSIONS)));
  }

  /** The most naval moves that an action allows together with an attack. */
  private static int swiftMoves(Council council) {
    return council.decision().form().options().stream()
        .filter(action -> limit(action, Impulse.LAND_ATTACKS) > 0)
        .mapToInt(action -> limit(action, Impulse.NAVAL_MOVES))
        .filter(moves -> moves != Impulse.UNLIMITED)
        .max()
        .orElse(0);
  }

  private static int limit(Option action, String limit) {
    Data allowed = action.details().get("limits").get(limit);
    return allowed.kind() == Data.Kind.TEXT ? Impulse.UNLIMITED : allowed.asInt(0);
  }

  private static List<Unit> ready(Council council) {
    return council.army().stream().filter(unit -> !unit.isSpent()).toList();
  }

  static Optional<Proposal> pass(Council council) {
    Answer pass = Answer.one(Impulse.PASS);
    double all = Worth.of(council.army());
    if (Impulse.of(council.state()).endChance() > 0
        && Worth.of(ready(council)) < EXHAUSTED * all
        && new Aims(council).balance(council.army().get(0).hex()) < 1) {
      String reason = "The army is spent, and the sooner the turn ends the better.";
      return Optional.of(Proposal.of(pass, reason).scored(EXHAUSTED * all));
    }
    return Optional.of(Proposal.of(pass, "No unit has anything to do.").scored(IDLE));
  }
}
