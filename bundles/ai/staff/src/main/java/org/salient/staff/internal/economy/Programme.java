package org.salient.staff.internal.economy;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.salient.ai.Dial;
import org.salient.ai.Proposal;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Option;
import org.salient.model.Unit;
import org.salient.model.UnitType;
import org.salient.model.air.Air;
import org.salient.model.economy.Economy;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.kit.Council;

/** Builds whichever type is furthest behind its share of the doctrine's programme. */
final class Programme {
  static final String SECTION = "builds";
  static final Dial HOME_DEFENCE =
      Dial.of(
          "home-defence",
          2,
          "What the weight of land units is multiplied by while the enemy is in the home country.");

  /** The weights of a doctrine that gives none. */
  private static final Data STANDARD =
      Data.map("infantry", 20, "armour", 8, "mechanised", 6, "fighter", 12, "bomber", 8);

  /** How much a unit on the map counts against building more, next to one that is on its way. */
  private static final double FIELDED = 0.2;

  /** A ship that is damaged or half built is a bargain. */
  private static final double BARGAIN = 6;

  /** Merit counts for so little that it mostly decides between the pools of one type. */
  private static final double QUALITY = 0.05;

  private final Council council;
  private final Data weights;
  private final boolean invaded;
  private final Map<String, Double> worthOfType = new HashMap<>();

  private Programme(Council council) {
    this.council = council;
    Data own = council.doctrine().section(SECTION);
    weights = own.isNull() ? STANDARD : own;
    invaded = isInvaded(council);
    for (Unit unit : council.board().units(council.power())) {
      boolean coming = unit.location().arrivalTurn() > 0 || unit.location().equals(Economy.SLIPWAY);
      double share = coming ? 1 : unit.isOnMap() ? FIELDED : 0;
      worthOfType.merge(unit.type().id(), share * unit.rating("cost"), Double::sum);
    }
  }

  static Optional<Proposal> next(Council council) {
    Programme programme = new Programme(council);
    return Optional.of(
        council.decision().form().options().stream()
            .filter(option -> option.details().has("type") && programme.want(option) > 0)
            .max(Comparator.comparingDouble(programme::want))
            .map(
                it ->
                    Proposal.of(
                        Answer.one(it.id()),
                        it.details().get("name").asText() + ": what the programme lacks most."))
            .orElseGet(() -> Proposal.of(Answer.DONE, "Nothing else on offer is of use.")));
  }

  private double want(Option option) {
    Data offer = option.details();
    Unit sample = council.board().unit(offer.get("units").get(0).asText());
    if (sample.has(Ships.CONVOY)) {
      return offer.get("order").asText().equals("repair") ? 1 : 0;
    }
    int left = Survey.turnsLeft(council.state());
    double service = (left + 1.0 - offer.get("turns").asInt() * offer.get("cycles").asInt()) / left;
    double weight = weight(offer);
    String order = offer.get("order").asText();
    if (!order.equals("new")) {
      weight = (order.equals("repair") ? Math.max(1, weight) : weight) * BARGAIN;
    }
    if (invaded && sample.isLand()) {
      weight *= council.get(HOME_DEFENCE);
    }
    return weight
        * service
        * (1 + QUALITY * merit(offer))
        / (sample.type().get("cost").asInt(1) + worthOfType.getOrDefault(sample.type().id(), 0.0));
  }

  /** What the units of a pool do on average, a little less for each point that they cost. */
  private double merit(Data offer) {
    return council.board().units(offer.get("units").asTexts()).stream()
            .mapToInt(Programme::might)
            .average()
            .orElse(0)
        / Math.sqrt(Math.max(1, offer.get("cost").asInt()));
  }

  private static int might(Unit unit) {
    if (unit.has(Air.FIGHTER)) {
      return unit.rating(Air.AIR_TO_AIR);
    }
    return unit.strength()
        + 2 * unit.rating(Ships.AIR_GROUP)
        + Stream.of(Air.TACTICAL, Air.STRATEGIC, Air.AIR_TO_SEA)
            .mapToInt(unit::rating)
            .max()
            .orElse(0);
  }

  /** A class lends its weight to its types, unless it has the name of one, as infantry does. */
  private double weight(Data offer) {
    Data weight = weights.get(offer.get("type").asText());
    String unitClass = offer.get("class").asText();
    if (weight.isNull() && !UnitType.all(council.state().content()).containsKey(unitClass)) {
      weight = weights.get(unitClass);
    }
    return weight.isNull() ? 1 : weight.asDecimal().doubleValue();
  }

  private static boolean isInvaded(Council council) {

    return council.board().onMap().stream()
        .filter(unit -> unit.isLand() && unit.hex() >= 0 && council.isEnemy(unit))
        .anyMatch(unit -> council.isHomeOf(council.power(), unit.hex()));
  }
}
