package org.salient.odds;

import java.util.List;
import java.util.function.ToIntFunction;

/** One side of a battle with its bonuses, which are fixed before the first blow. */
final class Stack {
  final List<Army> armies;
  private final ArmySet set;
  private final String terrain;
  private final int hero;
  private final int stack;
  private final int fortification;
  private final int fear;

  Stack(ArmySet set, String terrain, List<Army> armies, List<Army> enemies, int fortification) {
    this.armies = armies;
    this.set = set;
    this.terrain = terrain;
    int command = best(armies, it -> it.type().hero() ? set.command(it.strength()) : 0);
    hero = unless(enemies, ArmySet.HERO, command + armies.stream().mapToInt(Army::items).sum());
    stack =
        unless(
            enemies, ArmySet.STACK, best(armies, it -> it.type().stack().getOrDefault(terrain, 0)));
    this.fortification = unless(enemies, ArmySet.FORTIFICATION, fortification);
    fear = best(enemies, it -> it.type().fear());
  }

  private static int best(List<Army> armies, ToIntFunction<Army> value) {
    return armies.stream().mapToInt(value).max().orElse(0);
  }

  private static int unless(List<Army> enemies, String cancelled, int bonus) {
    return enemies.stream().anyMatch(it -> it.type().cancels().contains(cancelled)) ? 0 : bonus;
  }

  /** Fear counts after the limit. */
  private int bonus() {
    return Math.min(set.stackLimit, hero + stack + fortification) - fear;
  }

  /** What each army fights at. */
  List<Integer> strengths() {
    return armies.stream().map(this::strength).toList();
  }

  private int strength(Army army) {
    if (army.isFinal()) {
      return army.strength();
    } else if (army.inBoat()) {
      return set.inBoat;
    }
    int atHome = army.strength() + army.type().terrain().getOrDefault(terrain, 0);
    return Math.max(1, Math.max(army.strength(), Math.min(set.terrainLimit, atHome)) + bonus());
  }

  String describeBonus() {
    String parts =
        "%+d (hero %d, stack %d, fortification %d, enemy fear %d)"
            .formatted(bonus(), hero, stack, fortification, fear);
    return bonus() != 0 && armies.stream().anyMatch(Army::isFinal)
        ? parts + ", but none on final strengths"
        : parts;
  }
}
