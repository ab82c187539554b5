package org.salient.tacticalland.internal;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.land.CombatResult;
import org.salient.model.land.Engagement;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Odds;
import org.salient.model.map.HexGrid;
import org.salient.model.map.WorldMap;
import org.salient.tactics.Battle;

/** A war's land combat, described as a battle. */
final class Encounter {
  /** Bare attacks on a defence of {@link #DEFENCE}, from 1:3 to 13:1. */
  private static final int[] LADDER = {2, 3, 6, 9, 12, 18, 24, 30, 36, 42, 48, 54, 60, 78};

  private static final int DEFENCE = 6;

  private final State state;
  private final Odds odds;
  private final Engagement engagement;
  private final WorldMap map;
  private final Data tables;

  Encounter(State state, Odds odds) {
    this.state = state;
    this.odds = odds;
    this.engagement = odds.engagement();
    this.map = Board.of(state).map();
    this.tables = state.content().get(Muster.TABLES);
  }

  /** The power with the strongest defender commands the defence. */
  Power defender() {
    return engagement.defenders().stream()
        .max(Comparator.comparingInt(Unit::strength))
        .orElseThrow()
        .power();
  }

  Power attacker() {
    return engagement.attackers().get(0).power();
  }

  Battle battle() {
    int hex = engagement.hex();
    String terrain = map.terrain(hex);
    String weather = engagement.weather();
    Data combat =
        Data.map(
            "odds", BigDecimal.valueOf(Math.round(100 * evenOdds()), 2),
            "tactics", odds.table(),
            "terrain", tables.get("terrain").has(terrain) ? terrain : null,
            "weather", Rules.of(state.content()).weather().containsKey(weather) ? weather : null,
            "city", map.isCity(hex) ? true : null,
            "river", mostCross("river", "canal", "strait") ? true : null,
            "fort", mostCross("fort", "improved-fort") ? true : null);
    return Battle.of(
        Data.map(
            "kind",
            TacticalLand.KIND,
            "title",
            "Battle of " + map.describe(hex),
            "combat",
            combat,
            BattleFile.ATTACKER,
            side(attacker(), engagement.attackers()),
            BattleFile.DEFENDER,
            side(defender(), engagement.defenders())));
  }

  /**
   * The bare odds that promise the attacker as much as this attack does. So support, spent
   * defenders and whatever other rules add to a roll all count in the battle.
   */
  private double evenOdds() {
    double promise = odds.results().expected(CombatResult::worth);
    double below = bare(LADDER[0]);
    for (int i = 1; i < LADDER.length; i++) {
      double above = bare(LADDER[i]);
      if (above >= promise - 1e-9 && above > below) {
        double part = Math.max(0, (promise - below) / (above - below));
        return (LADDER[i - 1] + part * (LADDER[i] - LADDER[i - 1])) / DEFENCE;
      }
      below = above;
    }
    return (double) LADDER[LADDER.length - 1] / DEFENCE;
  }

  private double bare(int attack) {
    int attackers = engagement.attackers().size();
    return LandCombat.of(state)
        .chances(attack, DEFENCE, odds.table(), 0, 0, attackers, engagement.defenders().size())
        .expected(CombatResult::worth);
  }

  private boolean mostCross(String... features) {
    int hex = engagement.hex();
    int crossing = 0;
    for (Unit unit : engagement.attackers()) {
      int from = engagement.attack().origin(unit);
      int side = from < 0 ? HexGrid.NONE : map.grid().direction(hex, from);
      if (side != HexGrid.NONE && Stream.of(features).anyMatch(it -> hasFeature(side, it))) {
        crossing++;
      }
    }
    return 2 * crossing > engagement.attackers().size();
  }

  private boolean hasFeature(int side, String feature) {
    return map.features().contains(feature)
        && (map.side(engagement.hex(), side) & map.featureMask(feature)) != 0;
  }

  private Data side(Power power, List<Unit> units) {
    return Data.map(
        "name",
        power.name(),
        "counters",
        units.stream()
            .map(unit -> Data.list(unit.name(), profile(unit), unit.strength()))
            .toList());
  }

  private String profile(Unit unit) {
    for (Map.Entry<String, Data> entry : tables.get("profiles").asMap().entrySet()) {
      if (unit.has(entry.getKey()) || unit.type().id().equals(entry.getKey())) {
        return entry.getValue().asText();
      }
    }
    return "infantry";
  }
}
