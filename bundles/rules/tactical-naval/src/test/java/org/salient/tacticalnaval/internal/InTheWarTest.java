package org.salient.tacticalnaval.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.offset;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.salient.air.internal.AirModule;
import org.salient.api.Distribution;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Unit;
import org.salient.model.naval.Hits;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;
import org.salient.naval.internal.NavalModule;
import org.salient.tactics.Run;
import org.salient.tactics.Umpire;
import org.salient.tactics.Witness;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestSea;
import org.salient.wartest.TestWar;

/** Rounds of a war on the test ocean. */
class InTheWarTest {
  private static final Data AT_ONCE = Data.map("command", "nobody");

  private static TestWar war(String type) {
    TestWar war = TestSea.war();
    return switch (type) {
      case SeaBattle.SURFACE ->
          war.unit("j", "japan battleship 9-5 defence=4 box=3", "East")
              .unit("jc", "japan cruiser 5-6 defence=6 box=3 count=3", "East")
              .unit("u", "usa cruiser 5-6 defence=6 box=3 count=5", "East");
      case SeaBattle.AIR ->
          war.unit("j", "japan carrier 0-5 air-group=9 defence=6 box=3", "East")
              .unit("u", "usa cruiser 3-6 defence=7 anti-air=2 box=3 count=4", "East");
      default ->
          war.unit("j", "japan submarine 7-3 defence=6 box=3", "East")
              .unit("cp", "usa convoy 0-3 defence=8 box=0 count=9", "East")
              .unit("u", "usa destroyer 1-6 defence=8 asw=4 box=0", "East");
    };
  }

  private static TestSetup setUp(String type, Data settings) {
    return war(type)
        .setUp(new LandModule(), new NavalModule(), new AirModule(), new TacticalNaval())
        .rule(TacticalNaval.ID, settings);
  }

  /** Japan finds the enemy, with hardly any surprise. */
  private static TestGame search(TestSetup setup) {
    return seek(setup.start().dice("naval-search", 1, 1, 10, 10));
  }

  /** A game with loaded dice cannot be verified, so this tries seeds until the fleets meet. */
  private static TestGame meetByChance(Data settings) {
    return IntStream.range(1, 50)
        .mapToObj(seed -> seek(setUp(SeaBattle.SURFACE, settings).seed(seed).start()))
        .map(game -> game.skipUntil(() -> isOffered(game) || isQuiet(game)))
        .filter(InTheWarTest::isOffered)
        .findFirst()
        .orElseThrow();
  }

  private static boolean isOffered(TestGame game) {
    return game.decision().kind().equals(Umpire.COMMAND);
  }

  private static boolean isQuiet(TestGame game) {
    return NavalCombat.of(game.state()).current().isEmpty();
  }

  private static TestGame seek(TestGame game) {
    return game.skipTo(Decisions.ACTION)
        .answer(Answer.one("land"))
        .skipTo(Naval.SEARCH)
        .answer(Answer.assign(List.of("j"), "east"));
  }

  private static TestGame finish(TestGame game) {
    return game.skipUntil(() -> isQuiet(game));
  }

  private static Data report(TestGame game, String detail) {
    return game.events(TacticalNaval.BATTLE).get(0).get(detail);
  }

  @ParameterizedTest
  @ValueSource(strings = {SeaBattle.SURFACE, SeaBattle.AIR, SeaBattle.SUBMARINE})
  void aBattleTakesThePlaceOfTheSalvoesAndMatchesTheTables(String type) {
    TestGame game = finish(search(setUp(type, AT_ONCE)));
    assertThat(game.events(Naval.SALVO)).isEmpty();
    Data battle = report(game, Umpire.DETAIL);
    assertThat(battle.get("combat").get("type").asText()).isEqualTo(type);

    int seeds = 60;
    double lost = 0;
    for (int seed = 0; seed < seeds; seed++) {
      Run run = Trial.start(battle.with("seed", seed));
      run.finish();
      lost +=
          ((NavalBattle) run.simulation())
              .actors().stream()
                  .filter(it -> it.id().matches("d[0-9]+"))
                  .mapToDouble(it -> Fate.of(it).loss)
                  .sum();
    }
    double tables = report(game, "expected").get(1).asDecimal().doubleValue();
    assertThat(lost / seeds).isBetween(0.7 * tables, 1.3 * tables);
  }

  @Test
  void theFatesOfPlatformsBecomeThoseOfCounters() {
    Set<Fate> seen = EnumSet.noneOf(Fate.class);
    for (int seed = 1; seed <= 4; seed++) {
      TestGame game = search(setUp(SeaBattle.SURFACE, AT_ONCE).seed(seed));
      List<Unit> ships = fleet(game);
      finish(game);
      Run run = Trial.start(report(game, Umpire.DETAIL));
      run.finish();
      for (int i = 0; i < ships.size(); i++) {
        Fate fate = Fate.of((Platform) run.actor(Data.of(Muster.id(Fleet.DEFENDER, i))));
        Unit ship = Board.of(game.state()).unit(ships.get(i).id());
        seen.add(fate);
        assertThat(ship.location().equals(Ships.REPAIR_POOL)).isEqualTo(fate == Fate.DAMAGED);
        assertThat(ship.isOnMap()).isEqualTo(fate == Fate.UNHARMED || fate == Fate.ABORTED);
        assertThat(fate != Fate.ABORTED || ship.hex() >= 0).as("aborted to port").isTrue();
      }
    }
    assertThat(seen).containsExactly(Fate.values());
  }

  private static List<Unit> fleet(TestGame game) {
    return IntStream.rangeClosed(1, 5)
        .mapToObj(i -> Board.of(game.state()).unit("u-" + i))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"all, true", "large, true", "surface, true", "submarine, false"})
  void aSettingChoosesTheRounds(String combats, boolean fought) {
    TestGame game = finish(search(setUp(SeaBattle.SURFACE, AT_ONCE.with("combats", combats))));
    assertThat(game.events(TacticalNaval.BATTLE)).hasSize(fought ? 1 : 0);
    assertThat(game.events(Naval.SALVO)).hasSize(fought ? 0 : 2);
  }

  @Test
  void aPersonGivesOrdersAndTheGameResumesAndVerifies() {
    TestGame game = meetByChance(Data.map("command", "attacker"));
    Data odds = NavalCombat.of(game.state()).current().orElseThrow().data().get("odds");
    assertThat(odds.get("odds").asList())
        .hasSize(2)
        .allMatch(table -> table.get("estimate").asBoolean());

    game.pick(Umpire.TAKE).assign("scram", "a1").done().reload();
    assertThat(game.decision().kind()).isEqualTo(Umpire.ORDER);
    Run run = Trial.start(game.decision().details().get(Umpire.DETAIL)).playTo(30, Witness.NONE);
    assertThat(run.actor(Data.of("a1")).command()).startsWith("User: scram (225)");
    finish(game).verify();
    assertThat(report(game, Umpire.DETAIL).get("journal").toString()).contains("scram");
  }

  @Test
  void aNavysOwnDoctrineIsUsedForItAlone() {
    TestSetup setup =
        setUp(SeaBattle.SURFACE, AT_ONCE)
            .document("doctrines/usa/gun-action.doctrine", Data.of("RULE THEN STEER_ABEAM END"));
    Data losses = report(finish(search(setup)), "losses");
    assertThat(losses.get(0).asDecimal()).isZero();
    assertThat(losses.get(1).asDecimal()).isPositive();
  }

  @ParameterizedTest
  @CsvSource({"1, 0, 0, 0.75", "0, 1, 0, 0.375", "0, 0, 1, 0.125", "2, 0, 0, 1", "1, 0, 1, 0.75"})
  void theTablesLossesAreWorkedOutExactly(int sunk, int damaged, int aborted, double lost) {
    assertThat(TableLosses.of(Distribution.certain(new Hits(sunk, damaged, aborted)), List.of(5)))
        .isCloseTo(lost, offset(1e-9));
  }
}
