package org.salient.air.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.air.internal.Skies.ESCORT;
import static org.salient.air.internal.Skies.GUARD;
import static org.salient.air.internal.Skies.fate;
import static org.salient.air.internal.Skies.hex;
import static org.salient.air.internal.Skies.map;
import static org.salient.air.internal.Skies.order;
import static org.salient.air.internal.Skies.playTo;
import static org.salient.air.internal.Skies.refusal;
import static org.salient.air.internal.Skies.send;
import static org.salient.air.internal.Skies.setUp;
import static org.salient.air.internal.Skies.unit;
import static org.salient.air.internal.Skies.war;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.air.Air;
import org.salient.model.air.Aviation;
import org.salient.model.land.Land;
import org.salient.model.map.SeaArea;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

class BasesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Minsk | false | 3",
        "Riga  | false | 2",
        "13,1  | false | 1",
        "13,1  | true  | 2",
        "16,0  | false | 0",
        "16,0  | true  | 1",
        "17,0  | false | 0",
        "13,6  | false | 0",
        "Posen | false | 0"
      })
  void roomForSovietAircraft(String hex, boolean hq, int room) {
    TestWar war = TestWar.on(map().terrain("mountain", "16,0").terrain("swamp", "17,0").build());
    TestGame game = setUp(war.unit("hq", "ussr infantry-hq army 2-3", hq ? hex : "Moscow")).start();

    assertThat(Aviation.of(game.state()).room(hex(game, hex), unit(game, "hq").power()))
        .isEqualTo(room);
  }

  @ParameterizedTest
  @CsvSource({"0, -1", "1, 0", "2, 1", "4, 2", "6, 2", "7, 3", "10, 3", "11, 4"})
  void sixRangeLeftReachesBoxThreeAndFiveOnlyBoxTwo(int range, int box) {
    TestGame game = setUp(war()).start();
    SeaArea baltic = Board.of(game.state()).map().seaAreas().named("Baltic Sea");

    // From a port, the first point of range is used to reach the water.
    assertThat(Aviation.of(game.state()).seaBox(hex(game, "Kiel"), range, baltic)).isEqualTo(box);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a   | 8,2   | allowed",
        "a   | Posen | reaches 6 hexes on this flight",
        "a b | 4,2   | can base 1 aircraft, and has 0",
        "a   | 3,2   | can base 1 aircraft, and has 1",
        "a   | 2,6   | not friendly",
        "c   | 4,2   | is spent"
      })
  void rebasingReachesTwiceTheRange(String units, String target, String reason) {
    String plane = "germany fighter air-to-air=4 range=3";
    TestWar war =
        war()
            .unit("a", plane, "Berlin")
            .unit("b", plane, "Berlin")
            .unit("c", plane, "3,2")
            .spent("c");

    assertThat(refusal(playTo(Air.REBASE, war), units, target)).contains(reason);
  }

  @Test
  void anAircraftRebasesOnceAndStaysReady() {
    TestGame game =
        playTo(Air.REBASE, war().unit("a", ESCORT, "Berlin").unit("b", ESCORT, "Berlin"));

    game.answer(send("a", "Posen"));

    assertThat(unit(game, "a").hex()).isEqualTo(hex(game, "Posen"));
    assertThat(fate(game, "a")).isEqualTo("ready");
    assertThat(refusal(game, "a", "Kiel")).contains("already flown");
  }

  @ParameterizedTest
  @CsvSource({"false, false, spent", "true, false, lost", "false, true, lost"})
  void onlyAReadyAircraftEscapesAnOverrunBase(boolean spent, boolean surprise, String fate) {
    TestWar war =
        war()
            .unit("tanks", "germany armour corps 9-6", "11,2")
            .unit("guard", GUARD, "12,2")
            .set("surprise", surprise ? Data.map("ussr", "germany") : null);
    TestGame game = playTo(Land.MOVE, spent ? war.spent("guard") : war);

    game.answer(send("tanks", "13,2")).skipTo(Decisions.ACTION);

    assertThat(fate(game, "guard")).isEqualTo(fate);
    assertThat(unit(game, "guard").hex()).isNotEqualTo(hex(game, "12,2"));
  }

  @Test
  void anAircraftLeavesWhenTheHqThatMadeRoomMovesOn() {
    TestWar war =
        war()
            .unit("hq", "germany infantry-hq army 2-3", "8,2")
            .unit("a", ESCORT, "8,2")
            .unit("b", ESCORT, "8,2");
    TestGame game = order(playTo(Land.MOVE, war), "hq", "Posen").skipTo(Air.EVACUATE);

    assertThat(game.refusal(Answer.DONE)).isPresent();
    game.answer(send("b", "Berlin"));

    assertThat(List.of(fate(game, "a"), fate(game, "b"))).containsExactly("ready", "spent");
    assertThat(game.decision().kind()).isEqualTo(Decisions.ACTION);
  }
}
