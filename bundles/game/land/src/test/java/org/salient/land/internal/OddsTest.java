package org.salient.land.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.model.land.Attack;
import org.salient.model.land.CombatResult;
import org.salient.model.land.CombatTable;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Odds;
import org.salient.model.map.MapBuilder;

class OddsTest {
  private static Odds odds(Position war, String attackers) {
    return LandCombat.of(war.state()).odds(Attack.on(war.hex("6,1"), war.units(attackers)));
  }

  @ParameterizedTest(name = "{0} over {1} into {2} held by {3} in {4}")
  @CsvSource({
    "infantry, rail, clear, infantry, fine, 12, 3, 4:1",
    "infantry, river, clear, infantry, fine, 6, 3, 2:1",
    "marine, river, clear, infantry, fine, 12, 3, 4:1",
    "infantry, strait, clear, infantry, fine, 6, 3, 2:1",
    "infantry, fort, clear, infantry, fine, 6, 3, 2:1",
    "infantry, improved-fort, clear, infantry, fine, 4, 3, 1:1",
    "marine, sea, clear, infantry, fine, 6, 3, 2:1",
    "mountain, alpine, mountain, infantry, fine, 6, 6, 1:1",
    "infantry, rail, mountain, mountain, fine, 12, 9, 1:1",
    "infantry, rail, swamp, infantry, fine, 12, 6, 2:1",
    "infantry, rail, swamp, infantry, snow, 12, 3, 2:1",
    "infantry, rail, jungle, infantry, fine, 12, 3, 3:1",
    "infantry, rail, clear, infantry, rain, 12, 3, 3:1",
    "infantry, rail, clear, infantry, storm, 12, 3, 2:1",
    "infantry, rail, clear, infantry, blizzard, 12, 3, 3:2",
    "infantry winterised, rail, clear, infantry, blizzard, 12, 3, 2:1"
  })
  void strengthsAndColumn(
      String attacker,
      String side,
      String terrain,
      String defender,
      String weather,
      int attack,
      int defence,
      String column) {
    MapBuilder map = Position.front().terrain(terrain, "6,1").side(side, "6,1", "5,1");
    String units = "a germany %s corps 12-4 @ 5,1; s ussr %s corps 3-3 @ 6,1";
    Position war =
        Position.of(Position.war(map, units.formatted(attacker, defender)).set("weather", weather));

    Odds odds = odds(war, "a");

    assertThat(List.of(odds.attack(), odds.defence(), odds.column()))
        .containsExactly(attack, defence, column);
  }

  /** A reported attack on Kharkov: 19.5 against 5 rounds to 4:1, and shifts brought it to 2:1. */
  @Test
  void totalsAreRoundedOnceHalvesUp() {
    MapBuilder map = Position.front().side("river", "6,1", "5,0");
    String units =
        "a germany infantry corps 15-4 @ 5,1; b germany infantry corps 9-4 @ 5,0;"
            + "s ussr infantry corps 5-3 @ 6,1";
    Odds odds = odds(Position.of(Position.war(map, units).set("weather", "snow")), "a b");

    assertThat(odds.preview().data().get("title").asText())
        .isEqualTo("20 against 5 is 4:1, shifted to 2:1");
    assertThat(odds.factors(CombatTable.ASSAULT))
        .map(line -> line.label() + ": " + line.value())
        .containsExactly(
            "a (15-4): 15 attack",
            "b (9-4), river ÷2: 4.5 attack",
            "s (5-3): 5 defence",
            "Snow: -2 columns");
  }

  @Test
  void aSurprisedDefenderHasNoRiver() {
    MapBuilder map = Position.front().side("river", "6,1", "5,1");
    String units = "a germany infantry corps 12-4 @ 5,1; s ussr infantry corps 3-3 @ 6,1";
    Position war =
        Position.of(Position.war(map, units).set("surprise", Data.map("ussr", "germany")));

    assertThat(odds(war, "a").attack()).isEqualTo(12);
  }

  @ParameterizedTest
  @CsvSource({
    "corps 7-3, 7",
    "corps 7-3 spent, 1",
    "corps 7-3 spent elite, 3",
    "division 2-3 spent elite, 1"
  })
  void aCutOffDefenderIsWeakOnceSpent(String defender, int defence) {
    Position war =
        Position.of(
            Position.front().country("Germany", "7,0-5"),
            "a germany infantry corps 5-4 @ 5,1; s ussr infantry " + defender + " @ 6,1");

    assertThat(odds(war, "a").defence()).isEqualTo(defence);
  }

  @ParameterizedTest(name = "{0} against {1} in {2}")
  @CsvSource({
    "armour corps, infantry corps, clear, true",
    "armour corps, armour division, forest, true",
    "armour division, mechanised corps, desert, true",
    "mechanised corps, infantry corps, clear, true",
    "armour corps, armour corps, clear, false",
    "mechanised corps, armour division, clear, false",
    "infantry corps, infantry corps, clear, false",
    "armour corps, infantry corps, mountain, false",
    "armour corps, infantry corps, city, false"
  })
  void whoChoosesTheTable(String attacker, String defender, String terrain, boolean expected) {
    MapBuilder map =
        terrain.equals("city")
            ? Position.front().city("Brest", "6,1")
            : Position.front().terrain(terrain, "6,1");
    Position war =
        Position.of(
            map, "a germany %s 9-4 @ 5,1; s ussr %s 3-3 @ 6,1".formatted(attacker, defender));

    assertThat(odds(war, "a").attackerChooses()).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {CombatTable.ASSAULT, CombatTable.BLITZ})
  void resultsImproveAlongBothAxes(String kind) {
    CombatTable table = Position.of("").state().get(CombatTable.IN_USE);
    for (int column = 0; column < table.columns().size(); column++) {
      for (int roll = -2; roll < 16; roll++) {
        int worth = table.result(kind, column, 0, roll).worth();
        assertThat(table.result(kind, column, 1, roll).worth()).isGreaterThanOrEqualTo(worth);
        assertThat(table.result(kind, column, 0, roll + 1).worth()).isGreaterThanOrEqualTo(worth);
      }
    }
    // As a player reported: a 3, two columns below 2:1, costs the attacker two units.
    assertThat(table.result(kind, table.columns().indexOf("2:1"), -2, 3).attackerLosses())
        .isEqualTo(2);
  }

  @Test
  void aModulesSayIsShownWithItsName() {
    Position war =
        Position.of(
            Position.war(
                Position.front(),
                "a germany infantry corps 5-4 @ 5,1; s ussr infantry corps 3-3 @ 6,1"),
            registrar -> {
              registrar.contribute(
                  LandCombat.ATTACK_TOTAL, (state, it, sum) -> sum.set(sum.value() + 4, "Stukas"));
              registrar.contribute(
                  LandCombat.ROLL_MODIFIER, (state, it, sum) -> sum.set(sum.value() - 1, "Fog"));
            });

    Odds odds = odds(war, "a");

    assertThat(odds.column()).isEqualTo("3:1");
    assertThat(odds.factors(CombatTable.BLITZ))
        .map(line -> line.module() + " " + line.label() + " " + line.value())
        .contains("house Stukas +4 attack", "house Fog -1 to the roll");
    assertThat(odds.results(CombatTable.BLITZ).probability(CombatResult::clearsHex)).isEqualTo(0.5);
  }

  @ParameterizedTest
  @CsvSource({
    "2/0, 2, false",
    "0/1, 2, false",
    "0/1, 1, true",
    "1/1R, 2, true",
    "0/0, 0, false",
    "0/1, 0, true"
  })
  void aResultFallsOnTheUnitsPresent(String cell, int defenders, boolean cleared) {
    assertThat(CombatResult.of(cell).between(3, defenders).clearsHex()).isEqualTo(cleared);
  }

  @Test
  void aFaultyCellIsRefused() {
    assertThatThrownBy(() -> CombatResult.of("1-2"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("is no combat result");
  }
}
