package __package__;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.salient.api.decision.Answer;
import org.salient.model.land.CombatTable;
import org.salient.model.land.Land;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

class __Class__Test {
  @Test
  void itAttacksOnTheBlitzTable() {
    TestGame game =
        TestWar.on(TestWar.plain().city("Posen", "3,2").build()) // The city gives supply.
            .unit("panzer", "germany armour corps 9-6", "5,2")
            .unit("defender", "ussr infantry corps 4-3", "6,2")
            .setUp()
            .install("land")
            .start()
            .skipTo(Land.ATTACK)
            .assign("6,2", "panzer")
            .skipTo(Land.TABLE);

    assertThat(game.suggestion("__id__")).isEqualTo(Answer.one(CombatTable.BLITZ));
  }
}
