package org.salient.air.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.air.internal.Skies.war;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.salient.api.State;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Refusal;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Impulse;
import org.salient.model.air.Air;
import org.salient.naval.internal.NavalModule;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

/** Whole wars of seeded random orders, with the invariants checked as they go. */
class RandomPlayTest {
  private static final List<String> TYPES =
      List.of(
          "fighter air-to-air=6 range=6",
          "fighter air-to-air=4 tactical=1 range=8",
          "bomber air-to-air=2 tactical=4 air-to-sea=2 range=7",
          "heavy-bomber air-to-air=3 tactical=2 strategic=8 range=14",
          "transport-plane air-to-air=1 range=8",
          "naval-bomber air-to-air=2 air-to-sea=4 range=9");

  private static TestWar forces() {
    TestWar war = war().set("turns", 3).set("weather", null);
    for (int i = 0; i < TYPES.size(); i++) {
      war.unit("ga" + i, "germany " + TYPES.get(i), i < 3 ? "Kiel" : "Posen");
      war.unit("sa" + i, "ussr " + TYPES.get(i), i < 3 ? "13," + (2 + i) : "Minsk");
      war.unit("g" + i, "germany armour corps 8-4 anti-air=" + 4 * i, "11," + i);
      war.unit("s" + i, "ussr infantry corps 5-3 anti-air=" + 4 * i, "12," + i);
    }
    for (String power : List.of("germany", "ussr")) {
      String port = power.equals("germany") ? "Kiel" : "Riga";
      war.unit(power + "-cv", power + " carrier 0-5 defence=6 range=4 air-group=4", port);
      war.unit(power + "-ca", power + " cruiser 3-5 defence=6 range=4 anti-air=2", port);
    }
    return war.unit("gp", "germany paratroop corps 4-3", "Posen")
        .unit("sp", "ussr paratroop corps 4-3", "Minsk");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void theInvariantsHold(long seed) {
    Random random = new Random(seed);
    TestGame game =
        forces().setUp(new LandModule(), new NavalModule(), new AirModule()).seed(seed).start();
    while (game.verdict().isNull()) {
      Decision decision = game.decision();
      if (decision.kind().equals(Decisions.ACTION)) {
        allIsOnTheGround(game.state());
        game.answer(Answer.one(Impulse.COMBINED));
        continue;
      }
      assertThat(game.refusal(decision.defaultAnswer(game.state()))).isEmpty();
      Answer answer = decision.form().randomAnswer(game.state(), random);
      Optional<Refusal> refusal = game.refusal(answer);
      if (refusal.isEmpty()) {
        decision.preview(game.view(decision.seat()), answer);
      } else {
        assertThat(refusal.get().module()).as("what is offered is allowed").isNotEqualTo("air");
      }
      game.answer(refusal.isEmpty() ? answer : decision.defaultAnswer(game.state()));
    }
    assertThat(game.events(Air.MISSION)).hasSizeGreaterThan(5);
    assertThat(game.events(Air.COMBAT)).hasSameSizeAs(game.events(Air.COMBAT_OVER));
    game.verify();
  }

  private static void allIsOnTheGround(State state) {
    assertThat(state.table("air.flights")).isEmpty();
    assertThat(state.table("air.combat")).isEmpty();
    assertThat(state.table("air.support")).isEmpty();
    assertThat(Rebasing.homeless(state)).isEmpty();
    Board board = Board.of(state);
    assertThat(board.onMap().stream().filter(Wings::isAircraft).map(board::cargo))
        .allMatch(List::isEmpty);
  }
}
