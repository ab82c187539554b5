package org.salient.politics.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Option;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Orders;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.map.Country;
import org.salient.model.politics.Politics;
import org.salient.model.politics.Politics.Act;

/** The step in which the phasing powers declare war, align countries and press claims. */
final class Declarations {
  private Declarations() {}

  static void run(Play play) {
    Orders.untilDone(
        play,
        Impulse.of(play).phasing(),
        power -> decision(play, power),
        (power, answer) -> obey(play, power, answer));
  }

  private static Optional<Decision> decision(State state, Power power) {
    if (Records.hasUsed(state, power, Politics.REST)) {
      return Optional.empty();
    }
    List<Option> options = new ArrayList<>();
    options.add(Option.of(Answer.DONE.option(), "Nothing now"));
    options.add(Option.of(Politics.REST, "Nothing for the rest of this turn"));
    boolean choice = false;
    for (Act act : new Acts(state, power).candidates()) {
      Optional<String> objection = Acts.objection(state, act);
      if (objection.isEmpty()) {
        choice = true;
        options.add(option(state, act));
      } else if (victim(state, act).isPresent()) {
        options.add(option(state, act).with("closed", true).with("warning", objection.get()));
      }
    }
    String prompt = "Does " + power.name() + " make a declaration?";
    return !choice
        ? Optional.empty()
        : Optional.of(
            Questions.pickOne(state, Politics.DECLARE, power, prompt, options)
                .checkedBy(
                    (view, answer) -> act(power, answer).flatMap(it -> Acts.objection(view, it)))
                .previewedBy((view, answer) -> preview(view, act(power, answer))));
  }

  private static Optional<Act> act(Power power, Answer answer) {
    String[] parts = answer.option().split(":", 2);
    return parts.length < 2 ? Optional.empty() : Optional.of(new Act(power, parts[0], parts[1]));
  }

  /** The major power that an act declares war on. */
  private static Optional<Power> victim(State state, Act act) {
    return Powers.of(state).find(act.target()).filter(it -> act.kind().equals(Politics.WAR));
  }

  private static Option option(State state, Act act) {
    Option option =
        switch (act.kind()) {
          case Politics.WAR ->
              victim(state, act)
                  .map(victim -> Wars.option(state, act, victim))
                  .orElseGet(() -> Minors.warOption(state, act, country(state, act)));
          case Politics.ALIGNMENT -> Minors.alignmentOption(state, act, country(state, act));
          case Politics.CLAIM -> Claims.option(state, act);
          case Politics.VICHY_COLLAPSE -> Vichy.option(state, act);
          default -> Wars.treatyOption(state, act);
        };
    return option
        .with("text", option.details().get("text").asText() + EntryActions.forecast(state, act))
        .with("act", act.kind())
        .with("target", act.target());
  }

  private static Preview preview(State state, Optional<Act> chosen) {
    if (chosen.isEmpty()) {
      return Preview.of("Nothing changes.");
    }
    Act act = chosen.get();
    Preview preview = Preview.of(option(state, act).details().get("text").asText());
    return victim(state, act).map(it -> Wars.odds(state, act.power(), it, preview)).orElse(preview);
  }

  private static void obey(Play play, Power power, Answer answer) {
    act(power, answer)
        .ifPresentOrElse(act -> carryOut(play, act), () -> Records.use(play, power, Politics.REST));
  }

  private static void carryOut(Play play, Act act) {
    Power power = act.power();
    Records.use(play, power, act.id());
    switch (act.kind()) {
      case Politics.WAR ->
          victim(play, act)
              .ifPresentOrElse(
                  victim -> Wars.declare(play, power, victim),
                  () -> Minors.attack(play, power, country(play, act)));
      case Politics.ALIGNMENT -> Minors.align(play, power, country(play, act), false);
      case Politics.CLAIM -> Claims.press(play, power, act.target());
      case Politics.VICHY_COLLAPSE -> Vichy.collapse(play, power);
      default -> Wars.offer(play, act);
    }
  }

  private static Country country(State state, Act act) {
    return Board.of(state).map().countries().named(act.target());
  }
}
