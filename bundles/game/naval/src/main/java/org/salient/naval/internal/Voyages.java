package org.salient.naval.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Location;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Naval;
import org.salient.model.naval.Ships;

/** A force under way, and the digression in which the enemy tries to stop it. */
final class Voyages {
  private static final String PASS = "pass";
  private static final String STOP = "stop";
  private static final String FIGHT = "fight";

  // The digression's arguments.
  private static final String SHIPS = "voyage-ships";
  private static final String AHEAD = "voyage-ahead";
  private static final String END = "voyage-end";
  private static final String HOMEWARD = "voyage-homeward";

  private Voyages() {}

  static Step interception() {
    return Step.sequence(
            Naval.INTERCEPTION_STEP,
            "Interception",
            Step.leaf("attempt", "Intercept", Voyages::attempt)
                .help(
                    "One ready unit may try to stop a force that passes, and is spent. A force that is caught must stop there or fight its way through.")
                .when(Voyages::isThreatened),
            Step.leaf("sail-on", "Sail on", Voyages::sailOn)
                .help("The force goes on to its next sea area, or arrives."))
        .help(
            "A ready unit may try to intercept ships that pass through its area. It is spent, and"
                + " succeeds on a roll up to its search number. The ships then stop or fight.");
  }

  /**
   * Carries out a legal order.
   *
   * @param homeward whether the turn is ending, so that the force cannot stop at sea
   */
  static void sail(Play play, Answer order, boolean homeward) {
    Sea sea = Sea.of(play);
    TaskForce force = TaskForce.of(sea.board.units(order.units()));
    Plotter plotter = Navigator.plotter(play, order);
    Plotter.Plot plot =
        plotter.to(Plotter.parse(sea.map, order.target()).orElseThrow()).orElseThrow();
    List<String> crossed =
        plot.last().route().stream()
            .filter(leg -> leg.steps() > 0 && (plot.end().hex() >= 0 || !leg.equals(plot.last())))
            .map(leg -> Plotter.id(sea.map, Location.atSea(leg.area(), plotter.box(leg))))
            .toList();
    String text =
        "%s from %s to %s%s."
            .formatted(
                Words.units(force.ships(), homeward ? "return" : "sail"),
                sea.where(force.start()),
                sea.where(plot.end()),
                force.boarding().isEmpty() ? "" : ", carrying " + Words.units(force.boarding()));
    play.emit(
        sea.locate(
                Words.event(homeward ? Naval.RETURN : Naval.MOVE, text, force.ships()), plot.end())
            .with("route", plot.route().stream().map(SeaArea::id).toList()));
    if (!homeward) {
      Navigator.load(play, force);
    }
    proceed(play, force.ships(), crossed, plot.id(), homeward);
  }

  /** Goes on to the first box on the way where the enemy could intercept, or else to the end. */
  private static void proceed(
      Play play, List<Unit> ships, List<String> ahead, String end, boolean homeward) {
    Sea sea = Sea.of(play);
    for (int next = 0; next < ahead.size(); next++) {
      Location box = Plotter.parse(sea.map, ahead.get(next)).orElseThrow();
      if (!interceptors(play, ships, sea.area(box.seaArea().orElseThrow())).isEmpty()) {
        Harbours.arrive(play, ships, box);
        play.digress(
            Naval.INTERCEPTION_STEP,
            Data.map(SHIPS, Units.ids(ships), END, end, HOMEWARD, homeward)
                .with(AHEAD, ahead.subList(next + 1, ahead.size())));
        return;
      }
    }
    Location place = Plotter.parse(sea.map, end).orElseThrow();
    // Ships that a battle on the way sent home may have taken the berths.
    if (place.hex() >= 0 && !sea.hasBerths(place.hex(), ships)) {
      Harbours.flee(play, ships);
    } else {
      Harbours.arrive(play, ships, place);
    }
  }

  /** The units that could try, the likeliest first. Submarines alone pass unseen. */
  private static List<Unit> interceptors(State state, List<Unit> ships, SeaArea area) {
    if (ships.stream().allMatch(ship -> ship.has(Ships.SUBMARINE))) {
      return List.of();
    }
    return Searches.searchers(state, Sea.of(state).enemies(ships.get(0).power(), area)).stream()
        .filter(unit -> Searches.number(state, unit) > 0)
        .toList();
  }

  private static List<Unit> force(State state) {
    Board board = Board.of(state);
    return state.local(SHIPS).asTexts().stream()
        .flatMap(id -> board.find(id).stream())
        .filter(ship -> ship.location().box() >= 0)
        .toList();
  }

  /** A battle that was due first may have used up the interceptors, or the force itself. */
  private static boolean isThreatened(State state) {
    List<Unit> ships = force(state);
    return !ships.isEmpty()
        && !interceptors(state, ships, Sea.of(state).areaOf(ships.get(0)).orElseThrow()).isEmpty();
  }

  private static void attempt(Play play) {
    Sea sea = Sea.of(play);
    List<Unit> ships = force(play);
    SeaArea area = sea.areaOf(ships.get(0)).orElseThrow();
    Optional<Unit> hunter = chooseHunter(play, ships, area);
    if (hunter.isEmpty()) {
      return;
    }
    Unit unit = hunter.get();
    int number = Searches.number(play, unit);
    int roll = play.roll("intercept", 10);
    Units.spend(play, unit);
    String text =
        "%s %s %s in %s: rolled %d, needing %d or less."
            .formatted(
                unit.label(),
                roll <= number ? "intercepts" : "fails to intercept",
                Words.units(ships),
                Phrases.sea(area),
                roll,
                number);
    play.emit(sea.locate(Words.event(Naval.INTERCEPT, text, List.of(unit)), unit.location()));
    if (roll > number) {
      return;
    }
    if (play.local(HOMEWARD).asBoolean() || fightsThrough(play, ships, area)) {
      Battle.begin(play, area, unit).intercepted(play, ships, roll);
      play.digress(Naval.BATTLE_STEP, Data.EMPTY_MAP);
    } else {
      play.exit(Naval.INTERCEPTION_STEP);
    }
  }

  private static Optional<Unit> chooseHunter(Play play, List<Unit> ships, SeaArea area) {
    Sea sea = Sea.of(play);
    List<Unit> able = interceptors(play, ships, area);
    List<Option> options = new ArrayList<>(List.of(Option.of(PASS, "Let them pass")));
    able.forEach(unit -> options.add(Searches.option(play, unit)));
    Power power = able.get(0).power();
    boolean stronger = Advice.might(play, able) >= Advice.might(play, ships);
    String prompt = "Intercept " + Words.units(ships) + " in " + Phrases.sea(area) + "?";
    Decision decision =
        Decision.of(Naval.INTERCEPT, sea.powers.seat(power), prompt, Form.pickOne(options))
            .with("power", power.id())
            .with("seaArea", area.id())
            .with("units", Units.ids(ships))
            .orElse(Answer.one(stronger ? able.get(0).id() : PASS));
    String chosen = play.ask(decision).option();
    return able.stream().filter(unit -> unit.id().equals(chosen)).findFirst();
  }

  private static boolean fightsThrough(Play play, List<Unit> ships, SeaArea area) {
    Sea sea = Sea.of(play);
    Power power = ships.get(0).power();
    Form form =
        Form.pickOne(
            List.of(
                Option.of(FIGHT, "Fight through").with("text", "The survivors sail on"),
                Option.of(STOP, "Stop here")
                    .with("text", "The move ends in " + sea.where(ships.get(0).location()))));
    boolean strong = 2 * Advice.might(play, ships) >= Advice.might(play, sea.enemies(power, area));
    String prompt = "Your force is intercepted in " + Phrases.sea(area) + ".";
    Decision decision =
        Decision.of(Naval.INTERCEPTED, sea.powers.seat(power), prompt, form)
            .with("power", power.id())
            .with("seaArea", area.id())
            .with("units", Units.ids(ships))
            .orElse(Answer.one(strong ? FIGHT : STOP));
    return play.ask(decision).option().equals(FIGHT);
  }

  private static void sailOn(Play play) {
    List<Unit> survivors = force(play);
    if (!survivors.isEmpty()) {
      List<String> ahead = play.local(AHEAD).asTexts();
      proceed(play, survivors, ahead, play.local(END).asText(), play.local(HOMEWARD).asBoolean());
    }
  }
}
