package org.salient.economy.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.salient.economy.internal.Wars.CW;
import static org.salient.economy.internal.Wars.empire;
import static org.salient.economy.internal.Wars.start;
import static org.salient.wartest.TestEmpire.item;
import static org.salient.wartest.TestEmpire.plan;
import static org.salient.wartest.TestEmpire.statistic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.salient.api.Event;
import org.salient.api.WhatIf;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Units;
import org.salient.model.air.Air;
import org.salient.model.air.Bombing;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Item;
import org.salient.model.economy.Plan;
import org.salient.model.economy.Production;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.Convoys;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestEmpire;
import org.salient.wartest.TestWar;

class PlanTest {
  private static final String[] INDIA_CHAIN = {"Indian Ocean", "Cape", "Biscay"};

  @Test
  void aResourceTakesOneConvoyInEachAreaThatItCrosses() {
    Plan plan = plan(start(empire("Cape", "Biscay")), CW);

    assertThat(item(plan, "durban-resource-1").get("seaAreas").asTexts())
        .containsExactly("cape", "biscay");
    assertThat(plan.productionPoints()).isEqualTo(2);
    assertThat(statistic(plan, "convoys-in-use")).isEqualTo(2);
  }

  @Test
  void aGapInTheChainIsTheReasonForIdleness() {
    Plan plan = plan(start(empire("Cape")), CW);

    assertThat(plan.productionPoints()).isEqualTo(1);
    assertThat(item(plan, "durban-resource-1").get("reason").asText())
        .isEqualTo("Needs 1 more convoy in the Biscay.");
    assertThat(plan.tagged(Item.IDLE)).allMatch(item -> !item.get("reason").isBlank());
  }

  @Test
  void tradeComesBeforeAShorterVoyage() {
    Plan plan = plan(start(empire(INDIA_CHAIN)), CW);

    assertThat(plan.tagged(Item.RECEIVED, Item.USED))
        .extracting(Item::id)
        .containsExactly("abadan-oil-1");
    assertThat(item(plan, "durban-resource-1").is(Item.IDLE)).isTrue();
  }

  @Test
  void aTankerCarriesOnlyOil() {
    TestGame game =
        Wars.setUp(empire("Atlantic", "Indian Ocean", "Cape", "Biscay"))
            .rule(
                "tankers",
                rules ->
                    rules.contribute(
                        Convoys.FREIGHT,
                        (state, unit, freight) -> freight.set(List.of(Convoys.OIL), "Tanker")))
            .start();

    assertThat(plan(game, CW).tagged(Item.RESOURCE, Item.USED))
        .extracting(Item::id)
        .containsExactly("cardiff-resource-1", "abadan-oil-1");
  }

  @Test
  void anAllysSpareConvoysAreBorrowedAndNoneIsUsedTwice() {
    TestWar war = TestEmpire.convoys(empire("Atlantic"), "su", "ussr", "Atlantic", "Atlantic");
    TestGame game = start(war.powers("germany", CW, "ussr"));

    Plan plan = plan(game, CW);
    assertThat(plan.productionPoints()).isEqualTo(3);
    assertThat(statistic(plan, "convoys-in-use")).isEqualTo(1);
    assertThat(statistic(plan, "convoys-borrowed")).isEqualTo(1);
    assertThat(statistic(plan(game, "ussr"), "convoys-lent")).isEqualTo(1);
    assertThat(statistic(plan(game, "ussr"), "idle-convoys")).isEqualTo(1);
  }

  @Test
  void aConvoyServesItsOwnerFirst() {
    WorldMap map =
        TestEmpire.world()
            .country("France", "5-6,4-5")
            .place("Brest", "6,4", place -> place.capital().port("major").factories(1, 0))
            .country("Senegal", "10,4-5", country -> country.owner("France"))
            .place("Dakar", "10,4", place -> place.port("minor").resources(1))
            .build();
    TestWar war = TestWar.on(map).powers("germany", CW, "france");
    TestGame game = start(TestEmpire.convoys(war, "fr", "france", "Cape", "Biscay"));

    assertThat(plan(game, "france").productionPoints()).isEqualTo(1);
    assertThat(statistic(plan(game, CW), "convoys-borrowed")).isZero();
  }

  @Test
  void anEnemyZoneOfControlStopsATrainUnlessAFriendStandsInIt() {
    TestWar war =
        TestEmpire.war().powers("germany", "ussr").unit("foe", "ussr infantry corps 4-3", "27,2");
    assertThat(plan(start(war), "germany").productionPoints()).isEqualTo(1);

    war.unit("guard", "germany infantry corps 4-3", "Essen");
    assertThat(plan(start(war), "germany").productionPoints()).isEqualTo(3);
  }

  @Test
  void thePlanFollowsEachChangeOnTheBoard() {
    WhatIf state =
        start(
                TestEmpire.war()
                    .powers("germany", "ussr")
                    .unit("foe", "ussr infantry corps 4-3", "Moscow"))
            .state();
    Board board = Board.of(state);
    Power germany = board.powers().get("germany");
    assertThat(Production.of(state).plan(germany).productionPoints()).isEqualTo(3);

    int mark = state.mark();
    Units.move(state, board.unit("foe"), board.map().locate("27,2"));
    assertThat(Production.of(state).plan(germany).productionPoints()).isEqualTo(1);

    state.rollback(mark);
    assertThat(Production.of(state).plan(germany).productionPoints()).isEqualTo(3);
  }

  @Test
  void aConquerorUsesOnlyRedFactories() {
    TestWar war = TestEmpire.war().powers("germany", "ussr");
    war.set("control", Data.map("germany", Data.map("hexes", List.of("27-31,2"))));

    Plan plan = plan(start(war), "germany");

    assertThat(statistic(plan, "factories-controlled")).isEqualTo(5);
    assertThat(plan.tagged(Item.FACTORY, Item.STOPPED))
        .extracting(Item::id)
        .containsExactly("moscow-factory-2");
    assertThat(plan.productionPoints()).isEqualTo(4);
  }

  @Test
  void theMultipleFollowsTheYearAndInvasionAndHalvesRoundUp() {
    TestWar war = TestEmpire.war().set("start", "1939-09");
    assertThat(plan(start(war), CW).buildPoints()).as("1 x 0.5").isEqualTo(1);
    assertThat(plan(start(war), "germany").buildPoints()).as("3 x 0.75").isEqualTo(2);

    war.powers("germany", "ussr")
        .set("control", Data.map("germany", Data.map("hexes", List.of("27,2"))));
    war.unit("invader", "germany infantry corps 4-3", "27,2");
    assertThat(plan(start(war), "ussr").multiple()).isEqualTo(50);
  }

  @Test
  void bombingCostsPointsAndOilUntilProduction() {
    TestGame game = start(TestEmpire.war());
    game.edit(play -> play.emit(raid("24,2", Bombing.FACTORIES)));
    assertThat(statistic(plan(game, "germany"), "bombing-losses")).isEqualTo(-1);
    game.edit(play -> play.emit(raid("23,2", Bombing.OIL)));
    assertThat(plan(game, "germany").productionPoints()).isEqualTo(1);

    TestEmpire.skipToTurn(game, 2);

    assertThat(game.events(Economy.PRODUCED).get(0).get("buildPoints").asInt()).isEqualTo(1);
    assertThat(plan(game, "germany").productionPoints()).isEqualTo(3);
  }

  private static Event raid(String hex, String kind) {
    return Event.of(Air.STRATEGIC_BOMBING, "A raid.")
        .with("hex", hex)
        .with("hits", Data.map(kind, 1));
  }

  @Test
  void everyStatisticIsTheSumOfTheRowsThatItLists() {
    Data plan = plan(start(empire(INDIA_CHAIN)), CW).data();
    Map<String, Integer> amounts = new HashMap<>();
    plan.get("items")
        .asList()
        .forEach(
            it ->
                assertThat(amounts.put(it.get("id").asText(), it.get("amount").asInt())).isNull());

    assertThat(plan.get("statistics").asList())
        .hasSize(35)
        .allSatisfy(
            line -> {
              assertThat(line.get("hint").asText()).endsWith(".");
              assertThat(line.get("items").asTexts().stream().mapToInt(amounts::get).sum())
                  .isEqualTo(line.get("value").asInt());
            });
  }

  @Test
  void aRouteRunsHexByHexFromTheResourceToItsFactory() {
    TestGame game = start(empire(INDIA_CHAIN));
    WorldMap map = Board.of(game.state()).map();
    Data oil =
        plan(game, CW).data().get("items").asList().stream()
            .filter(it -> it.has("seaAreas"))
            .findFirst()
            .orElseThrow();

    List<String> hexes =
        oil.get("route").asList().stream()
            .flatMap(leg -> leg.get("hexes").asTexts().stream())
            .toList();

    assertThat(hexes).startsWith("18,1").endsWith(oil.get("destination").asText());
    for (int step = 1; step < hexes.size(); step++) {
      assertThat(map.distance(map.locate(hexes.get(step - 1)), map.locate(hexes.get(step))))
          .isLessThanOrEqualTo(1);
    }
  }

  @Test
  void aScenariosConvoysAreLaidAlongWholeChains() {
    Plan plan = plan(start(Wars.with(TestEmpire.war(), "convoys", Data.map(CW, 4))), CW);

    assertThat(plan.productionPoints()).isEqualTo(4);
    assertThat(statistic(plan, "idle-convoys")).isZero();
  }

  @Test
  void aFaultyScenarioIsRefusedWithASuggestion() {
    TestWar war = Wars.with(TestEmpire.war(), "share", Data.map("germny", 50));

    assertThatThrownBy(() -> start(war))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("germany");
  }
}
