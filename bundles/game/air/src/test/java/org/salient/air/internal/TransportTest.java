package org.salient.air.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.air.internal.Skies.ESCORT;
import static org.salient.air.internal.Skies.GUARD;
import static org.salient.air.internal.Skies.LIFTER;
import static org.salient.air.internal.Skies.RIFLES;
import static org.salient.air.internal.Skies.fate;
import static org.salient.air.internal.Skies.hex;
import static org.salient.air.internal.Skies.order;
import static org.salient.air.internal.Skies.playTo;
import static org.salient.air.internal.Skies.preview;
import static org.salient.air.internal.Skies.refusal;
import static org.salient.air.internal.Skies.round;
import static org.salient.air.internal.Skies.send;
import static org.salient.air.internal.Skies.setUp;
import static org.salient.air.internal.Skies.unit;
import static org.salient.air.internal.Skies.war;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Impulse;
import org.salient.model.air.Air;
import org.salient.model.land.CombatResult;
import org.salient.model.land.Land;
import org.salient.model.land.LandCombat;
import org.salient.model.map.HexGrid;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestWar;

class TransportTest {
  private static TestWar airborne() {
    return war()
        .unit("ju52", LIFTER, "Posen")
        .unit("paras", "germany paratroop corps 4-3", "Posen");
  }

  @ParameterizedTest
  @CsvSource({
    "paratroop corps 4-3, true",
    "mountain corps 4-3, true",
    "infantry division 1-3, true",
    "infantry corps 4-3, false",
    "motorised division 1-4, false",
    "armour division 2-5, false"
  })
  void onlyLightTroopsFly(String troops, boolean flies) {
    TestGame game = playTo(Air.TRANSPORT, airborne().unit("troops", "germany " + troops, "Posen"));

    assertThat(game.refusal(send("troops", "Berlin")).isEmpty()).isEqualTo(flies);
  }

  @Test
  void theTroopsArriveReadyAndTheAircraftReturnsSpent() {
    TestGame game =
        order(playTo(Air.TRANSPORT, airborne().unit("idle", ESCORT, "Kiel")), "paras", "Berlin");

    assertThat(unit(game, "paras").hex()).isEqualTo(hex(game, "Berlin"));
    assertThat(unit(game, "ju52").hex()).isEqualTo(hex(game, "Posen"));
    assertThat(List.of(fate(game, "paras"), fate(game, "ju52"))).containsExactly("ready", "spent");
    assertThat(Impulse.of(game.state()).used(unit(game, "paras").power(), Impulse.LAND_MOVES))
        .isOne();
  }

  @Test
  void eachPassengerNeedsAnAircraftAndRoom() {
    TestWar war =
        airborne()
            .unit("more", "germany paratroop corps 4-3", "Posen")
            .unit("x", "germany infantry corps 4-3", "Berlin")
            .unit("y", "germany infantry corps 4-3", "Berlin");
    TestGame game = playTo(Air.TRANSPORT, war);

    assertThat(refusal(game, "paras more", "Kiel")).contains("a transport aircraft of its own");
    assertThat(refusal(game, "paras", "Berlin")).isNotEqualTo("allowed");
    assertThat(refusal(game, "paras", "Minsk")).contains("friendly hex");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        // target, a Soviet corps, surprise, the defence
        "13,2  | 21,2 | false | 2",
        "Minsk | 21,2 | false | 3",
        "Minsk | 15,2 | false | 4",
        "Minsk | 14,2 | false | 7",
        "Minsk | 21,2 | true  | 2",
        "12,0  | 12,1 | true  | 2"
      })
  void paratroopsMeetANotionalDefender(String target, String corps, boolean surprise, int defence) {
    TestWar war =
        airborne()
            .unit("rifles", RIFLES, corps)
            .set("surprise", surprise ? Data.map("ussr", "germany") : null);

    assertThat(preview(playTo(Air.PARADROP, war), "paras", target).get("title").asText())
        .startsWith("4 against " + defence + " ");
  }

  @ParameterizedTest
  @CsvSource({"0/1, true", "0/0, false"})
  void paratroopsTakeTheHexOrPerish(String result, boolean taken) {
    TestSetup setUp =
        setUp(airborne())
            .rule(
                "fixed",
                it ->
                    it.wrap(
                        Land.ROLL_STEP,
                        (play, roll) ->
                            LandCombat.of(play).decide(play, CombatResult.of(result), "fixed")));
    TestGame game = order(playTo(Air.PARADROP, setUp), "paras", "Minsk").skipTo(Decisions.ACTION);

    int minsk = hex(game, "Minsk");
    assertThat(unit(game, "paras").hex()).isEqualTo(taken ? minsk : HexGrid.NONE);
    assertThat(fate(game, "paras")).isEqualTo(taken ? "spent" : "lost");
    assertThat(Board.of(game.state()).controller(minsk).orElseThrow().id())
        .isEqualTo(taken ? "germany" : "ussr");
    assertThat(game.events(Air.PARADROP)).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"20, lost", "7, spent"})
  void passengersShareTheFateOfTheirAircraft(int dice, String fate) {
    TestGame game = playTo(Air.PARADROP, airborne().unit("guard", GUARD, "Minsk"));

    order(round(order(game, "paras", "13,2"), 2, dice), "guard", "13,2");

    assertThat(List.of(fate(game, "paras"), fate(game, "ju52"))).containsOnly(fate);
    assertThat(game.events(Air.PARADROP)).isEmpty();
  }

  @Test
  void droppedSuppliesMakeOneUnitReady() {
    TestWar war =
        war()
            .unit("ju52", LIFTER, "Posen")
            .unit("tanks", "germany armour corps 9-6", "11,2")
            .unit("foot", "germany infantry corps 4-3", "11,2")
            .spent("tanks", "foot");
    TestGame game = order(playTo(Air.RESUPPLY, war), "ju52", "11,2").skipTo(Decisions.ACTION);

    assertThat(List.of(fate(game, "tanks"), fate(game, "foot"), fate(game, "ju52")))
        .containsExactly("ready", "spent", "spent");
  }
}
