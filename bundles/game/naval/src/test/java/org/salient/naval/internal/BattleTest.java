package org.salient.naval.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.naval.internal.Position.CONVOY;
import static org.salient.naval.internal.Position.CRUISER;
import static org.salient.testkit.TestGame.HIGHEST;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.Distribution;
import org.salient.api.Step;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Units;
import org.salient.model.naval.Hits;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.Ships;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestSea;
import org.salient.wartest.TestWar;

class BattleTest {
  private static TestWar duel() {
    return TestSea.war()
        .unit("a", "japan battleship 8-5 box=3", "Middle")
        .unit("b", "usa" + CRUISER + " box=1", "Middle");
  }

  @ParameterizedTest
  @CsvSource({"2, 7, 8, 0", "3, 1, 0, 0", "9, 1, 0, 9", "1, 1, 2, 0"})
  void surpriseIsTheDifferenceOfTheScores(int first, int second, int axis, int allies) {
    Position sea = Position.of(duel(), "land").dice("naval-fire", 1, HIGHEST);
    sea.search("a", first, second);
    assertThat(sea.battle().surprise("axis")).isEqualTo(axis);
    assertThat(sea.battle().surprise("allies")).isEqualTo(allies);
  }

  @Test
  void thereIsNoCombatIfNeitherFindsTheOther() {
    Position sea = Position.of(duel(), "land").search("a", 4, 2);
    assertThat(sea.game.events(Naval.COMBAT)).isEmpty();
    assertThat(sea.unit("a").isSpent()).isTrue();
    assertThat(NavalCombat.of(sea.game.state()).current()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "fine, japan cruiser 3-5, 0, 2",
    "rain, japan cruiser 3-5, 0, 1",
    "fine, japan carrier 0-5 air-group=3, 0, 3",
    "storm, japan carrier 0-5 air-group=3, 0, 1",
    "fine, japan submarine 3-5, 9, 2",
    "fine, japan submarine 3-5, 20, 4"
  })
  void searchNumbers(String weather, String ship, int convoys, int number) {
    TestWar war = TestSea.war().unit("a", ship + " box=2", "Middle").set("weather", weather);
    if (convoys > 0) {
      war.unit("cp", "usa" + CONVOY + " box=0 count=" + convoys, "Middle");
    }
    Position sea = Position.of(war, "naval");
    assertThat(Searches.number(sea.game.state(), sea.unit("a"))).isEqualTo(number);
  }

  @Test
  void surpriseBuysColumnsOrNoCombat() {
    Position sea = Position.of(duel(), "land").search("a", 2, 7);
    sea.pick(Naval.SURPRISE, "shift").pick(Naval.SURPRISE, "evade");
    assertThat(List.of(sea.battle().shift("axis"), sea.battle().shift("allies")))
        .containsExactly(1, -1);
    sea.pick(Naval.SURPRISE, "avoid");
    assertThat(sea.game.events(Naval.SALVO)).isEmpty();
    assertThat(NavalCombat.of(sea.game.state()).current()).isEmpty();
  }

  @Test
  void theOddsShownAreThoseOfTheRoll() {
    Position shown = Position.of(duel(), "land").search("a", 2, 7);
    Data table = shown.game.decision().details().get("battle").get("odds").get("odds").get(0);
    Map<String, Integer> expected = new TreeMap<>();
    table
        .get("outcomes")
        .asList()
        .forEach(it -> expected.put(it.get("label").asText(), it.get("weight").asInt()));
    Map<String, Integer> rolled = new TreeMap<>();
    for (int draw = 1; draw <= table.get("total").asInt(); draw++) {
      Position sea = Position.of(duel(), "land").search("a", 2, 7).dice("naval-fire", draw);
      String text = sea.pick(Naval.SURPRISE, "keep").texts(Naval.SALVO).get(0);
      rolled.merge(Words.capital(text.replaceAll(".*: |\\.$", "")), 1, Integer::sum);
    }
    assertThat(rolled).hasSize(5).isEqualTo(expected);
  }

  /**
   * The first draw of a roll is the defender's best: here the least for Japan, the most for the
   * USA.
   */
  @ParameterizedTest
  @CsvSource({
    "1, 1, middle:1",
    "1, 10, Frisco",
    "2, 1, Frisco",
    "2, 10, pool:repair",
    "8, 10, pool:force"
  })
  void aHitIsSoftenedByAGoodDefenceRoll(int fire, int defence, String place) {
    Position sea = Position.of(duel(), "land").search("a", 2, 7);
    sea.dice("naval-fire", fire, HIGHEST).dice("naval-defence", defence);
    assertThat(sea.pick(Naval.SURPRISE, "keep").where("b")).isEqualTo(place);
    assertThat(sea.where("a")).isEqualTo("middle:3");
  }

  @Test
  void aDamagedShipComesBackAfterTwoTurns() {
    Position sea = Position.of(duel(), "land").search("a", 2, 7);
    sea.dice("naval-fire", 2, HIGHEST).dice("naval-defence", 10).pick(Naval.SURPRISE, "keep");
    assertThat(sea.toNextTurn().where("b")).isEqualTo("pool:arriving:3");
  }

  @Test
  void moreFactorsNeverGiveLess() {
    NavalCombat combat = NavalCombat.of(Position.of(duel(), "naval").game.state());
    ToDoubleFunction<Hits> harm = hits -> 4 * hits.sunk() + 2 * hits.damaged() + hits.aborted();
    for (String fire : List.of("surface", "naval-air", "submarine", "asw")) {
      double least = 0;
      for (int factors = 0; factors < 70; factors++) {
        Distribution<Hits> chances = combat.chances(fire, factors, 4, 0);
        assertThat(chances.outcomes().stream().map(it -> harm.applyAsDouble(it.outcome())))
            .isSorted();
        assertThat(chances.expected(harm)).isGreaterThanOrEqualTo(least);
        least = chances.expected(harm);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"fine, naval-air", "storm, surface"})
  void aCarrierStrikesFromAfarIfItCanFly(String weather, String type) {
    TestWar war =
        TestSea.war()
            .unit("cv", "japan carrier 1-5 air-group=5 box=4", "Middle")
            .unit("bb", "usa battleship 8-4 anti-air=3 box=3", "Middle")
            .set("weather", weather);
    Position sea = Position.of(war, "land").search("cv", 2, 1).fightOn();
    assertThat(sea.game.events(Naval.COMBAT).get(0).get("type").asText()).isEqualTo(type);
    assertThat(sea.texts(Naval.SALVO).stream().anyMatch(it -> it.startsWith("American")))
        .isEqualTo(type.equals("surface"));
  }

  @Test
  void submarinesSinkConvoysBlockByBlock() {
    TestWar war =
        TestSea.war()
            .unit("sub", "japan submarine 2-5 box=3", "East")
            .unit("cp", "usa" + CONVOY + " box=0 count=5", "East");
    Position sea = Position.of(war, "land").search("sub", 3, 1);
    sea.dice("naval-fire", HIGHEST, HIGHEST).dice("naval-defence", HIGHEST, 1);
    sea.pick(Naval.TYPE, "submarine").fightOn();
    assertThat(sea.texts(Naval.SALVO))
        .containsExactly(
            "Japanese submarine fire, 2 factors against 2 ships: 1 damaging hit, 1 abort.",
            "American anti-submarine fire, 2 factors against 1 ship: no hits.");
    assertThat(sea.texts(Naval.CONVOY_SUNK))
        .containsExactly("American convoy point sunk in the East.");
  }

  @ParameterizedTest
  @CsvSource({
    "usa battleship 9-4, Japanese surface fire; 2 factors|American anti-submarine fire; 1 factor",
    "usa convoy 0-3, Japanese submarine fire; 4 factors|American anti-submarine fire; 3 factors"
  })
  void aPackOnItsOwnFacesOnlyDepthCharges(String ship, String salvoes) {
    TestWar war =
        TestSea.war()
            .unit("sub", "japan submarine 4-5 box=3", "East")
            .unit("ship", ship + " box=0", "East");
    if (ship.contains("convoy")) {
      war.unit("cv", "usa carrier 0-5 air-group=4 box=0", "East");
    }
    assertThat(Position.of(war, "land").search("sub", 3, 1).fightOn().texts(Naval.SALVO))
        .map(text -> text.replace(',', ';').replaceAll(" against.*", ""))
        .containsExactly(salvoes.split("\\|", -1));
  }

  @ParameterizedTest
  @CsvSource({
    "japan submarine 3-5, , 0",
    "japan naval-bomber air-to-sea=2 air-to-air=2, naval-air, 1"
  })
  void aRoundIsFoughtOnlyIfSomebodyCanBeHurt(String seeker, @Nullable String type, int rounds) {
    TestWar war =
        TestSea.war()
            .unit("seeker", seeker + " box=3", "East")
            .unit("fighter", "usa fighter air-to-air=4 box=2", "East")
            .unit("ship", "usa" + CRUISER + " box=0", "East");
    Position sea = Position.of(war, "land").search("seeker", 2, 2).fightOn();
    assertThat(sea.game.events(Naval.COMBAT))
        .hasSize(rounds)
        .allMatch(it -> it.get("type").asText().equals(type));
  }

  @Test
  void aModuleMayFightARoundItsOwnWay() {
    Step ram =
        Step.leaf(
            "ram",
            "Ram",
            play -> {
              NavalCombat.of(play).damage(play, Board.of(play).unit("b"));
              NavalCombat.of(play).settle(play);
            });
    TestGame game =
        duel()
            .setUp(new LandModule(), new NavalModule())
            .rule("ramming", registrar -> registrar.before(Naval.FIGHT_STEP, ram))
            .dice("naval-search", 3, 1)
            .start();
    game.answer(Answer.one("land")).skipTo(Naval.SEARCH).answer(Position.order("a", "middle"));
    assertThat(Board.of(game.state()).unit("b").location()).isEqualTo(Ships.REPAIR_POOL);
    assertThat(game.events(Naval.SALVO)).isEmpty();
  }

  @Test
  void hiddenSubmarinesAreLeftAlone() {
    TestWar war = duel().unit("sub", "usa submarine 3-5 box=4", "Middle");
    Position sea = Position.of(war, "land").search("a", 2, 7).pick(Naval.COMMIT, "hide");
    assertThat(Units.ids(sea.battle().engaged("allies"))).containsExactly("b");
  }

  @Test
  void aLoneFinderPicksTheBoxes() {
    TestWar war = duel().unit("c", "usa" + CRUISER + " box=4", "Middle");
    Position sea = Position.of(war, "land").search("a", 2, 7);
    sea.game.answer(Answer.list(List.of("4")));
    assertThat(Units.ids(sea.battle().engaged("allies"))).containsExactly("c");
  }

  @Test
  void bombersStrikeShipsInPort() {
    TestWar war =
        TestSea.war()
            .unit("cv", "japan carrier 0-5 air-group=6 box=3", "East")
            .unit("bb", "usa battleship 8-4", "Midway");
    Position sea = Position.of(war, "naval");
    sea.dice("port-surprise", 5, 5).dice("naval-fire", 5).dice("naval-defence", HIGHEST, HIGHEST);
    sea.game.edit(
        play ->
            play.digress(Naval.PORT_STRIKE_STEP, Data.map("hex", "14,3", "units", List.of("cv"))));
    assertThat(sea.fightOn().where("bb")).isEqualTo("pool:force");
  }
}
