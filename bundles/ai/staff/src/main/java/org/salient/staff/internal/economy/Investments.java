package org.salient.staff.internal.economy;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.salient.ai.Dial;
import org.salient.ai.Proposal;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Option;
import org.salient.model.Unit;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Item;
import org.salient.model.economy.Production;
import org.salient.model.naval.Convoys;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.kit.Council;

/** Purchases that raise production or keep it up. They come before forces. */
final class Investments {
  static final Dial CONVOY_RESERVE =
      Dial.of(
          "convoy-reserve",
          1.2,
          "The convoy points that it wants for each one that its chains need.");
  static final Dial CONVOY_BUDGET =
      Dial.of(
          "convoy-budget",
          0.35,
          "The greatest share of a turn's build points that goes on convoys.");
  static final Dial PAYBACK =
      Dial.of(
          "payback",
          2,
          "How many times a plant or factory must earn its cost before the game ends.");
  static final Dial ADVISED_BUDGET =
      Dial.of(
          "advised-budget",
          0.7,
          "The share of a turn's build points within which it buys what optional rules advise.");

  private static final double ADVISED_SCORE = Proposal.ROUTINE + 5;
  private static final double CONVOY_SCORE = Proposal.ROUTINE + 10;
  private static final double INDUSTRY_SCORE = Proposal.ROUTINE + 20;

  private Investments() {}

  /** What a module asks for, since the staff cannot weigh a thing that it has never heard of. */
  static Optional<Proposal> advised(Council council) {
    return Production.of(council.state())
        .advised(council.decision(), council.get(ADVISED_BUDGET))
        .map(
            it ->
                Proposal.of(
                        Answer.one(it.id()),
                        it.details().get("name").asText() + ": as the rules advise.")
                    .scored(ADVISED_SCORE));
  }

  /** A convoy point of the sort that is furthest short of what the chains need. */
  static Optional<Proposal> convoy(Council council) {
    List<Unit> fleet =
        council.board().units(council.power()).stream()
            .filter(
                unit ->
                    unit.has(Ships.CONVOY) && (unit.isOnMap() || unit.location().arrivalTurn() > 0))
            .toList();
    return council.decision().form().options().stream()
        .filter(option -> shortfall(council, option, fleet) > 0)
        .max(Comparator.comparingDouble(option -> shortfall(council, option, fleet)))
        .map(
            it ->
                Proposal.of(Answer.one(it.id()), "The convoy chains are short of points.")
                    .scored(CONVOY_SCORE));
  }

  private static double shortfall(Council council, Option option, List<Unit> fleet) {
    Data offer = option.details();
    Optional<Unit> sample =
        offer.get("units").asTexts().stream().findFirst().map(council.board()::unit);
    if (sample.isEmpty() || !sample.get().has(Ships.CONVOY)) {
      return 0;
    }
    Survey survey = Survey.of(council);
    int due = council.state().turn() + offer.get("turns").asInt();
    long bought = fleet.stream().filter(unit -> unit.location().arrivalTurn() == due).count();
    if (bought * offer.get("cost").asInt() >= survey.income() * council.get(CONVOY_BUDGET)) {
      return 0;
    }
    Convoys convoys = Convoys.of(council.state());
    List<String> freight = convoys.freight(sample.get());
    return survey.convoys(freight) * council.get(CONVOY_RESERVE)
        - fleet.stream().filter(unit -> convoys.freight(unit).equals(freight)).count();
  }

  /**
   * At most one project in a turn: oil if fuel or resources are short, a factory if they are spare.
   */
  static Optional<Proposal> industry(Council council) {
    List<Option> projects =
        council.decision().form().options().stream()
            .filter(it -> it.details().has("yields"))
            .toList();
    if (projects.isEmpty()
        || council.decision().details().get("points").asInt()
            < council.decision().details().get("income").asInt()) {
      return Optional.empty();
    }
    return projects.stream()
        .sorted(Comparator.comparingInt(option -> option.details().get("cost").asInt()))
        .flatMap(
            option ->
                reason(council, option.details()).stream()
                    .map(
                        reason ->
                            Proposal.of(Answer.one(option.id()), reason).scored(INDUSTRY_SCORE)))
        .findFirst();
  }

  private static Optional<String> reason(Council council, Data offer) {
    State state = council.state();
    Survey survey = Survey.of(council);
    int wells = coming(council, Item.OIL);
    int gap = survey.resourceGap() - wells + coming(council, Item.FACTORY);
    double earnings =
        (Survey.turnsLeft(state) + 1 - offer.get("turns").asInt()) * survey.multiple();
    boolean pays = earnings >= offer.get("cost").asInt() * council.get(PAYBACK);
    if (offer.get("yields").asText().equals(Item.FACTORY)) {
      return pays && gap < 0 && !survey.hasIdleFactories()
          ? Optional.of("There are resources to spare for another factory.")
          : Optional.empty();
    } else if (survey.oil() + wells < state.query(Economy.OIL_DEMAND, council.power(), 0)) {
      return Optional.of("The forces burn more oil than there is.");
    }
    return pays && gap > 0
        ? Optional.of("Factories stand idle for want of resources.")
        : Optional.empty();
  }

  /** Its wells or factories that are being built or repaired. */
  private static int coming(Council council, String kind) {
    return (int)
        Production.of(council.state()).assets().stream()
            .filter(item -> item.is(kind) && !item.get("arrives").isNull())
            .filter(item -> council.board().controllerIndex(item.hex()) == council.power().index())
            .count();
  }
}
