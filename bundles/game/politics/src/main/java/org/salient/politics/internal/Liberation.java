package org.salient.politics.internal;

import java.util.List;
import java.util.Optional;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.map.Country;
import org.salient.model.politics.Politics;

/** Conquered countries that are lost by their conquerors. */
final class Liberation {
  private Liberation() {}

  static void run(Play play) {
    Board board = Board.of(play);
    for (Country country : board.map().countries()) {
      if (board.status(country.id()).equals(Control.CONQUERED)) {
        board
            .controller(country.id())
            .flatMap(holder -> Conquest.captor(play, country, holder))
            .ifPresent(captor -> settle(play, country, captor));
      }
    }
  }

  private static void settle(Play play, Country country, Power captor) {
    Optional<Power> heir = heir(play, country, captor);
    if (heir.isPresent()
        && (!Conquest.isNation(play, country)
            || heir.equals(Homelands.powerOf(play, country).filter(captor::equals))
            || Questions.agrees(play, decision(play, country, captor, heir.get())))) {
      liberate(play, country, captor, heir.get());
    } else {
      Conquest.take(play, country, captor);
    }
  }

  /**
   * Who would run a freed country: the power whose home it is; for another nation, its liberator;
   * for a possession, the friend that had it. An enemy's home or possession can only be conquered.
   */
  private static Optional<Power> heir(State state, Country country, Power captor) {
    Powers powers = Powers.of(state);
    Optional<Power> major = Homelands.powerOf(state, country);
    if (major.isPresent()) {
      boolean chief = major.get().homeCountries().get(0).equals(country.id());
      return major
          .filter(it -> it.side().equals(captor.side()) && powers.inPlay().contains(it))
          .filter(it -> chief || powers.areFriends(it, captor));
    } else if (Atlas.isSovereign(country)) {
      return Optional.of(captor);
    }
    return powers
        .find(Records.get(state, Conquest.FORMER, country.id()).asText(""))
        .or(() -> Board.of(state).controller(country.owner()))
        .filter(it -> powers.areFriends(it, captor));
  }

  private static Decision decision(State state, Country country, Power captor, Power heir) {
    List<Option> options =
        List.of(
            Questions.yes(
                "Liberate it",
                "It fights for " + heir.name() + ", with all its factories and its force pool."),
            Questions.no("Keep it", "You hold it as a conquest, which raises no units."));
    String prompt = "%s holds the capital of %s. Does it restore the country?";
    return Questions.pickOne(
            state,
            Politics.LIBERATE,
            captor,
            prompt.formatted(captor.name(), country.name()),
            options)
        .with("country", country.id())
        .with("hex", Questions.hex(state, country));
  }

  private static void liberate(Play play, Country country, Power liberator, Power heir) {
    boolean home = heir.homeCountries().contains(country.id());
    boolean chief = heir.homeCountries().get(0).equals(country.id());
    if (chief) {
      comeHome(play, heir, liberator);
    }
    Conquest.handOver(
        play,
        country,
        heir,
        home ? Control.HOME : Control.ALIGNED,
        (hex, before) -> before.side().equals(heir.side()) ? heir : before);
    if (chief) {
      Vichy.onLiberation(play, heir);
    }
    Demobilisation.recall(play, country, heir);
    String text = liberator.name() + " liberates " + country.name() + ".";
    play.emit(Questions.headline(play, Politics.LIBERATION, liberator, country, text));
    Evacuation.sweep(play);
  }

  /** A power leaves its refuge, or if it was out of the war, takes up its liberator's quarrels. */
  private static void comeHome(Play play, Power power, Power liberator) {
    Homelands.seatOf(play, power)
        .filter(refuge -> !power.homeCountries().contains(refuge.id()))
        .ifPresent(refuge -> Control.setCountry(play, refuge, power, Control.ALIGNED));
    Downfall.restore(play, power);
    Powers powers = Powers.of(play);
    if (powers.isNeutral(power)) {
      powers.enemies(liberator).forEach(enemy -> Wars.begin(play, power, enemy, true));
    }
  }
}
