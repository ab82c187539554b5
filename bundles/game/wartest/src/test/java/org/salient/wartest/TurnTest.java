package org.salient.wartest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.Registrar;
import org.salient.api.Step;
import org.salient.api.WhatIf;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Display;
import org.salient.model.Events;
import org.salient.model.Impulse;
import org.salient.model.Note;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Queries;
import org.salient.model.Steps;
import org.salient.model.Unit;
import org.salient.model.Weather;
import org.salient.testkit.TestGame;

class TurnTest {
  private final TestWar war =
      TestWar.onPlain()
          .unit("a", "germany infantry corps 5-4", "1,1")
          .unit("s", "ussr infantry army 4-3", "9,1");

  private static void playUntilImpulse(TestGame game, int number) {
    game.skipUntil(() -> Impulse.of(game.state()).number() == number);
  }

  private static List<String> options(TestGame game) {
    return game.decision().form().options().stream().map(Option::id).toList();
  }

  @ParameterizedTest(name = "box {1} favours the {0}; Axis rolls {2}, Allies {3}")
  @CsvSource({
    "axis, 1, 5, 5, germany, move-first",
    "allies, 1, 5, 5, ussr, move-first",
    "axis, 3, 4, 6, germany, move-first",
    "axis, 3, 4, 7, germany, initiative-reroll",
    "allies, 2, 7, 5, ussr, initiative-reroll"
  })
  void initiative(String favours, int box, int axis, int allies, String seat, String kind) {
    TestGame game =
        war.set("initiative", Data.map("favours", favours, "box", box))
            .setUp()
            .dice("initiative-axis", axis)
            .dice("initiative-allies", allies)
            .start();
    assertThat(game.decision().seat()).isEqualTo(seat);
    assertThat(game.decision().kind()).isEqualTo(kind);
  }

  @Test
  void aRerollCostsABoxAndTheWinnerMayMoveSecond() {
    TestGame game =
        war.set("initiative", Data.map("favours", "axis", "box", 3))
            .setUp()
            .dice("initiative-axis", 1)
            .dice("initiative-allies", 10)
            .dice("initiative-reroll-axis", 4)
            .dice("initiative-reroll-allies", 6)
            .start()
            .answer(Answer.one("reroll"));
    assertThat(game.decision().seat()).isEqualTo("ussr");
    game.answer(Answer.one("second"));
    assertThat(Impulse.of(game.state()).side()).contains("axis");
  }

  @ParameterizedTest(name = "the turn ends after impulse {0}")
  @CsvSource({"6, Initiative: Axis +0", "7, Initiative: Allies +0"})
  void theFirstAndLastImpulseCostABox(int last, String track) {
    TestGame game = war.setUp().dice("weather", 1, 1, 1).start();
    game.dice("end-of-turn", last == 6 ? new int[] {1} : new int[] {10, 1});
    game.skipUntil(() -> game.state().turn() == 2);
    assertThat(game.events(Events.IMPULSE_BEGUN)).hasSize(last);
    Power germany = Powers.of(game.state()).get("germany");
    assertThat(Display.FIGURES.of(game.state(), germany)).map(Note::toString).contains(track);
  }

  @ParameterizedTest(name = "{0}, roll {1}")
  @CsvSource({
    "1941-01, 1, rain",
    "1941-01, 9, blizzard",
    "1941-07, 10, fine",
    "1941-09, 6, fine",
    "1941-09, 7, rain",
    "1941-11, 7, snow"
  })
  void weatherFollowsTheSeason(String date, int roll, String weather) {
    TestGame game =
        war.set("start", date).set("weather", null).setUp().dice("weather", roll).start();
    assertThat(Weather.of(game.state()).at(0)).isEqualTo(weather);
  }

  @Test
  void weatherHoldsForTwoImpulsesAndBadWeatherLingers() {
    TestGame game =
        war.set("start", "1941-09").set("weather", null).setUp().dice("weather", 10, 10).start();
    playUntilImpulse(game, 2);
    assertThat(Weather.of(game.state()).at(0)).isEqualTo(Weather.STORM);
    playUntilImpulse(game, 3);
    assertThat(Weather.of(game.state()).at(0)).isEqualTo(Weather.SNOW);
  }

  @ParameterizedTest(name = "{0}, weather roll {1}, impulse {2}, {3} passing")
  @CsvSource({
    "1941-07, 1, 4, 2, 0",
    "1941-07, 1, 6, 0, 10",
    "1941-07, 1, 6, 1, 20",
    "1941-07, 1, 6, 2, 30",
    "1941-07, 1, 10, 0, 30",
    "1941-09, 5, 6, 2, 60",
    "1941-01, 3, 4, 0, 30"
  })
  void chanceOfEnding(String date, int weather, int impulse, int passing, int percent) {
    TestGame game =
        war.powers("germany", "ussr", "usa")
            .set("start", date)
            .set("weather", null)
            .setUp()
            .rule("pause", TurnTest::pauseAtEndOfImpulse)
            .dice("weather", weather, weather, weather, weather, weather)
            .dice("end-of-turn", 10, 10, 10, 10)
            .start();
    playUntilImpulse(game, impulse);
    game.answer("usa", Answer.one(passing > 0 ? Impulse.PASS : Impulse.LAND));
    game.answer("ussr", Answer.one(passing > 1 ? Impulse.PASS : Impulse.LAND));
    assertThat(Impulse.of(game.state()).endChance()).isEqualTo(percent);
  }

  @ParameterizedTest(name = "{0} in a {1} action")
  @CsvSource({
    "germany, land, 2147483647, 3",
    "germany, combined, 6, 2",
    "germany, pass, 0, 0",
    "italy, combined, 3, 1"
  })
  void actionsSetLimits(String id, String action, int landMoves, int railMoves) {
    TestGame game =
        war.powers("germany", "italy", "ussr")
            .setUp()
            .rule("pause", TurnTest::pauseAtEndOfImpulse)
            .start();
    assertThat(game.decisions()).map(Decision::seat).containsExactlyInAnyOrder("germany", "italy");
    WhatIf state = game.answer(id, Answer.one(action)).skipTo("pause").state();
    Power power = Powers.of(state).get(id);
    assertThat(Impulse.of(state).left(power, Impulse.LAND_MOVES)).isEqualTo(landMoves);
    Impulse.use(state, power, Impulse.RAIL_MOVES, 1);
    assertThat(Impulse.of(state).left(power, Impulse.RAIL_MOVES))
        .isEqualTo(Math.max(0, railMoves - 1));
    assertThat(Impulse.of(state).left(Powers.of(state).get("ussr"), Impulse.LAND_MOVES)).isZero();
  }

  @Test
  void onlyUsefulActionsAreOffered() {
    assertThat(options(war.start())).containsExactly("land", "combined", "pass");
    assertThat(options(war.set("wars", null).start())).containsExactly("combined", "pass");
  }

  @Test
  void aSeatWithTwoPowersPlaysThemInTurn() {
    Data axis = Data.map("id", "axis", "side", "axis", "powers", Data.list("germany", "italy"));
    TestGame game =
        war.set("seats", Data.list(axis, Data.map("id", "ussr", "side", "allies"))).start();
    assertThat(game.decisions()).hasSize(1);
    game.answer("axis", Answer.one(Impulse.LAND));
    assertThat(game.decision().details().get("power").asText()).isEqualTo("italy");
  }

  @Test
  void surpriseAndMarksLastOneImpulse() {
    TestGame game = war.set("surprise", Data.map("ussr", "germany")).start();
    game.edit(play -> Impulse.mark(play, Board.of(play).unit("s"), "moved"));
    Unit army = Board.of(game.state()).unit("s");
    Power germany = Powers.of(game.state()).get("germany");
    assertThat(Impulse.of(game.state()).isSurprised(army, germany)).isTrue();
    assertThat(Impulse.of(game.state()).isMarked(army, "moved")).isTrue();
    playUntilImpulse(game, 2);
    assertThat(Impulse.of(game.state()).isSurprised(army, germany)).isFalse();
    assertThat(Impulse.of(game.state()).isMarked(army, "moved")).isFalse();
  }

  @Test
  void spentUnitsRecoverUnlessARuleObjects() {
    Registrar.Contribution<Unit, Boolean> noOil =
        (state, unit, tally) -> tally.set(unit.id().equals("a"), "No oil");
    TestGame game =
        war.spent("a", "s")
            .setUp()
            .rule("oil", registrar -> registrar.contribute(Queries.RECOVERS, noOil))
            .start();
    game.skipUntil(() -> game.state().turn() == 2);
    assertThat(Board.of(game.state()).units()).map(Unit::isSpent).containsExactly(false, true);
  }

  @Test
  void everyPathInStepsExists() throws IllegalAccessException {
    List<String> paths = new ArrayList<>();
    for (java.lang.reflect.Field constant : Steps.class.getFields()) {
      paths.add((String) constant.get(null));
    }
    Step probe = Step.leaf("probe", "Probe", play -> {});
    for (String path : paths) {
      TestGame game = war.setUp().rule("probe", it -> it.before(path, probe)).start();
      assertThat(game.isOn("probe")).as(path).isTrue();
    }
  }

  @Test
  void aWarSurvivesReloadingAndVerifies() {
    TestGame game = war.set("turns", 2).start();
    playUntilImpulse(game, 3);
    long hash = game.state().hash();
    assertThat(game.reload().state().hash()).isEqualTo(hash);
    game.skipUntil(() -> !game.verdict().isNull()).verify();
    assertThat(game.events(Events.TURN_BEGUN)).hasSize(2);
  }

  private static void pauseAtEndOfImpulse(Registrar registrar) {
    Form form = Form.pickOne(List.of(Option.of("go", "Go"), Option.of("on", "On")));
    Decision pause = Decision.of("pause", "germany", "Go on?", form);
    registrar.append(Steps.REORGANISATION, Step.leaf("pause", "Pause", play -> play.ask(pause)));
  }
}
