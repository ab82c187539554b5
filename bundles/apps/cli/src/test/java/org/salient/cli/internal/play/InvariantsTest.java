package org.salient.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.salient.api.WhatIf;
import org.salient.model.Board;
import org.salient.model.Powers;
import org.salient.model.Units;
import org.salient.wartest.TestWar;

class InvariantsTest {
  private final WhatIf state =
      TestWar.onPlain().unit("a", "germany infantry corps 4-3", "2,2").start().state();
  private final Board board = Board.of(state);

  @Test
  void aSoundPositionPasses() {
    assertThat(Invariants.breaches(state)).isEmpty();
  }

  @Test
  void aUnitOnEnemyGroundIsNamed() {
    Units.move(state, board.unit("a"), board.map().locate("Moscow"));
    assertThat(Invariants.breaches(state))
        .containsExactly("a (a) stands at Moscow, which is not friendly.");
  }

  @Test
  void aWarWithinASideIsFound() {
    Powers.setWar(state, board.powers().get("germany"), board.powers().get("italy"), true);
    assertThat(Invariants.breaches(state)).containsExactly("Germany is at war with its own side.");
  }
}
