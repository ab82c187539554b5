package org.salient.naval.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.salient.api.Event;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.api.decision.Refusal;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Unit;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.SeaBattle;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

/** A game on the test ocean, with short ways to give orders and look at the result. */
final class Position {
  static final String CRUISER = " cruiser 3-5 range=3";
  static final String TRANSPORT = " transport 0-4";
  static final String CONVOY = " convoy 0-3";

  final TestGame game;

  private Position(TestGame game) {
    this.game = game;
  }

  /** Starts a war, and has Japan take an action. */
  static Position of(TestWar war, String action) {
    TestGame game = war.start(new LandModule(), new NavalModule());
    return new Position(game.skipTo(Decisions.ACTION).answer(Answer.one(action)));
  }

  static Answer order(String units, String target) {
    return Answer.assign(List.of(units.split(" ", -1)), target);
  }

  Position give(String kind, String units, String target) {
    game.skipTo(kind).answer(order(units, target));
    return this;
  }

  Position pick(String kind, String option) {
    assertThat(game.decision().kind()).isEqualTo(kind);
    game.answer(Answer.one(option));
    return this;
  }

  Position dice(String key, int... faces) {
    game.dice(key, faces);
    return this;
  }

  /** Has a Japanese unit search its area, with the rolls of both sides. */
  Position search(String unit, int japanese, int american) {
    return dice("naval-search", japanese, american, 10, 10)
        .give(Naval.SEARCH, unit, unit(unit).location().seaArea().orElseThrow());
  }

  /** Takes the defaults until no battle is under way. */
  Position fightOn() {
    game.skipUntil(() -> NavalCombat.of(game.state()).current().isEmpty());
    return this;
  }

  Position toNextTurn() {
    int turn = game.state().turn();
    game.skipUntil(() -> game.state().turn() > turn);
    return this;
  }

  String refusal(String units, String target) {
    return game.refusal(order(units, target)).map(Refusal::reason).orElse("allowed");
  }

  List<String> targets(String units) {
    Form.Assign form = (Form.Assign) game.decision().form();
    return form.targets(game.state(), List.of(units.split(" ", -1))).stream()
        .map(Option::id)
        .toList();
  }

  Unit unit(String id) {
    return Board.of(game.state()).unit(id);
  }

  /** A place's name, "middle:3", "aboard:t" or "pool:force". */
  String where(String id) {
    Unit unit = unit(id);
    return unit.hex() >= 0
        ? Board.of(game.state()).map().describe(unit.hex())
        : unit.location().toString().replace("sea:", "");
  }

  SeaBattle battle() {
    return NavalCombat.of(game.state()).current().orElseThrow();
  }

  List<String> texts(String type) {
    return game.events(type).stream().map(Event::text).toList();
  }
}
