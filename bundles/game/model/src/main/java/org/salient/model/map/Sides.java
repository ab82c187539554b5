package org.salient.model.map;

import java.util.ArrayList;
import java.util.List;

/** The hexside features while the map is being drawn. */
final class Sides {
  /** The railway is always the first feature. */
  static final int RAIL = 1;

  private static final List<String> WATERS = List.of("sea", "lake", "strait");

  private final HexGrid grid;
  private final List<String> ids = new ArrayList<>(List.of(WorldMap.RAIL));
  private final int[] bits;
  private int oneSided;
  private int waters;

  Sides(HexGrid grid) {
    this.grid = grid;
    bits = new int[grid.size() * HexGrid.DIRECTIONS];
  }

  /** The bit of a feature, which is defined on first use. */
  int mask(String feature) {
    String id = Words.id(feature);
    return define(id, id.equals("fort") || id.equals("improved-fort"));
  }

  int define(String id, boolean isOneSided) {
    if (!ids.contains(id)) {
      if (ids.size() == Integer.SIZE) {
        throw new IllegalArgumentException("a map has at most 32 kinds of hexside feature");
      }
      oneSided |= isOneSided ? 1 << ids.size() : 0;
      waters |= WATERS.contains(id) ? 1 << ids.size() : 0;
      ids.add(id);
    }
    return 1 << ids.indexOf(id);
  }

  void add(int mask, int hex, int direction) {
    int back = facing(hex, direction);
    int front = hex * HexGrid.DIRECTIONS + direction;
    int replaced = (mask & waters) == 0 ? 0 : waters;
    bits[front] = (bits[front] & ~replaced) | mask;
    bits[back] = (bits[back] & ~replaced) | (mask & ~oneSided);
  }

  void remove(int mask, int hex, int direction) {
    bits[facing(hex, direction)] &= ~mask | oneSided;
    bits[hex * HexGrid.DIRECTIONS + direction] &= ~mask;
  }

  private int facing(int hex, int direction) {
    int neighbour = grid.neighbour(hex, direction);
    if (neighbour == HexGrid.NONE) {
      throw new IllegalArgumentException(
          "the map ends " + HexGrid.directionName(direction) + " of " + grid.name(hex));
    }
    return neighbour * HexGrid.DIRECTIONS + HexGrid.opposite(direction);
  }

  List<String> ids() {
    return List.copyOf(ids);
  }

  /** The finished sides. A hex that is water has none, whatever was drawn while it was land. */
  int[] bits(boolean[] land) {
    int[] kept = new int[bits.length];
    for (int hex = 0; hex < land.length; hex++) {
      if (land[hex]) {
        keepLandSides(hex, land, kept);
      }
    }
    return kept;
  }

  private void keepLandSides(int hex, boolean[] land, int[] kept) {
    for (int direction = 0; direction < HexGrid.DIRECTIONS; direction++) {
      int side = hex * HexGrid.DIRECTIONS + direction;
      if (bits[side] != 0 && land[grid.neighbour(hex, direction)]) {
        kept[side] = bits[side];
      }
    }
  }
}
