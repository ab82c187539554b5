package org.salient.odds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.storage.DataFiles;

class BattleTest {
  private static final ArmySet SET = ArmySet.standard();

  private static Battle battle(String attackers, String defenders, String terrain, String walls) {
    return new Battle(SET, new Battle.Setting(attackers, defenders, false, terrain, walls, "", ""));
  }

  private static String strengths(Battle battle, String side) {
    return battle.json().get(side).get("armies").asList().stream()
        .map(it -> it.get("strength").toString())
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      final strengths get nothing | 2, 2x8, dragon   | 3 3     | ''    | large-city | 2 8 8 11 | 3 3
      the defender's terrain      | archer, pikeman  | Archer  | woods | ''         | 4 4      | 4
      terrain lifts to 9 at most  | griffin:8        | spider  | ''    | city       | 9        | 8
      only the best stack bonus   | wizard, dragon   | bat     | ''    | ''         | 7 11     | 1
      a stack bonus by terrain    | wolf rider       | bat     | hills | ''         | 5        | 1
      best command and all items  | hero:7+1, hero+1 | hero:3  | ''    | ''         | 11 9     | 3
      five at most, then fear     | banshee | hero:9+2, dragon | ''    | tower      | 3        | 13 13
      never below 1               | banshee          | bat     | ''    | ''         | 3        | 1
      cancelled bonuses | assassin, witch, siege-engine | hero, dragon | '' | ruin | 3 3 2     | 5 9
      boats                       | dragon@boat, bat | bat     | water | ''         | 4 3      | 1
      """)
  void bonuses(
      String rule,
      String attackers,
      String defenders,
      String terrain,
      String walls,
      String attack,
      String defence) {
    Battle battle = battle(attackers, defenders, terrain, walls);
    assertThat(strengths(battle, "attackers")).isEqualTo(attack);
    assertThat(strengths(battle, "defenders")).isEqualTo(defence);
  }

  @Test
  void aFightOrderPutsItsTypesFirst() {
    Battle battle =
        new Battle(
            SET,
            new Battle.Setting("giant,bat,7,archer,bat", "3", true, "", "", "bat, archer", ""));
    assertThat(strengths(battle, "attackers")).isEqualTo("1 1 3 5 7");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      grifin   | Did you mean 'griffin'?
      9x2      | 1 to 8 attackers, not 9
      ''       | 1 to 8 attackers, not 0
      20       | from 1 to 19, not 20
      0        | start at 1
      2.5      | is no army
      -3       | is no army
      giant+1  | Only a hero
      """)
  void badArmiesAreNamed(String attackers, String message) {
    assertThatThrownBy(() -> battle(attackers, "3", "", ""))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void anotherArmySetIsReadAndAReportNeedsIt() {
    String file =
        """
        name: Marsh
        limits: {terrain: 9, stack: 5, boat: 4}
        terrains: [Fen]
        armies:
          Bog Troll: {strength: 6, terrain: {fen: 2}}
        """;
    ArmySet marsh = new ArmySet(parse(file));
    Battle battle = new Battle(marsh, new Battle.Setting("bog-troll", "3", false, "", "", "", ""));
    assertThat(strengths(battle, "attackers")).isEqualTo("8");

    String report = battle.report().text();
    assertThat(ReportCheck.of("mail", report, marsh).get(0).faults()).isEmpty();
    ArmySet stronger = new ArmySet(parse(file.replace("fen: 2", "fen: 3")));
    assertThatThrownBy(() -> ReportCheck.of("mail", report, stronger))
        .hasMessageContaining("--armies");
    assertThatThrownBy(() -> new ArmySet(parse(file.replace("{fen", "{fin"))))
        .hasMessageContainingAll("marsh.yaml", "5", "'fen'");
  }

  private static Data parse(String yaml) {
    return DataFiles.parse("marsh.yaml", yaml.getBytes(UTF_8));
  }
}
