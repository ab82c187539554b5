package org.salient.staff.internal.front;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.salient.model.Unit;
import org.salient.model.map.Place;

/** A part of the front, some hexes long, with the troops and the places on either side of it. */
final class Stretch {
  /** The strength of a force that is more than a nuisance. */
  static final double ARMY = 20;

  /** The most strength that the enemy can bring to bear for each hex of the front. */
  private static final double DENSEST = 40;

  /** The units that a hex of the front has room for, in the line and the ranks behind it. */
  private static final int FILE = 5;

  /** The units that even the narrowest front has room for besides. */
  private static final int SPARES = 2;

  /** What is at stake on a front with no place near it. */
  private static final double BARE_GROUND = 20;

  /** Our own units that are nearer to this stretch than to any other, the nearest first. */
  final List<Unit> own = new ArrayList<>();

  private int width;
  private int corps;
  private int hqs;
  private double friends;
  private double allies;
  private double enemies;
  private double stakes = BARE_GROUND;
  private double chiefWorth;
  private @Nullable Place chief;

  void widen() {
    width++;
  }

  void face(double strength) {
    enemies += strength;
  }

  /** Counts a unit of our side in, with a change of 1, or out, with -1. */
  void count(Unit unit, int change) {
    friends += change * unit.strength();
    hqs += Worth.isHq(unit) ? change : 0;
    corps += Worth.isHq(unit) || unit.isDivision() ? 0 : change;
  }

  /** Counts in a unit of our side that stands here. */
  void enlist(Unit unit, boolean ours) {
    count(unit, 1);
    if (ours) {
      own.add(unit);
    } else {
      allies += unit.strength();
    }
  }

  /** The strength of the other powers of our side. */
  double allies() {
    return allies;
  }

  void stake(double worth) {
    stakes += worth;
  }

  /** Offers a place of ours as the one that reinforcements make for. */
  void offer(Place place, double worth) {
    if (worth > chiefWorth) {
      chiefWorth = worth;
      chief = place;
    }
  }

  Optional<Place> chief() {
    return Optional.ofNullable(chief);
  }

  /** The enemy's strength that can be brought to bear. */
  double threat() {
    return Math.max(1, Math.min(enemies, DENSEST * width));
  }

  /** Our strength over that. */
  double balance() {
    return friends / threat();
  }

  /** How well off it would be with so much more strength, for its threat and its stakes. */
  double ease(double more) {
    return (friends + more) / threat() / Math.sqrt(stakes);
  }

  /** The units that it has room for still, or too many if that is below 0. */
  int room() {
    return FILE * width + SPARES - corps;
  }

  /** The share of its units that it has no room for. */
  double excess() {
    return -room() / (double) Math.max(1, corps);
  }

  /** Whether we have the men to spare, so that more would only be in the way. */
  boolean isCrowded() {
    return room() < 0 && friends > enemies;
  }

  int hqs() {
    return hqs;
  }
}
