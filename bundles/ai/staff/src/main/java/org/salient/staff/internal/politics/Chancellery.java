package org.salient.staff.internal.politics;

import java.util.List;
import java.util.Optional;
import org.salient.ai.Proposal;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Option;
import org.salient.model.Power;
import org.salient.model.UnitKind;
import org.salient.model.politics.Diplomacy;
import org.salient.model.politics.Politics;
import org.salient.model.politics.Politics.Act;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.sea.Eve;

/** Declarations, treaties and chits, by the power's {@link Policy}. */
final class Chancellery {
  /** A pact is tried when garrison and chits come to this share of what it probably takes. */
  private static final double WORTH_A_TRY = 0.95;

  /** Chits go to the defence once the partner has this share of what it takes to break the pact. */
  private static final double ALARM = 0.9;

  /** An attack by land is not begun with less of the turn left than this. */
  private static final double TIME_TO_STRIKE = 0.3;

  private static final double STANDARD_CHANCE = 0.5;

  private Chancellery() {}

  static Optional<Proposal> declare(Council council) {
    Policy policy = new Policy(council);
    for (Option option : council.decision().form().options()) {
      String kind = option.details().get("act").asText(Politics.WAR);
      if (!kind.equals(Politics.WAR)
          && policy.favours(
              new Act(council.power(), kind, option.details().get("target").asText()))) {
        return Optional.of(
            Proposal.of(Answer.one(option.id()), "It serves our aims, without a war."));
      }
    }
    List<Policy.Aim> wars = policy.wars();
    for (Policy.Aim aim : wars) {
      Answer war = Answer.one(new Act(council.power(), Politics.WAR, aim.target()).id());
      if (isThinkable(council, aim) && council.allows(war) && mayGetIt(council, aim)) {
        Optional<String> reason = readiness(council, aim);
        if (reason.isPresent()) {
          return Optional.of(Proposal.of(war, reason.get()));
        }
      }
    }
    return wars.isEmpty()
        ? say(Politics.REST, "We want no other war for now.")
        : Optional.of(Proposal.of(Answer.DONE, "No war that we want is ripe."));
  }

  /** Whether the balance of whole armies and fleets, and US entry, are as the aim asks. */
  static boolean isThinkable(Council council, Policy.Aim aim) {
    Optional<Power> victim = council.board().powers().find(aim.target());
    return Diplomacy.of(council.state()).entry(council.power()) >= aim.number("entry", 0)
        && (victim.isEmpty()
            || (balance(council, victim.get(), UnitKind.LAND) >= aim.number("army", 0)
                && balance(council, victim.get(), UnitKind.NAVAL) >= aim.number("fleet", 0)));
  }

  private static double balance(Council council, Power victim, UnitKind kind) {
    return strength(council, council.power(), kind) / Math.max(1, strength(council, victim, kind));
  }

  private static double strength(Council council, Power power, UnitKind kind) {
    return council.board().onMap(power).stream()
        .filter(unit -> unit.kind() == kind)
        .mapToInt(unit -> unit.strength() + 2 * unit.rating("air-group"))
        .sum();
  }

  /** Whether a pact or a vote at home is likely to let the war happen. */
  private static boolean mayGetIt(Council council, Policy.Aim aim) {
    Diplomacy diplomacy = Diplomacy.of(council.state());
    Power power = council.power();
    Optional<Power> victim = council.board().powers().find(aim.target());
    if (victim.isEmpty()) {
      return true;
    } else if (diplomacy.havePact(power, victim.get())) {
      return diplomacy.pactRatio(power, victim.get()) >= WORTH_A_TRY;
    }
    return diplomacy.warChance(power, victim.get()) >= 100 * aim.number("chance", STANDARD_CHANCE);
  }

  private static Optional<String> readiness(Council council, Policy.Aim aim) {
    if (aim.terms().has(Designs.LANDINGS)) {
      return Eve.readiness(council, aim.terms().get(Designs.LANDINGS).asInt());
    } else if (!aim.isByLand()) {
      return Optional.of("The time has come for war with " + aim.name() + ".");
    }
    Frontier frontier = new Frontier(council, aim);
    double gathered = frontier.gathered();
    return gathered >= frontier.need()
            && (frontier.isFine() || aim.terms().has("weather"))
            && council.turnLeft() >= TIME_TO_STRIKE
        ? Optional.of(
            "A strength of %d is ready against %d."
                .formatted(Math.round(gathered), Math.round(frontier.opposition())))
        : Optional.empty();
  }

  static Optional<Proposal> protect(Council council) {
    Data details = council.decision().details();
    if (!details.get("war").asBoolean()) {
      return say(Politics.YES, "It adds an army to a war that we are fighting anyway.");
    }
    return new Policy(council).guarantees(details.get("country").asText())
        ? say(Politics.YES, "We have guaranteed that country.")
        : say(Politics.NO, "It is not worth a new war.");
  }

  static Optional<Proposal> treaty(Council council) {
    Data details = council.decision().details();
    Act act =
        new Act(council.power(), details.get("act").asText(), details.get("partner").asText());
    return new Policy(council).favours(act)
        ? say(Politics.YES, "It frees our hands elsewhere.")
        : say(Politics.NO, "It would tie our hands.");
  }

  static Optional<Proposal> chits(Council council) {
    Power partner =
        council.board().powers().get(council.decision().details().get("partner").asText());
    if (!new Policy(council).undermines(partner)) {
      return say(Politics.DEFENCE, "The pact suits us.");
    }
    return Diplomacy.of(council.state()).pactRatio(partner, council.power()) >= ALARM
            && new Policy(council)
                .wars().stream().noneMatch(aim -> aim.target().equals(partner.id()))
        ? say(Politics.DEFENCE, partner.name() + " is close to breaking the pact first.")
        : say(Politics.OFFENCE, "We mean to break the pact.");
  }

  private static Optional<Proposal> say(String option, String reason) {
    return Optional.of(Proposal.of(Answer.one(option), reason));
  }
}
