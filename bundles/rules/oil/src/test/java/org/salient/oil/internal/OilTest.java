package org.salient.oil.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Option;
import org.salient.economy.internal.EconomyModule;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.economy.Economy;
import org.salient.model.map.WorldMap;
import org.salient.naval.internal.NavalModule;
import org.salient.savedresources.internal.SavedResources;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestEmpire;
import org.salient.wartest.TestWar;

class OilTest {
  private static final String GERMANY = "germany";

  /**
   * Germany has one oil in each of two lands, west and east of the USSR, and a third land with
   * none.
   */
  private final TestWar war =
      TestWar.on(
          WorldMap.builder(16, 8)
              .country("Germany", "0-3,0-5 8-11,0-5 15,0-5")
              .country("USSR", "4-7,0-5 12-14,0-5")
              .seaArea("Bay", "0-2,6-7")
              .place("Berlin", "0,0", place -> place.capital().factories(2, 0).oil(1))
              .place("Kiel", "1,5", place -> place.city().port("major"))
              .place("Breslau", "9,0", place -> place.city().oil(1))
              .place("Moscow", "5,0", place -> place.capital().objective())
              .build());

  private int units;

  private void spent(int count, String words, int column) {
    for (int row = 0; row < count; row++) {
      spent(words, column + "," + row);
    }
  }

  private void spent(String words, String at) {
    String id = "u" + ++units;
    war.unit(id, "germany " + words, at).spent(id);
  }

  private TestSetup setUp() {
    return war.setUp(
        new LandModule(), new NavalModule(), new EconomyModule(), new Oil(), new SavedResources());
  }

  private TestGame afterATurn() {
    return TestEmpire.skipToTurn(setUp().rule("oil").start(), 2);
  }

  private static int burnt(TestGame game) {
    return game.events("oil-burnt").stream().mapToInt(it -> it.get("amount").asInt()).sum();
  }

  private static long stillSpent(TestGame game) {
    return Board.of(game.state()).onMap().stream().filter(Unit::isSpent).count();
  }

  @ParameterizedTest(name = "{0} west, {1} east and {2} cut off burn {3}, and leave {4} spent")
  @CsvSource({
    "2, 0, 0, 0, 0",
    "0, 0, 2, 0, 0",
    "3, 0, 0, 1, 0",
    "4, 2, 0, 1, 0",
    "5, 1, 0, 1, 0",
    "3, 3, 0, 2, 0",
    "2, 2, 0, 1, 0",
    "0, 0, 5, 0, 3"
  })
  void theBillDependsOnWhichOilTheUnitsReach(int west, int east, int cutOff, int oil, int left) {
    spent(west, "armour corps 8-5", 1);
    spent(east, "armour corps 8-5", 9);
    spent(cutOff, "armour corps 8-5", 15);

    TestGame game = afterATurn();

    assertThat(burnt(game)).isEqualTo(oil);
    assertThat(stillSpent(game)).isEqualTo(left);
  }

  @Test
  void oneAndAHalfRoundsUp() {
    war.set("control", Data.map(GERMANY, Data.map("hexes", List.of("4-7,3"))));
    spent("armoured-hq army 5-5", "0,1");
    spent("infantry-hq army 4-3", "0,2");
    Collections.nCopies(4, "cruiser 3-5").forEach(ship -> spent(ship, "Kiel"));
    Collections.nCopies(2, "convoy move=3").forEach(ship -> spent(ship, "Kiel"));
    spent("infantry corps 4-3", "0,3");

    TestGame game = setUp().rule("oil").start().skipTo("refuel");

    assertThat(game.decision().prompt()).contains("1.5");
    assertThat(burnt(TestEmpire.skipToTurn(game.reload(), 2).verify())).isEqualTo(2);
  }

  @Test
  void burntOilFeedsNoFactoryAndWithTheRuleOffNoneIsBurnt() {
    spent(3, "armour corps 8-5", 1);
    TestGame off = TestEmpire.skipToTurn(setUp().start(), 2);

    assertThat(stillSpent(off)).isZero();
    assertThat(off.events(Economy.PRODUCED).get(0).get("productionPoints").asInt()).isEqualTo(1);
    assertThat(afterATurn().events(Economy.PRODUCED).get(0).get("productionPoints").asInt())
        .isZero();
  }

  @Test
  void moreThanTheOilWithinReachIsRefused() {
    spent(6, "armour corps 8-5", 1);
    spent(2, "armour corps 8-5", 2);
    TestGame game = setUp().rule("oil").start().skipTo("refuel");
    List<String> all = game.decision().form().options().stream().map(Option::id).toList();

    assertThat(game.refusal(Answer.list(all)).orElseThrow().reason()).contains("1.6 oil");
  }

  @Test
  void savedOilCanBeBurnt() {
    spent(5, "armour corps 8-5", 9);
    spent(5, "armour corps 8-5", 10);
    TestGame game = setUp().rule("saved-resources").start();
    TestEmpire.skipToTurn(game, 2)
        .switchOn("oil")
        .skipUntil(() -> game.isOn("oil"))
        .skipTo(Decisions.ACTION);
    game.edit(play -> Board.of(play).onMap().forEach(unit -> Units.spend(play, unit)));

    TestEmpire.skipToTurn(game, 3);

    assertThat(burnt(game)).isEqualTo(2);
    assertThat(TestEmpire.statistic(TestEmpire.plan(game, GERMANY), "oil-in-store")).isZero();
  }
}
