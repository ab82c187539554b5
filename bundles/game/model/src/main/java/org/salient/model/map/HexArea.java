package org.salient.model.map;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** What countries, regions and sea areas share. */
abstract class HexArea implements Area {
  private static final int UNKNOWN = -2;

  /** A core has at least one in this many of its part's hexes. */
  private static final int SMALLEST_CORE = 10;

  private static final int SAMPLES = 100;

  private final String id;
  private final String name;
  private final List<String> aliases;
  private final HexGrid grid;
  private final BitSet hexes;
  private final int size;
  private volatile int labelHex = UNKNOWN;

  HexArea(Draft draft, HexGrid grid, BitSet hexes) {
    this.id = draft.id;
    this.name = draft.name;
    this.aliases = List.copyOf(draft.aliases);
    this.grid = grid;
    this.hexes = hexes;
    this.size = hexes.cardinality();
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<String> aliases() {
    return aliases;
  }

  @Override
  public int[] hexes() {
    return hexes.stream().toArray();
  }

  @Override
  public boolean contains(int hex) {
    return hex >= 0 && hexes.get(hex);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int labelHex() {
    if (labelHex == UNKNOWN) {
      labelHex = size == 0 ? HexGrid.NONE : middleOf(mainland());
    }
    return labelHex;
  }

  /** The largest unbroken part. */
  private BitSet mainland() {
    BitSet left = (BitSet) hexes.clone();
    BitSet largest = new BitSet();
    while (left.cardinality() > largest.cardinality()) {
      BitSet part = new BitSet();
      Deque<Integer> open = new ArrayDeque<>(List.of(left.nextSetBit(0)));
      while (!open.isEmpty()) {
        int hex = open.pop();
        if (hex != HexGrid.NONE && left.get(hex)) {
          left.clear(hex);
          part.set(hex);
          for (int direction = 0; direction < HexGrid.DIRECTIONS; direction++) {
            open.push(grid.neighbour(hex, direction));
          }
        }
      }
      largest = part.cardinality() > largest.cardinality() ? part : largest;
    }
    return largest;
  }

  /** Peels a part's rim off again and again, but stops before only a lobe of it is left. */
  private int[] core(BitSet part) {
    BitSet inner = part;
    while (true) {
      BitSet outer = inner;
      inner = new BitSet();
      outer.stream().filter(hex -> isSurrounded(hex, outer)).forEach(inner::set);
      if (inner.cardinality() * SMALLEST_CORE < part.cardinality()) {
        return outer.stream().toArray();
      }
    }
  }

  private boolean isSurrounded(int hex, BitSet by) {
    for (int direction = 0; direction < HexGrid.DIRECTIONS; direction++) {
      int neighbour = grid.neighbour(hex, direction);
      if (neighbour == HexGrid.NONE || !by.get(neighbour)) {
        return false;
      }
    }
    return true;
  }

  private int middleOf(BitSet part) {
    int[] all = part.stream().toArray();
    int best = HexGrid.NONE;
    long least = Long.MAX_VALUE;
    for (int candidate : core(part)) {
      long sum = 0;
      for (int i = 0; i < all.length; i += 1 + all.length / SAMPLES) {
        sum += grid.distance(candidate, all[i]);
      }
      if (sum < least) {
        best = candidate;
        least = sum;
      }
    }
    return best;
  }

  @Override
  public String toString() {
    return name;
  }
}
