package org.salient.staff.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Decisions;
import org.salient.model.Powers;
import org.salient.model.politics.Politics;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

/** The plans in the eight powers' own bundles. Every position has the same date. */
class PlansTest {

  /** A war between pairs such as "germany-ussr", with corps such as "germany 9 Berlin". */
  private static TestWar war(String wars, @Nullable String corps) {
    TestWar war =
        Cabinet.war().set("wars", words(wars, " ").stream().map(pair -> words(pair, "-")).toList());
    int number = 0;
    for (String each : corps == null ? List.<String>of() : words(corps, ", ")) {
      List<String> words = words(each, " ");
      war.unit(
          "u" + number++, words.get(0) + " infantry corps " + words.get(1) + "-3", words.get(2));
    }
    return war;
  }

  private static List<String> words(String text, String separator) {
    return List.of(text.split(separator, -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          germany      | west          | germany-france       | germany 9 Berlin                |
          germany      | east          | germany-commonwealth | germany 9 Berlin, ussr 5 Moscow |
          germany      | mediterranean | germany-commonwealth | germany 9 Berlin, ussr 8 Moscow |
          germany      | fortress      | germany-ussr         | germany 5 Berlin, ussr 9 Moscow |
          italy        | africa        | italy-commonwealth   |                                 |
          italy        | balkans       | italy-commonwealth   |                                 | italy Suez
          japan        | china         | japan-china          |                                 |
          japan        | south         | japan-commonwealth   |                                 |
          japan        | north         | germany-ussr         |                                 | germany Moscow Leningrad
          commonwealth | continent     | germany-commonwealth |                                 |
          commonwealth | return        | germany-usa          |                                 |
          france       | shield        | germany-france       | germany 9 Berlin, france 9 Paris |
          france       | rhine         | germany-france       | germany 5 Berlin, france 9 Paris |
          usa          | arsenal       | japan-china          |                                 |
          usa          | japan-first   | japan-usa            |                                 |
          usa          | germany-first | japan-usa germany-usa |                                |
          ussr         | watch         | germany-usa          | germany 9 Berlin, ussr 9 Moscow |
          ussr         | strike        | germany-usa          | germany 5 Berlin, ussr 9 Moscow |
          ussr         | survival      | germany-ussr         | germany 9 Berlin, ussr 5 Moscow |
          ussr         | berlin        | germany-ussr         | germany 5 Berlin, ussr 9 Moscow |
          china        | endure        | japan-china          |                                 |
          china        | reconquest    | japan-china          | china 4 Chungking               |
          """)
  void thePlanFollowsThePosition(
      String power, String plan, String wars, @Nullable String corps, @Nullable String taken) {
    Cabinet cabinet = Cabinet.of(power);
    TestGame game = cabinet.start(war(wars, corps));
    if (taken != null) {
      List<String> words = words(taken, " ");
      game.edit(
          play -> {
            for (String place : words.subList(1, words.size())) {
              Control.set(
                  play, Board.of(play).map().locate(place), Powers.of(play).get(words.get(0)));
            }
          });
    }

    Cabinet.answer(game, power, Decisions.ACTION);

    String reason = cabinet.reasons().get(0);
    assertThat(reason).doesNotContain("set aside");
    assertThat(reason.contains("Plan: ") ? reason : "Plan: " + opening(cabinet) + ",")
        .contains("Plan: " + plan + ",");
  }

  @Test
  void japanTurnsToItsHomelandWhenTheEnemyIsAshore() {
    Cabinet cabinet = Cabinet.of("japan");
    TestWar war =
        war("japan-usa", "usa 5 Niigata")
            .set("control", Data.map("usa", Data.map("hexes", List.of("Niigata"))));
    Cabinet.answer(cabinet.start(war), "japan", Decisions.ACTION);

    assertThat(cabinet.reasons().get(0)).contains("Plan: homeland,");
  }

  private static String opening(Cabinet cabinet) {
    return cabinet.content().get("doctrine").get("plan").asText();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"germany", "italy", "japan", "commonwealth", "france", "usa", "ussr", "china"})
  void everyPlanIsASoundDoctrine(String power) {
    Data doctrine = Cabinet.of(power).content().get("doctrine");

    assertThat(doctrine.get("plans").size()).isGreaterThan(1);
    for (Data plan : doctrine.get("plans").asMap().values()) {
      Data whole = doctrine.with("plan", null).with("plans", null).merge(plan);
      assertThat(
              WrittenDoctrine.read(whole, new GeneralStaff().behaviours()).section("builds").size())
          .isPositive();
    }
  }

  @Test
  void germanyLeavesAMuchStrongerUssrAloneEvenWithItsBorderOpen() {
    assertThat(germanDeclaration("ussr 5 Sverdlovsk")).isEqualTo("war:ussr");
    assertThat(germanDeclaration("ussr 9 Sverdlovsk, ussr 9 Sverdlovsk")).isNotEqualTo("war:ussr");
  }

  private static String germanDeclaration(String redArmy) {
    TestWar war = war("germany-commonwealth", "germany 9 Wilno, " + redArmy);
    return Cabinet.answer(Cabinet.of("germany").start(war), "germany", Politics.DECLARE).option();
  }
}
