package org.salient.air.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.salient.air.internal.Skies.ESCORT;
import static org.salient.air.internal.Skies.GUARD;
import static org.salient.air.internal.Skies.RIFLES;
import static org.salient.air.internal.Skies.STUKA;
import static org.salient.air.internal.Skies.fate;
import static org.salient.air.internal.Skies.order;
import static org.salient.air.internal.Skies.percent;
import static org.salient.air.internal.Skies.playTo;
import static org.salient.air.internal.Skies.refusal;
import static org.salient.air.internal.Skies.round;
import static org.salient.air.internal.Skies.send;
import static org.salient.air.internal.Skies.setUp;
import static org.salient.air.internal.Skies.unit;
import static org.salient.air.internal.Skies.war;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.Distribution;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.air.Air;
import org.salient.model.air.AirCombat;
import org.salient.model.air.AirResult;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestWar;

class AirCombatTest {
  private static TestWar raid() {
    return war()
        .unit("bomber", STUKA, "Posen")
        .unit("escort", ESCORT, "Posen")
        .unit("guard", GUARD, "Minsk")
        .unit("rifles", RIFLES, "12,2");
  }

  /** An escorted ground strike, about to be intercepted. */
  private static TestGame beforeInterception(TestSetup setUp) {
    TestGame game = order(playTo(Air.GROUND_STRIKE, setUp), "bomber", "12,2");
    return order(game, "escort", "12,2");
  }

  @Test
  void threeFightersOutweighALoneOneByTheirTenths() {
    TestGame game =
        setUp(
                war()
                    .unit("six", ESCORT, "Posen")
                    .unit("five", "germany fighter air-to-air=5 range=4", "Posen")
                    .unit("four", "germany fighter air-to-air=4 range=4", "Posen"))
            .start();
    AirCombat combat = AirCombat.of(game.state());
    double three = combat.strength(Board.of(game.state()).units(List.of("six", "five", "four")));
    double lone = combat.strength(List.of(unit(game, "five")));

    assertThat(three).isEqualTo(6.9);
    assertThat(three - lone).isCloseTo(1.9, within(1e-9));
    assertThat(combat.chances(three - lone)).isSameAs(combat.chances(2));
  }

  @ParameterizedTest
  @CsvSource({"-9, 1", "-2.5, 6", "-2.4, 10", "0, 21", "0.4, 21", "0.5, 28", "3, 45", "9, 64"})
  void theChanceOfAKillRisesWithTheAdvantage(double advantage, int percent) {
    Distribution<AirResult> chances = AirCombat.of(setUp(war()).start().state()).chances(advantage);

    assertThat(100 * chances.probability(AirResult::kills)).isCloseTo(percent, within(1e-9));
    assertThat(chances.outcomes().stream().map(Distribution.Weighted::outcome)).isSorted();
  }

  @ParameterizedTest(name = "{0} against {1}")
  @CsvSource({
    // Axis dice, Allied dice, the bomber, the escort, the interceptor, raids that arrive
    " 9,  2, spent, spent, spent, 1",
    "11,  9, spent, spent, spent, 1",
    "15,  9, spent, spent, lost,  1",
    " 9, 13, spent, spent, spent, 0",
    " 9, 17, lost,  spent, spent, 0",
    "15, 15, spent, lost,  lost,  1",
    "17, 17, lost,  spent, lost,  0"
  })
  void oneRound(int axis, int allies, String bomber, String escort, String guard, int strikes) {
    TestGame game = round(beforeInterception(setUp(raid())), axis, allies);

    order(game, "guard", "12,2").skipUntil(() -> !game.state().step().startsWith("air-"));

    assertThat(List.of(fate(game, "bomber"), fate(game, "escort"), fate(game, "guard")))
        .containsExactly(bomber, escort, guard);
    assertThat(game.events(Air.GROUND_STRIKE)).hasSize(strikes);
    assertThat(game.events(Air.ROUND)).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"15, germany", "17, ussr"})
  void theOwnerOrTheFirerChoosesTheVictim(int allies, String chooser) {
    TestGame game = order(round(beforeInterception(setUp(raid())), 9, allies), "guard", "12,2");

    assertThat(game.decision().kind()).isEqualTo(Air.LOSSES);
    assertThat(game.decision().seat()).isEqualTo(chooser);
    assertThat(fate(game.answer(Answer.one("fighter")), "escort")).isEqualTo("lost");
  }

  @ParameterizedTest
  @CsvSource({"abort, fight, 0", "fight, abort, 1"})
  void eitherSideMayBreakOffBetweenRounds(String axis, String allies, int strikes) {
    TestGame game = order(round(beforeInterception(setUp(raid())), 9, 9), "guard", "12,2");

    game.answer(Answer.one(axis));
    if (game.decision().kind().equals(Air.ABORT)) {
      game.answer(Answer.one(allies));
    }

    assertThat(game.events(Air.GROUND_STRIKE)).hasSize(strikes);
    assertThat(List.of(fate(game, "bomber"), fate(game, "guard"))).containsOnly("spent");
  }

  @Test
  void theBombersGetThroughWhenTheFightersRunOutOfFuel() {
    TestGame game = beforeInterception(setUp(raid()));
    IntStream.range(0, 6).forEach(round -> round(game, 9, 9));

    order(game, "guard", "12,2").skipUntil(() -> !game.events(Air.GROUND_STRIKE).isEmpty());

    assertThat(game.events(Air.ROUND)).hasSize(6);
  }

  @Test
  void aDecisionCarriesTheRoundsOddsFromTheDefendersBestToTheAttackersBest() {
    TestGame game = order(round(beforeInterception(setUp(raid())), 9, 9), "guard", "12,2");

    Data combat = game.decision().details().get("combat");

    assertThat(combat.get("round").asInt()).isEqualTo(2);
    assertThat(combat.get("sides").get(0).get("bombers").asTexts()).containsExactly("bomber");
    assertThat(percent(combat, "guard is shot down")).isEqualTo(21);
    assertThat(labels(combat, 0)).startsWith("No effect").endsWith("guard is shot down");
    assertThat(labels(combat, 1))
        .startsWith("escort or bomber is shot down, the firer's choice")
        .endsWith("bomber gets through");
  }

  private static List<String> labels(Data combat, int side) {
    return combat.get("odds").get(side).get("outcomes").asList().stream()
        .map(outcome -> outcome.get("label").asText())
        .toList();
  }

  @Test
  void theOwnerOrdersHisLineOnlyIfItsAircraftDiffer() {
    TestWar war = raid().unit("old", "ussr fighter air-to-air=3 range=6", "Minsk");
    TestGame game = order(round(beforeInterception(setUp(war)), 8, 10), "guard old", "12,2");

    assertThat(game.decision().kind()).isEqualTo(Air.LINE_UP);
    assertThat(game.decision().seat()).isEqualTo("ussr");
    game.answer(Answer.list(List.of("old", "guard")));

    Data defenders = game.decision().details().get("combat").get("sides").get(1);
    assertThat(defenders.get("strength").asText()).isEqualTo("3.6");
    assertThat(defenders.get("modifier").asInt()).isEqualTo(-2);
  }

  @Test
  void aGameSavedInTheMiddleOfARoundResumesExactly() {
    List<Long> hashes = new ArrayList<>();
    for (boolean saved : List.of(false, true)) {
      TestGame game = round(beforeInterception(setUp(raid()).seed(7)), 9, 15);
      order(game, "guard", "12,2");
      assertThat(game.decision().kind()).isEqualTo(Air.LOSSES);
      TestGame resumed = saved ? game.reload() : game;
      resumed.skipUntil(() -> resumed.state().turn() == 2);
      assertThat(fate(resumed, "escort")).isEqualTo("lost");
      hashes.add(resumed.state().hash());
    }

    assertThat(hashes.get(1)).isEqualTo(hashes.get(0));
  }

  @Test
  void interceptorsFlyHalfRangeAndPatrolsFlyItAll() {
    TestWar war =
        war()
            .unit("bomber", STUKA, "Posen")
            .unit("guard", GUARD, "17,2")
            .unit("rifles", RIFLES, "12,2");
    TestGame unguarded = order(playTo(Air.GROUND_STRIKE, war), "bomber", "12,2");
    assertThat(unguarded.events(Air.GROUND_STRIKE)).hasSize(1);
    assertThat(unguarded.events(Air.COMBAT)).isEmpty();

    TestGame game = playTo(Air.PATROL, war);
    assertThat(refusal(game, "guard", "16,2")).contains("No enemy bomber can strike");
    order(order(game, "guard", "12,2"), "bomber", "12,2");
    assertThat(game.events(Air.COMBAT)).hasSize(1);
  }

  @Test
  void aPatrolThatMeetsNobodyIsSpentWhenTheImpulseEnds() {
    TestWar war =
        war()
            .unit("bomber", STUKA, "Posen")
            .unit("guard", GUARD, "17,2")
            .unit("rifles", RIFLES, "12,2");
    TestGame game = order(playTo(Air.PATROL, war), "guard", "12,2");

    assertThat(fate(game, "guard")).isEqualTo("ready");
    assertThat(fate(game.skipTo(Decisions.ACTION), "guard")).isEqualTo("spent");
  }

  @Test
  void theAdviceInterceptsALoneBomberButNotAStrongEscort() {
    TestGame lone = order(playTo(Air.GROUND_STRIKE, raid()), "bomber", "12,2").answer(Answer.DONE);
    assertThat(FighterTasking.INTERCEPT.advise(lone.state(), lone.decision()))
        .contains(send("guard", "12,2"));

    TestWar war = raid().unit("ace", "germany fighter air-to-air=11 range=6", "Posen");
    TestGame escorted =
        order(order(playTo(Air.GROUND_STRIKE, war), "bomber", "12,2"), "ace", "12,2");
    assertThat(FighterTasking.INTERCEPT.advise(escorted.state(), escorted.decision()))
        .contains(Answer.DONE);
  }
}
