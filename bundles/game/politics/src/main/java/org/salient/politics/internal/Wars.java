package org.salient.politics.internal;

import java.util.List;
import java.util.Optional;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Option;
import org.salient.api.decision.Preview;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.politics.Politics;
import org.salient.model.politics.Politics.Act;

/** War, peace and pacts between major powers. */
final class Wars {
  private Wars() {}

  static Option option(State state, Act act, Power victim) {
    String text = victim.name() + " is surprised in this impulse, and calls out its reserves.";
    if (Pacts.exists(state, act.power(), victim)) {
      text += " It takes a stronger garrison to break the pact; you may try once a turn.";
    } else if (new Entry(state).hurdle(act.power(), victim).isPresent()) {
      text += " It takes a roll, and a failure costs an entry chit.";
    }
    return Option.of(act.id(), "Declare war on " + victim.name()).with("text", text);
  }

  /** Adds what the attacker knows of its chances. */
  static Preview odds(State state, Power attacker, Power victim, Preview preview) {
    if (Pacts.exists(state, attacker, victim) && Pacts.isBreakable(state, attacker, victim)) {
      long needed = Math.round(Pacts.probablyNeeded(state, attacker, victim));
      int strength = (int) Pacts.strength(state, attacker, victim);
      return preview
          .line("Your garrison and chits", String.valueOf(strength), PoliticsModule.ID)
          .line("Needed against average chits", String.valueOf(needed), PoliticsModule.ID);
    }
    Entry entry = new Entry(state);
    return entry
        .hurdle(attacker, victim)
        .map(pool -> preview.line("Chance of war", entry.warChance(pool) + "%", PoliticsModule.ID))
        .orElse(preview);
  }

  static void declare(Play play, Power attacker, Power victim) {
    Optional<String> pool = new Entry(play).hurdle(attacker, victim);
    if ((Pacts.exists(play, attacker, victim) && !Pacts.tryToBreak(play, attacker, victim))
        || (pool.isPresent() && !EntryActions.rollForWar(play, pool.get()))) {
      return;
    }
    Impulse.surprise(play, victim.id(), attacker);
    begin(play, attacker, victim, false);
  }

  /** Starts a war. One that is provoked, as in defence of another, does not move US entry. */
  static void begin(Play play, Power attacker, Power victim, boolean provoked) {
    Pacts.end(play, attacker, victim);
    Powers.setWar(play, attacker, victim, true);
    String text = attacker.name() + " declares war on " + victim.name() + ".";
    play.emit(
        Questions.headline(Politics.WAR, attacker, victim.id(), text).with("provoked", provoked));
  }

  static Option treatyOption(State state, Act act) {
    String partner = Powers.of(state).get(act.target()).name();
    return Option.of(act.id(), "Offer " + partner + " " + treaty(act)).with("text", terms(act));
  }

  private static String treaty(Act act) {
    return act.kind().equals(Politics.PEACE) ? "peace" : "a neutrality pact";
  }

  private static String terms(Act act) {
    return (act.kind().equals(Politics.PEACE) ? "Each keeps what it holds, under a pact. " : "")
        + "Neither can attack the other this year, nor later without a stronger garrison.";
  }

  static void offer(Play play, Act act) {
    Power power = act.power();
    Power partner = Powers.of(play).get(act.target());
    List<Option> options =
        List.of(Questions.no("Refuse", "Nothing changes."), Questions.yes("Accept", terms(act)));
    String prompt = power.name() + " offers " + partner.name() + " " + treaty(act) + ".";
    Decision decision =
        Questions.pickOne(play, Politics.TREATY, partner, prompt, options)
            .with("partner", power.id())
            .with("act", act.kind());
    if (!Questions.agrees(play, decision)) {
      String text = partner.name() + " refuses " + power.name() + " " + treaty(act) + ".";
      play.emit(Event.of("treaty-refused", text).with("power", partner.id()));
      return;
    }
    Powers.setWar(play, power, partner, false);
    Pacts.sign(play, power, partner, Rules.year(play));
    String text = power.name() + " and " + partner.name() + " agree on " + treaty(act) + ".";
    play.emit(Questions.headline(act.kind(), power, partner.id(), text));
    Evacuation.sweep(play);
  }
}
