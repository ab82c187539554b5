package org.salient.tacticalnaval.internal;

import java.util.ArrayList;
import java.util.List;
import org.salient.tactics.Field;
import org.salient.tactics.Grid;

/** One side of a battle. */
final class Fleet {
  static final String ATTACKER = "attacker";
  static final String DEFENDER = "defender";
  static final List<String> SIDES = List.of(ATTACKER, DEFENDER);

  final String id;
  final String name;
  final Doctrines doctrines;

  /** The second until which surprise keeps it from noticing anything. */
  final double alertAt;

  /** What it can find: the enemy, and the strangers on its own side. */
  final Grid<Platform> others;

  final List<Platform> findable = new ArrayList<>();

  Fleet(Field.Side side, Doctrines doctrines, double alertAt, Grid<Platform> others) {
    this.id = side.id();
    this.name = side.name();
    this.doctrines = doctrines;
    this.alertAt = alertAt;
    this.others = others;
  }
}
