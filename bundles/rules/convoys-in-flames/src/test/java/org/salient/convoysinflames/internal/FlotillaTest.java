package org.salient.convoysinflames.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Units;
import org.salient.model.naval.Convoys;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestSea;
import org.salient.wartest.TestWar;

/** What becomes of the counters as the rule is switched on and off. */
class FlotillaTest {
  static final Data NO_COUNTERS = deploying(Data.EMPTY_MAP);

  private static Data deploying(Data ports) {
    return Data.map(ConvoysInFlames.ID, Data.map("deploy", ports));
  }

  private static TestWar war() {
    return TestSea.war()
        .unit("sub", "japan submarine 3-5", "Tokyo")
        .unit("ca", "usa cruiser 3-5", "Frisco")
        .unit("cp", "usa convoy 0-3 box=0 count=6", "East");
  }

  private static List<Integer> freight(TestGame game) {
    Power usa = Powers.of(game.state()).get("usa");
    return Stream.of(Convoys.RESOURCES, Convoys.OIL)
        .map(sort -> Convoys.of(game.state()).points(Patrol.area(game, "east"), usa, sort))
        .toList();
  }

  private static String where(TestGame game, String id) {
    Board board = Board.of(game.state());
    return board
        .find(id)
        .map(unit -> unit.hex() < 0 ? unit.location().toString() : board.map().describe(unit.hex()))
        .orElse("gone");
  }

  @ParameterizedTest
  @CsvSource({
    "cif-i-25, Tokyo",
    "cif-eg-a3, Frisco",
    "cif-mogura, pool:arriving:4",
    "cif-barb, gone",
    "cif-u-459, gone"
  })
  void countersOfTheDateJoinTheirFleets(String id, String place) {
    assertThat(where(Patrol.start(war()), id)).isEqualTo(place);
  }

  @Test
  void aScenarioMayChooseTheCounters() {
    TestGame game = Patrol.start(war().set("modules", deploying(Data.map("cif-card", "Bayou"))));
    assertThat(List.of(where(game, "cif-card"), where(game, "cif-eg-a3")))
        .containsExactly("Bayou", "gone");
  }

  @Test
  void tankersCarryTheOilAndNothingElse() {
    TestGame game = Patrol.setUp(war()).rule(ConvoysInFlames.ID).start();
    assertThat(game.advice()).contains(Answer.allot(Map.of("east", 2)));
    assertThat(freight(game.answer(Answer.allot(Map.of("east", 1))))).containsExactly(5, 1);
  }

  @Test
  void switchingOffAndOnNeitherLosesNorRaisesAShip() {
    TestGame game = Patrol.setUp(war()).start();
    assertThat(freight(game)).containsExactly(6, 6);

    Patrol.toTurn(game.switchOn(ConvoysInFlames.ID), 2);
    assertThat(freight(game)).containsExactly(4, 2);
    game.edit(play -> Units.destroy(play, Board.of(play).unit("cif-eg-a3")));

    Patrol.toTurn(game.switchOff(ConvoysInFlames.ID), 3).reload();
    assertThat(freight(game)).containsExactly(6, 6);
    assertThat(Units.ids(Board.of(game.state()).units())).noneMatch(id -> id.startsWith("cif-"));

    Patrol.toTurn(game.switchOn(ConvoysInFlames.ID), 4);
    assertThat(List.of(where(game, "cif-i-25"), where(game, "cif-eg-a3")))
        .containsExactly("Tokyo", "pool:force");
  }
}
