package __package__;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.model.Board;
import org.salient.model.land.Attack;
import org.salient.model.land.CombatTable;
import org.salient.model.land.Land;
import org.salient.model.land.LandCombat;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

class __Class__Test {
  private final TestGame game =
      TestWar.on(TestWar.plain().city("Posen", "3,2").build()) // The city gives supply.
          .unit("a", "germany infantry corps 6-4", "5,2")
          .unit("b", "germany infantry corps 6-4", "5,2")
          .unit("c", "germany infantry corps 6-4", "5,3")
          .unit("defender", "ussr infantry corps 4-3", "6,3")
          .rule("__id__")
          .dice("land-combat", TestGame.HIGHEST)
          .start()
          .skipTo(Land.ATTACK);

  private int shift(String... attackers) {
    Board board = Board.of(game.state());
    Attack attack = Attack.on(board.map().locate("6,3"), board.units(List.of(attackers)));
    return LandCombat.of(game.state()).odds(attack).shift();
  }

  @Test
  void theThirdAttackerBringsAColumn() {
    assertThat(shift("a", "b")).isZero();
    assertThat(shift("a", "b", "c")).isEqualTo(1);
  }

  @Test
  void aMassedAttackIsLogged() {
    game.assign("6,3", "a", "b", "c").skipTo(Land.TABLE).pick(CombatTable.ASSAULT);

    assertThat(game.events("__id__")).hasSize(1);
  }
}
