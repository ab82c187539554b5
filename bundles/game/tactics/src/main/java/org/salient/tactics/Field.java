package org.salient.tactics;

import java.util.List;

/**
 * The stage of a battle.
 *
 * @param ground the plan view knows grass, sand, snow, mud, sea and night-sea
 * @param seconds the length of a tick
 * @param lastTick when the battle ends if it is not decided
 * @param sides the attacker first
 * @param patches terrain, later patches lying over earlier ones
 */
public record Field(
    double width,
    double height,
    String ground,
    int seconds,
    int lastTick,
    List<Side> sides,
    List<Patch> patches) {

  public Field {
    sides = List.copyOf(sides);
    patches = List.copyOf(patches);
  }

  /** One party to a battle. */
  public record Side(String id, String name) {}

  /**
   * An oval or a box of terrain.
   *
   * @param terrain the plan view knows woods, rough, hill, marsh, town, water, works and land
   */
  public record Patch(String terrain, Point centre, double width, double height, boolean oval) {
    public boolean contains(double x, double y) {
      double east = 2 * Math.abs(x - centre.x()) / width;
      double north = 2 * Math.abs(y - centre.y()) / height;
      return oval ? east * east + north * north <= 1 : east <= 1 && north <= 1;
    }
  }

  public boolean contains(double x, double y) {
    return x >= 0 && y >= 0 && x <= width && y <= height;
  }
}
