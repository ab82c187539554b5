package org.salient.air.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.air.internal.Skies.GUARD;
import static org.salient.air.internal.Skies.RIFLES;
import static org.salient.air.internal.Skies.fate;
import static org.salient.air.internal.Skies.hex;
import static org.salient.air.internal.Skies.order;
import static org.salient.air.internal.Skies.percent;
import static org.salient.air.internal.Skies.playTo;
import static org.salient.air.internal.Skies.preview;
import static org.salient.air.internal.Skies.refusal;
import static org.salient.air.internal.Skies.round;
import static org.salient.air.internal.Skies.send;
import static org.salient.air.internal.Skies.unit;
import static org.salient.air.internal.Skies.war;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.decision.Answer;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Impulse;
import org.salient.model.Location;
import org.salient.model.Units;
import org.salient.model.air.Air;
import org.salient.model.map.HexGrid;
import org.salient.model.naval.Naval;
import org.salient.naval.internal.NavalModule;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestWar;

class AtSeaTest {
  private static final String TORPEDO = "germany naval-bomber air-to-air=2 air-to-sea=4 range=7";
  private static final String CRUISER = "ussr cruiser 3-5 defence=6 range=4";
  private static final String CARRIER = "germany carrier 0-5 defence=6 range=4 air-group=4";

  private static TestSetup withFleets(TestWar war) {
    return war.setUp(new LandModule(), new NavalModule(), new AirModule());
  }

  private static TestGame atSea(TestGame game, String unit, int box) {
    return game.edit(
        play -> {
          Board board = Board.of(play);
          Units.move(play, board.unit(unit), Location.atSea(board.map().seaAreas().get(0), box));
        });
  }

  private static TestGame act(TestGame game, String action, String kind) {
    return game.skipTo(Decisions.ACTION).answer(Answer.one(action)).skipTo(kind);
  }

  @ParameterizedTest
  @CsvSource({"baltic-sea:3, allowed", "baltic-sea:4, does not reach", "caspian:0, does not reach"})
  void anAircraftFliesToTheBoxThatItsRangeBuys(String box, String reason) {
    TestGame game = playTo(Air.NAVAL_AIR, withFleets(war().unit("a", TORPEDO, "Kiel")));

    assertThat(refusal(game, "a", box)).contains(reason);
  }

  @ParameterizedTest
  @CsvSource({"3, 2", "1, 0", "0, -1"})
  void anAircraftThatStaysOutDropsABoxAndFromBoxZeroGoesHome(int box, int next) {
    TestGame game = playTo(Air.NAVAL_AIR, withFleets(war().unit("a", TORPEDO, "Kiel")));

    order(game, "a", "baltic-sea:" + box).skipUntil(() -> game.state().turn() == 2);

    assertThat(unit(game, "a").location().box()).isEqualTo(next);
    assertThat(unit(game, "a").hex()).isEqualTo(next < 0 ? hex(game, "Kiel") : HexGrid.NONE);
  }

  @Test
  void anAircraftMayReturnToAnyFriendlyBaseInRange() {
    TestGame game = playTo(Air.NAVAL_AIR, withFleets(war().unit("a", TORPEDO, "Kiel")));
    order(game, "a", "baltic-sea:3").skipTo(Air.RETURN);

    assertThat(refusal(game, "a", "Riga")).contains("not friendly");
    game.answer(send("a", "Berlin")).skipUntil(() -> game.state().turn() == 2);

    assertThat(unit(game, "a").hex()).isEqualTo(hex(game, "Berlin"));
    assertThat(fate(game, "a")).isEqualTo("ready");
  }

  @ParameterizedTest
  @CsvSource({"2, 1", "9, 0"})
  void aPortAttackStrikesOnlyIfItGetsPastTheFighters(int dice, int salvoes) {
    TestWar war =
        war().unit("a", TORPEDO, "Kiel").unit("ship", CRUISER, "Riga").unit("guard", GUARD, "Riga");
    TestGame game = order(playTo(Air.PORT_ATTACK, withFleets(war)), "a", "Riga");
    game.dice("port-surprise", 5, 5);

    order(round(game, 2, dice), "guard", "Riga").skipTo(Decisions.ACTION);

    assertThat(game.events(Naval.SALVO)).hasSize(salvoes);
    assertThat(fate(game, "a")).isEqualTo("spent");
  }

  @Test
  void everyStepThatTheModelNamesCanBeHooked() {
    List<String> paths =
        List.of(
            Air.PATROL_STEP,
            Air.NAVAL_AIR_STEP,
            Air.REBASE_STEP,
            Air.RETURN_STEP,
            Air.RAID_STEP + "/strike",
            Air.COMBAT_STEP + "/round/fire",
            Air.EVACUATION_STEP);
    List<String> run = new ArrayList<>();
    TestSetup setUp =
        withFleets(war())
            .rule("spy", it -> paths.forEach(path -> it.wrap(path, (play, leaf) -> run.add(path))));
    TestGame game = setUp.start();

    game.skipUntil(() -> game.state().turn() == 2);

    assertThat(run).contains(Air.PATROL_STEP, Air.NAVAL_AIR_STEP, Air.REBASE_STEP, Air.RETURN_STEP);
  }

  @Test
  void aCarrierStrikesItsOwnCoastFreeInANavalAction() {
    TestWar war =
        war()
            .unit("cv", CARRIER, "Kiel")
            .unit("coast", RIFLES, "13,5")
            .unit("inland", RIFLES, "13,3");
    TestGame game = act(atSea(withFleets(war).start(), "cv", 2), Impulse.NAVAL, Air.GROUND_STRIKE);

    assertThat(refusal(game, "cv", "13,3")).contains("only the coast");
    assertThat(percent(preview(game, "cv", "13,5"), "Spent")).isEqualTo(20);
    game.answer(send("cv", "13,5"));

    assertThat(fate(game, "cv")).isEqualTo("spent");
    assertThat(game.events(Air.GROUND_STRIKE)).hasSize(1);
  }

  @Test
  void aFighterReactsToASearchAndTurnsTheBomberBackToItsBase() {
    TestWar war =
        war().unit("a", TORPEDO, "Kiel").unit("ship", CRUISER, "Riga").unit("guard", GUARD, "Riga");
    TestGame game = act(atSea(withFleets(war).start(), "ship", 1), Impulse.COMBINED, Air.NAVAL_AIR);
    order(game, "a", "baltic-sea:1").skipTo(Naval.SEARCH).answer(send("a", "baltic-sea"));

    assertThat(game.decision().kind()).isEqualTo(Air.REACTION);
    assertThat(refusal(game, "guard", "baltic-sea:2")).contains("does not reach");
    round(game.dice(Naval.SEARCHED, 1, 1), 2, 9).answer(send("guard", "baltic-sea:1"));
    game.skipTo(Decisions.ACTION);

    assertThat(game.events(Air.COMBAT)).hasSize(1);
    assertThat(unit(game, "a").hex()).isEqualTo(hex(game, "Kiel"));
    assertThat(game.events(Naval.SALVO)).isEmpty();
  }
}
