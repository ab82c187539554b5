package org.salient.scenarios.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.State;
import org.salient.api.WhatIf;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Units;
import org.salient.model.economy.Item;
import org.salient.model.economy.Plan;
import org.salient.model.economy.Production;
import org.salient.model.map.WorldMap;

class AtlanticTest {
  private final WhatIf state = Shipped.setUp().scenario("atlantic").start().state();
  private final Board board = Board.of(state);

  @Test
  void convoysBringBritainGoodsFromEveryQuarter() {
    List<String> sources =
        plan(state).data().get("items").asList().stream()
            .filter(item -> item.get("tags").asTexts().contains(Item.RESOURCE))
            .filter(item -> item.has("destination"))
            .filter(item -> country(item.get("destination")).equals("united-kingdom"))
            .map(item -> country(item.get("hex")))
            .toList();
    assertThat(sources).contains("canada", "south-africa", "india", "australia");
  }

  @Test
  void sinkingTheConvoysOfOneAreaHalvesProduction() {
    int before = plan(state).productionPoints();
    List.copyOf(board.unitsAt(board.map().seaAreas().named(Data.of("North Atlantic")))).stream()
        .filter(unit -> unit.has("convoy"))
        .forEach(unit -> Units.destroy(state, unit));
    assertThat(plan(state).productionPoints()).isLessThanOrEqualTo(before / 2);
  }

  private static Plan plan(State state) {
    return Production.of(state).plan(Board.of(state).powers().get("commonwealth"));
  }

  private String country(Data hex) {
    WorldMap map = board.map();
    return map.country(map.locate(hex)).orElseThrow().id();
  }
}
