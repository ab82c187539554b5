package org.salient.baseline.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.salient.api.ai.Desk;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.UnitKind;
import org.salient.model.economy.Production;
import org.salient.model.naval.ConvoyChain;
import org.salient.model.naval.Ships;

/** Replaces lost convoys, repairs, and splits the rest between the services in fixed shares. */
final class GreedyBuilds {
  private static final Map<UnitKind, Double> SHARES =
      Map.of(UnitKind.LAND, 0.6, UnitKind.AIR, 0.25, UnitKind.NAVAL, 0.15);

  /** Each this many land units want an HQ. */
  private static final int UNITS_PER_HQ = 12;

  private static final double ADVISED_SHARE = 0.7;
  private static final long WORK_FOR_CHAINS = 20_000;

  private final Decision decision;
  private final Desk desk;
  private final Board board;
  private final Power power;
  private final List<Unit> forces;

  GreedyBuilds(Decision decision, Desk desk) {
    this.decision = decision;
    this.desk = desk;
    board = Board.of(desk.state());
    power = board.powers().get(decision.details().get("power").asText());
    forces = board.units(power).stream().filter(it -> it.isOnMap() || isComing(it)).toList();
  }

  Optional<Answer> next() {
    List<Option> offers =
        decision.form().options().stream().filter(it -> it.details().has("type")).toList();
    return first(offers, "It is cheaper to repair than to build.", this::isRepair)
        .or(() -> first(offers, "The army is short of HQs.", this::isWantedHq))
        .or(() -> first(offers, "The convoy chains are short of points.", this::isWantedConvoy))
        .or(this::advised)
        .or(() -> forces(offers));
  }

  private Optional<Answer> advised() {
    return Production.of(desk.state())
        .advised(decision, ADVISED_SHARE)
        .map(offer -> buy(offer, "As the rules advise."));
  }

  private Optional<Answer> first(List<Option> offers, String reason, Predicate<Option> test) {
    return offers.stream().filter(test).findFirst().map(offer -> buy(offer, reason));
  }

  private Optional<Answer> forces(List<Option> offers) {
    return offers.stream()
        .filter(offer -> !sample(offer).has(Ships.CONVOY) && !sample(offer).has("hq"))
        .min(
            Comparator.comparingDouble((Option offer) -> glut(sample(offer).kind()))
                .thenComparingDouble(offer -> -value(offer)))
        .map(offer -> buy(offer, "The best value in the service that is behind its share."));
  }

  private Answer buy(Option offer, String reason) {
    desk.explain(reason);
    return Answer.one(offer.id());
  }

  private boolean isRepair(Option offer) {
    return offer.details().get("order").asText().equals("repair");
  }

  private boolean isWantedHq(Option offer) {
    return sample(offer).has("hq")
        && UNITS_PER_HQ * forces.stream().filter(it -> it.has("hq")).count()
            < forces.stream().filter(Unit::isLand).count();
  }

  /** It keeps at most two turns' income in the yards, or a blockade would starve the army. */
  private boolean isWantedConvoy(Option offer) {
    if (!sample(offer).has(Ships.CONVOY)
        || coming(UnitKind.NAVAL) > decision.details().get("income").asInt() * 2) {
      return false;
    }
    desk.spend(WORK_FOR_CHAINS);
    int wanted =
        desk.state().query(ConvoyChain.WANTED, power, List.of()).stream()
            .mapToInt(chain -> chain.areas().size() * chain.points())
            .sum();
    return forces.stream().filter(it -> it.has(Ships.CONVOY)).count() < wanted;
  }

  /** What a service has on its way for each turn of waiting, over its share. */
  private double glut(UnitKind kind) {
    double perTurn =
        forces.stream()
            .filter(it -> it.kind() == kind && isComing(it))
            .mapToDouble(it -> it.rating("cost") / Math.max(1.0, it.rating("turns")))
            .sum();
    return (1 + perTurn) / SHARES.getOrDefault(kind, 1.0);
  }

  private int coming(UnitKind kind) {
    return forces.stream()
        .filter(it -> it.kind() == kind && isComing(it))
        .mapToInt(it -> it.rating("cost"))
        .sum();
  }

  /** Fighting power for the money still to pay, less for a type that is on its way already. */
  private double value(Option offer) {
    Unit unit = sample(offer);
    double might =
        unit.strength() * (unit.isLand() ? unit.move() : 1)
            + unit.rating("air-to-air")
            + unit.rating("tactical")
            + 2 * (unit.rating(Ships.AIR_GROUP) + unit.rating(Ships.CAPACITY));
    long coming =
        forces.stream().filter(it -> it.type().equals(unit.type()) && isComing(it)).count();
    int cost = offer.details().get("cost").asInt() * offer.details().get("cycles").asInt(1);
    return might / Math.max(1, cost) / (1 + coming);
  }

  private Unit sample(Option offer) {
    return board.unit(offer.details().get("units").get(0).asText());
  }

  private static boolean isComing(Unit unit) {
    return unit.location().arrivalTurn() > 0;
  }
}
