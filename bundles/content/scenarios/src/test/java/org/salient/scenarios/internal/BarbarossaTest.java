package org.salient.scenarios.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.WhatIf;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Score;
import org.salient.model.map.WorldMap;
import org.salient.storage.DataFiles;

class BarbarossaTest {
  private static final WhatIf OPENING = Shipped.opening("barbarossa");

  private final Board board = Board.of(OPENING);
  private final WorldMap map = board.map();

  @ParameterizedTest
  @CsvSource({
    "Warsaw, germany", "Lublin, germany", "Memel, germany", "Iași, germany", "Petsamo, germany",
    "Helsinki, germany", "Białystok, ussr", "Lwów, ussr", "Kaunas, ussr", "Tallinn, ussr",
    "Kishinev, ussr", "Cernăuți, ussr", "Viipuri, ussr", "Stockholm, ", "Istanbul, "
  })
  void bordersAreThoseOfJune1941(String place, @Nullable String power) {
    assertThat(board.controller(map.locate(place)).map(Power::id).orElse(null)).isEqualTo(power);
  }

  @Test
  void bothArmiesStartInStrength() {
    assertThat(board.onMap()).hasSizeGreaterThanOrEqualTo(150);
  }

  @ParameterizedTest
  @CsvSource({
    "Leningrad, sov-marat",
    "Murmansk, sov-northern-destroyers",
    "Sevastopol, sov-molotov"
  })
  void theSovietFleetsLieAtTheirBases(String port, String ship) {
    assertThat(board.unit(ship).hex()).isEqualTo(map.locate(port));
  }

  @Test
  void germanyCannotBuildWhatServesElsewhere() {
    assertThat(board.find("ger-bismarck")).isEmpty();
    assertThat(board.find("ger-fw-190a-1")).isPresent();
  }

  @Test
  void germanyStrikesFirstAndBySurprise() {
    Impulse impulse = Impulse.of(OPENING);
    assertThat(impulse.side()).contains("axis");
    assertThat(impulse.isSurprised("ussr", board.powers().get("germany"))).isTrue();
  }

  @Test
  void theAxisMustAttackToWin() {
    assertThat(Score.of(OPENING).heldBy("axis")).hasSize(4);
    assertThat(Score.of(OPENING).leader()).contains("allies");
  }

  @Test
  void aMisspeltPlaceGetsTheRightSuggestion() {
    assertThatThrownBy(() -> map.locate(Data.of("Minks"))).hasMessageContaining("'minsk'");
  }

  @Test
  void theManualsExampleStarts() throws IOException {
    String manual = Files.readString(Path.of("../../../docs/scenarios.md"));
    String example = manual.split("```(yaml)?\\R", -1)[1];
    Data scenario = DataFiles.parse("example.yaml", example.getBytes(StandardCharsets.UTF_8));
    assertThat(Board.of(Shipped.setUp().scenario(scenario).start().state()).onMap()).hasSize(3);
  }
}
