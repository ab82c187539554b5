package org.salient.wartest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.Registrar;
import org.salient.api.WhatIf;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Display;
import org.salient.model.Note;

class DisplayTest {
  private final WhatIf state =
      TestWar.onPlain()
          .unit("s", "ussr infantry army 4-3", "Moscow")
          .set("surprise", Data.map("ussr", "germany"))
          .setUp()
          .rule("fuel", DisplayTest::showFuel)
          .start()
          .state();
  private final Board board = Board.of(state);

  private static void showFuel(Registrar registrar) {
    Display.UNIT_NOTES.add(registrar, (state, unit) -> List.of(Note.of("Fuel", "low").warning()));
  }

  @Test
  void aModulesNotesFollowThoseOfTheBaseGame() {
    assertThat(Display.UNIT_NOTES.of(state, board.unit("s")))
        .map(Note::toString)
        .containsExactly("Surprised: by Germany", "Fuel: low");
  }

  @Test
  void objectivesAreMarkedAndShadedBySide() {
    int moscow = board.map().locate("Moscow");
    assertThat(Display.HEX_NOTES.of(state, moscow)).hasSize(1);
    assertThat(Display.HEX_NOTES.of(state, moscow - 1)).isEmpty();
    Data allies = Display.OVERLAYS.of(state, board.powers().get("ussr")).get(0).paint().get(1);
    assertThat(allies.get("label").asText()).isEqualTo("Allies");
    assertThat(allies.get("hexes")).isEqualTo(Data.list(moscow));
  }
}
