package org.salient.air.internal;

import java.util.List;
import java.util.stream.Stream;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.air.AirCombat;

/**
 * One side of an air combat. Each line has its leader first.
 *
 * @param power the power that decides for it
 * @param through its bombers that are past the enemy's fighters
 * @param bonus strength that it has from surprise
 */
record Formation(
    Power power, List<Unit> fighters, List<Unit> bombers, List<Unit> through, int bonus) {
  /** With the strongest in the lead of each line. */
  static Formation of(
      Wings wings, Power power, List<Unit> fighters, List<Unit> bombers, int bonus) {
    return new Formation(
        power,
        fighters.stream().sorted(wings.byStrength()).toList(),
        bombers.stream().sorted(wings.byStrength()).toList(),
        List.of(),
        bonus);
  }

  static Formation read(Board board, Data data) {
    return new Formation(
        board.powers().get(data.get("power").asText()),
        board.units(data.get("fighters").asTexts()),
        board.units(data.get("bombers").asTexts()),
        board.units(data.get("through").asTexts()),
        data.get("bonus").asInt());
  }

  Data data() {
    return Data.map("side", power.side(), "power", power.id(), "bonus", bonus)
        .with("fighters", Units.ids(fighters))
        .with("bombers", Units.ids(bombers))
        .with("through", Units.ids(through));
  }

  /** The aircraft that are still in the fight. */
  List<Unit> engaged() {
    return Stream.concat(fighters.stream(), bombers.stream()).toList();
  }

  /** With no fighters, the lead bomber fights alone. */
  double strength(AirCombat rules) {
    return bonus + rules.strength(fighters.isEmpty() ? first(bombers) : fighters);
  }

  /** The aircraft on which a hit can fall: the leader of each line. */
  List<Unit> exposed() {
    return Stream.concat(first(fighters).stream(), first(bombers).stream()).toList();
  }

  boolean opposes(Formation enemy) {
    return !fighters.isEmpty() && !enemy.bombers.isEmpty();
  }

  Formation lined(List<Unit> newFighters, List<Unit> newBombers) {
    return new Formation(power, newFighters, newBombers, through, bonus);
  }

  Formation without(List<Unit> gone) {
    return lined(
        fighters.stream().filter(unit -> !gone.contains(unit)).toList(),
        bombers.stream().filter(unit -> !gone.contains(unit)).toList());
  }

  /** With so many of its leading bombers through. */
  Formation clearing(int count) {
    List<Unit> clear = bombers.stream().limit(count).toList();
    List<Unit> all = Stream.concat(through.stream(), clear.stream()).toList();
    return new Formation(
        power, fighters, bombers.subList(clear.size(), bombers.size()), all, bonus);
  }

  private static List<Unit> first(List<Unit> line) {
    return line.isEmpty() ? line : line.subList(0, 1);
  }
}
