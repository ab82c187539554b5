package org.salient.politics.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Units;
import org.salient.model.map.Country;
import org.salient.model.map.Region;
import org.salient.model.politics.Politics;
import org.salient.model.politics.Politics.Act;

/** The armistice with France: an occupied north, a neutral south, and colonies that choose. */
final class Vichy {
  private static final String TOPIC = "vichy";
  private static final String ZONE = "zone";
  private static final String INSTALLED = "installed";

  private Vichy() {}

  private static Data rules(State state) {
    return Rules.of(state, TOPIC);
  }

  static boolean governs(State state, Country country) {
    return Records.has(state, TOPIC, country.id());
  }

  /** Notes that a country is no longer Vichy's. */
  static void release(Editor editor, Country country) {
    Records.set(editor, TOPIC, country.id(), null);
  }

  /** Vichy's part of France, for as long as that is neutral. */
  static Optional<Region> zone(State state) {
    return Records.has(state, TOPIC, ZONE) ? Optional.of(region(state)) : Optional.empty();
  }

  private static Region region(State state) {
    return Board.of(state).map().regions().named(rules(state).get(ZONE));
  }

  private static Power france(State state) {
    return Rules.power(state, rules(state).get("power"));
  }

  static void offer(Play play) {
    if (rules(play).isNull() || Records.has(play, TOPIC, INSTALLED)) {
      return;
    }
    Board board = Board.of(play);
    Power france = france(play);
    Optional<Power> victor =
        Homelands.seatOf(play, france)
            .filter(seat -> !Downfall.hasFallen(play, france))
            .flatMap(seat -> board.controller(Atlas.centre(seat)))
            .filter(it -> board.powers().atWar(it, france));
    List<Option> options =
        List.of(
            Questions.yes(
                "Install Vichy",
                "You occupy the north and west. The south and most colonies turn neutral, and the"
                    + " French forces there lay down their arms. The rest fight on as Free France."),
            Questions.no(
                "Fight on", "France falls only with its last factory, and keeps its empire."));
    String prompt = "The French capital has fallen. Do you grant France an armistice?";
    if (victor.isPresent()
        && Questions.agrees(
            play, Questions.pickOne(play, Politics.INSTALL_VICHY, victor.get(), prompt, options))) {
      install(play, victor.get(), france);
    }
  }

  private static void install(Play play, Power victor, Power france) {
    Records.set(play, TOPIC, INSTALLED, true);
    Records.set(play, TOPIC, ZONE, true);
    String text = victor.name() + " installs a French government at Vichy.";
    String hex = Board.of(play).map().grid().name(region(play).labelHex());
    play.emit(Questions.headline(Politics.VICHY, victor, france.id(), text).with("hex", hex));
    rules(play).get("groups").asList().forEach(group -> choose(play, france, group));
    Power patron = Rules.power(play, rules(play).get("patron"));
    if (Downfall.isActive(play, patron)) {
      Powers.setCooperation(play, france, patron, true);
      bequeath(play, france, patron);
    }
    Control.setNeutral(play, region(play));
    IntStream.of(region(play).hexes()).forEach(each -> Control.release(play, each));
    Optional<Country> refuge = Downfall.findRefuge(play, france);
    if (refuge.isEmpty()) {
      colonies(play, france).forEach(colony -> neutralise(play, colony));
    }
    Downfall.fall(play, france, victor, refuge);
  }

  private static void choose(Play play, Power france, Data group) {
    List<Country> colonies = new ArrayList<>(Rules.countries(play, group.get("countries")));
    colonies.retainAll(colonies(play, france));
    if (!colonies.isEmpty()) {
      int roll = play.roll("vichy", Rules.DIE);
      boolean stays = roll <= group.get("stays").asInt();
      String text =
          "%s %s: a roll of %d, where %d or less keeps it loyal."
              .formatted(
                  group.get("name").asText(),
                  stays ? "stays with Vichy" : "rallies to Free France",
                  roll,
                  group.get("stays").asInt());
      play.emit(Event.of("vichy-colonies", text).with("hex", Questions.hex(play, colonies.get(0))));
      if (stays) {
        colonies.forEach(colony -> neutralise(play, colony));
      }
    }
  }

  private static List<Country> aligned(State state, Power power) {
    Board board = Board.of(state);
    return board.map().countries().stream()
        .filter(it -> board.status(it.id()).equals(Control.ALIGNED))
        .filter(it -> board.controller(it.id()).equals(Optional.of(power)))
        .toList();
  }

  private static List<Country> colonies(State state, Power france) {
    return aligned(state, france).stream()
        .filter(it -> france.homeCountries().contains(it.owner()))
        .toList();
  }

  private static void neutralise(Play play, Country colony) {
    Power france = france(play);
    Demobilisation.disband(
        play,
        unit ->
            unit.power().equals(france)
                && (unit.country().equals(colony.id()) || Demobilisation.isIn(unit, colony)));
    Records.set(play, TOPIC, colony.id(), true);
    Control.setCountry(play, colony, null, Control.NEUTRAL);
    IntStream.of(colony.hexes()).forEach(hex -> Control.release(play, hex));
  }

  /** France's minor allies pass to the patron, with their forces. */
  private static void bequeath(Play play, Power france, Power patron) {
    for (Country country : aligned(play, france)) {
      if (!france.homeCountries().contains(country.owner())) {
        Conquest.handOver(
            play,
            country,
            patron,
            Control.ALIGNED,
            (hex, was) -> was.equals(france) ? patron : was);
        Board.of(play).units(france).stream()
            .filter(unit -> unit.country().equals(country.id()))
            .forEach(unit -> Units.set(play, unit, "power", patron.id()));
      }
    }
  }

  private static Optional<Power> occupier(State state) {
    return Board.of(state).controller(france(state).homeCountries().get(0));
  }

  static Optional<String> objection(State state, Power power) {
    if (zone(state).isEmpty()) {
      return Optional.of("There is no Vichy France.");
    }
    Power occupier = occupier(state).orElseThrow();
    return power.equals(occupier)
            || (Powers.of(state).atWar(power, occupier) && !Downfall.hasFallen(state, power))
        ? Optional.empty()
        : Optional.of("Only " + occupier.name() + " and its enemies can move against Vichy.");
  }

  static Option option(State state, Act act) {
    Power occupier = occupier(state).orElseThrow();
    return act.power().equals(occupier)
        ? Option.of(act.id(), "Occupy Vichy France")
            .with("text", "The south becomes yours, and Vichy's colonies rally to Free France.")
        : Option.of(act.id(), "Declare war on Vichy France")
            .with("text", occupier.name() + " gets the south, which you may then invade.");
  }

  static void collapse(Play play, Power power) {
    Power occupier = occupier(play).orElseThrow();
    String text = occupier.name() + " occupies Vichy France";
    if (power.equals(occupier)) {
      end(play);
    } else {
      text += ", on which " + power.name() + " has declared war";
      reunite(play);
    }
    play.emit(Questions.headline(Politics.VICHY_COLLAPSE, power, Politics.VICHY, text + "."));
  }

  private static void reunite(Play play) {
    zone(play).ifPresent(region -> Control.setRegion(play, region, null));
    Records.set(play, TOPIC, ZONE, null);
  }

  /** When a power is restored to its home, any Vichy of its own is over. */
  static void onLiberation(Play play, Power power) {
    if (Records.has(play, TOPIC, INSTALLED) && power.equals(france(play))) {
      end(play);
    }
  }

  /** The south goes with the rest of France, and the colonies to France if it is in the war. */
  private static void end(Play play) {
    reunite(play);
    Power france = france(play);
    for (Country country : Board.of(play).map().countries()) {
      if (governs(play, country) && Downfall.isActive(play, france)) {
        release(play, country);
        Control.setCountry(play, country, france, Control.ALIGNED);
        Demobilisation.recall(play, country, france);
      }
    }
  }
}
