package org.salient.convoysinflames.internal;

import java.util.List;
import java.util.Optional;
import org.salient.api.Distribution;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.CombatRoll;
import org.salient.model.Impulse;
import org.salient.model.Orders;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Steps;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.air.Bombing;
import org.salient.model.map.SeaArea;

/** Missile submarines against industry on the coast. */
final class Missiles {
  /** The decision, its event and the key of its roll. */
  static final String STRIKE = "missile-strike";

  private Missiles() {}

  static void register(Registrar registrar) {
    registrar.append(
        Steps.STRATEGIC_BOMBING,
        Step.leaf(STRIKE, "Missile strike", Missiles::run)
            .help(
                "A ready missile submarine may fire at factories or oil on the coast of its sea"
                    + " area, and is spent. Neither fighters nor flak can stop it."));
    registrar.advise(
        STRIKE,
        (state, decision) -> {
          List<String> boat = List.of(decision.form().options().get(0).id());
          return Optional.of(Answer.assign(boat, targets(state, boat).get(0).id()));
        });
  }

  private static void run(Play play) {
    Orders.untilDone(
        play,
        Impulse.of(play).phasing(),
        power -> question(play, power),
        (power, order) -> strike(play, order));
  }

  private static Optional<Decision> question(State state, Power power) {
    if (Impulse.of(state).action(power).orElse(Impulse.PASS).equals(Impulse.PASS)) {
      return Optional.empty();
    }
    List<Option> boats =
        Board.of(state).onMap(power).stream()
            .filter(unit -> unit.has("missile") && !unit.isSpent())
            .filter(unit -> !targets(state, List.of(unit.id())).isEmpty())
            .map(Unit::option)
            .toList();
    String prompt = "Choose a missile submarine, and a target on its coast.";
    return Optional.of(
        Decision.of(
                STRIKE,
                Powers.of(state).seat(power),
                prompt,
                Form.assign(boats, Missiles::targets).atMost(1))
            .previewedBy(
                (now, order) ->
                    order.isDone()
                        ? Preview.of("No strike")
                        : Preview.of("Missile strike")
                            .odds("Bombing points", roll(now).chances(now), String::valueOf)));
  }

  private static List<Option> targets(State state, List<String> ids) {
    Board board = Board.of(state);
    Unit boat = board.unit(ids.get(0));
    Optional<SeaArea> area = boat.location().seaArea().flatMap(board.map().seaAreas()::find);
    if (area.isEmpty()) {
      return List.of();
    }
    return board.powers().enemies(boat.power()).stream()
        .flatMap(enemy -> Bombing.of(state).intact(enemy).stream())
        .map(Bombing.Target::hex)
        .distinct()
        .filter(hex -> board.map().seaAreas(hex).contains(area.get()))
        .map(board::option)
        .toList();
  }

  private static CombatRoll<Integer> roll(State state) {
    List<Integer> points =
        ConvoysInFlames.figure(state, "missiles").asList().stream()
            .map(Data::asInt)
            .sorted()
            .toList();
    return CombatRoll.of(STRIKE, Distribution.die(points.size()).map(face -> points.get(face - 1)));
  }

  private static void strike(Play play, Answer order) {
    Board board = Board.of(play);
    Unit boat = board.unit(order.units().get(0));
    int hex = board.map().locate(order.target());
    int points =
        roll(play)
            .roll(
                play,
                () -> boat.name() + " fires missiles at " + board.map().describe(hex) + ".",
                it -> Phrases.count(it, "point"));
    Units.spend(play, boat);
    String text =
        "%s: missiles %s %s."
            .formatted(boat.name(), points > 0 ? "hit" : "miss", board.map().describe(hex));
    play.emit(
        Event.of(STRIKE, text)
            .with("hex", order.target())
            .with("units", order.units())
            .with("power", boat.power().id()));
    if (points > 0) {
      Bombing.of(play).inflict(play, boat.power(), hex, points);
    }
  }
}
