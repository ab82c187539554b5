package org.salient.chineseattackweakness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.land.Attack;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Odds;
import org.salient.model.map.WorldMap;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

class ChineseAttackWeaknessTest {
  private static final String RULE = "chinese-attack-weakness";

  private final TestWar war =
      TestWar.on(
              WorldMap.builder(6, 4)
                  .country("Japan", "0-2,0-3")
                  .country("China", "3-5,0-3")
                  .city("Tokyo", "0,1")
                  .city("Sian", "5,1")
                  .build())
          .powers("japan", "china")
          .unit("enemy", "japan infantry corps 6-3", "2,1")
          .unit("other", "japan infantry corps 6-3", "2,2")
          .unit("nationalist", "china infantry army 4-2", "3,1")
          .unit("communist", "china infantry army 4-3 faction=communist", "3,2");

  private static Odds odds(TestGame game, String attacker, String defender) {
    Board board = Board.of(game.state());
    return LandCombat.of(game.state())
        .odds(Attack.on(board.unit(defender).hex(), List.of(board.unit(attacker))));
  }

  @Test
  void onlyTheNationalistsAttacksAreHalved() {
    TestGame game = war.rule(RULE).start().reload();

    assertThat(odds(game, "nationalist", "enemy").attack()).isEqualTo(2);
    assertThat(odds(game, "nationalist", "enemy").preview().data().toString())
        .contains("Chinese attack weakness");
    assertThat(odds(game, "communist", "other").attack()).isEqualTo(4);
    assertThat(odds(game, "enemy", "nationalist").attack()).isEqualTo(6);
    assertThat(odds(game, "enemy", "nationalist").defence()).isEqualTo(4);
  }

  @Test
  void theShareIsASettingAndEndsWithTheRule() {
    TestGame game = war.setUp().rule(RULE, Data.map("share", 75)).start();
    assertThat(odds(game, "nationalist", "enemy").attack()).isEqualTo(3);

    game.switchOff(RULE).skipUntil(() -> !game.isOn(RULE));
    assertThat(odds(game, "nationalist", "enemy").attack()).isEqualTo(4);
  }
}
