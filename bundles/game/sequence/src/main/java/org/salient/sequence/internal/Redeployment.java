package org.salient.sequence.internal;

import java.util.List;
import java.util.stream.IntStream;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.map.Country;

/** The free set-up that a scenario may allow: each unit shifts once, within its country. */
final class Redeployment {
  static final String KEY = "free-setup";

  private static final String MOVED = "redeployed";
  private static final String FINISHED = "powers-set-up";

  private Redeployment() {}

  static boolean isAllowed(State state) {
    return !state.scenario().get(KEY).isNull();
  }

  /** The powers set up one after another, in the scenario's order. */
  static void run(Play play) {
    Data rule = play.scenario().get(KEY).allowOnly("powers", "range");
    Powers powers = Powers.of(play);
    List<String> inPlay = powers.inPlay().stream().map(Power::id).toList();
    List<Data> order = ScenarioSetup.items(rule.get("powers"));
    int finished = play.local(FINISHED).asInt(0);
    if (finished == order.size()) {
      return;
    }
    Power power = powers.get(order.get(finished).asId("power in play", inPlay));
    Answer answer = play.ask(decision(play, power, rule.get("range").asInt(Integer.MAX_VALUE)));
    if (answer.isDone()) {
      play.setLocal(FINISHED, finished + 1);
      play.setLocal(MOVED, null);
    } else {
      Board board = Board.of(play);
      Unit unit = board.unit(answer.units().get(0));
      Units.move(play, unit, board.map().locate(answer.target()));
      play.setLocal(MOVED, play.local(MOVED).plus(unit.id()));
    }
    play.again();
  }

  private static Decision decision(State state, Power power, int range) {
    List<String> moved = state.local(MOVED).asTexts();
    List<Option> units =
        Board.of(state).onMap(power).stream()
            .filter(unit -> unit.hex() >= 0 && !moved.contains(unit.id()))
            .map(Unit::option)
            .toList();
    Form form = Form.assign(units, (view, ids) -> targets(view, ids, range)).atMost(1);
    String prompt =
        "Shift any " + power.adjective() + " unit, or choose Done to accept the set-up.";
    return Decision.of(Decisions.SET_UP, Powers.of(state).seat(power), prompt, form)
        .with("power", power.id());
  }

  private static List<Option> targets(State state, List<String> ids, int range) {
    if (ids.size() != 1) {
      return List.of();
    }
    Board board = Board.of(state);
    Unit unit = board.unit(ids.get(0));
    return IntStream.of(board.map().country(unit.hex()).map(Country::hexes).orElse(new int[0]))
        .filter(hex -> hex != unit.hex() && board.map().distance(hex, unit.hex()) <= range)
        .filter(hex -> Positions.suits(state, unit, hex))
        .mapToObj(board::option)
        .toList();
  }
}
