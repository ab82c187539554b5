package org.salient.land.internal;

import java.util.Arrays;

/**
 * A cheapest-first search over numbered nodes. Its memory grows with what it finds and not with the
 * map, so that thousands of short searches cost little, and one may run inside another. Each node
 * found has an entry, numbered from 0; among equal costs the earlier entry comes first.
 */
final class Search {
  static final int NONE = -1;

  private static final int FIRST_SIZE = 32;
  private static final int SCATTER = 0x9E3779B9;

  private int[] nodes = new int[FIRST_SIZE];
  private int[] costs = new int[FIRST_SIZE];
  private int[] parents = new int[FIRST_SIZE];

  /** An open hash table from node to entry plus one, never more than half full. */
  private int[] slots = new int[2 * FIRST_SIZE];

  /** A binary heap of cost and entry. An entry that gets cheaper is queued again. */
  private long[] queue = new long[FIRST_SIZE];

  private int size;
  private int queued;

  Search(int start, int cost) {
    offer(start, cost, NONE);
  }

  /** Notes a way to a node, unless one as cheap is known. */
  void offer(int node, int cost, int parent) {
    int entry = find(node);
    if (entry == NONE) {
      entry = add(node);
    } else if (costs[entry] <= cost) {
      return;
    }
    costs[entry] = cost;
    parents[entry] = parent;
    push((long) cost << Integer.SIZE | entry);
  }

  /** Whether {@link #offer} would take a cost: a test to make before a dearer one. */
  boolean improves(int node, int cost) {
    int entry = find(node);
    return entry == NONE || cost < costs[entry];
  }

  /** The cheapest entry that has not been visited, or {@link #NONE}. */
  int next() {
    while (queued > 0) {
      long item = pop();
      if (costs[(int) item] == item >> Integer.SIZE) {
        return (int) item;
      }
    }
    return NONE;
  }

  int find(int node) {
    return slots[slot(node)] - 1;
  }

  int size() {
    return size;
  }

  int node(int entry) {
    return nodes[entry];
  }

  int cost(int entry) {
    return costs[entry];
  }

  /** The nodes from the start to an entry, both included. */
  int[] path(int entry) {
    int length = 0;
    for (int at = entry; at != NONE; at = parents[at]) {
      length++;
    }
    int[] path = new int[length];
    for (int at = entry; at != NONE; at = parents[at]) {
      path[--length] = nodes[at];
    }
    return path;
  }

  private int slot(int node) {
    int mask = slots.length - 1;
    int slot = (node * SCATTER) >>> Integer.numberOfLeadingZeros(mask);
    while (slots[slot] != 0 && nodes[slots[slot] - 1] != node) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private int add(int node) {
    if (size == nodes.length) {
      nodes = Arrays.copyOf(nodes, 2 * size);
      costs = Arrays.copyOf(costs, 2 * size);
      parents = Arrays.copyOf(parents, 2 * size);
      slots = new int[4 * size];
      for (int entry = 0; entry < size; entry++) {
        slots[slot(nodes[entry])] = entry + 1;
      }
    }
    nodes[size] = node;
    slots[slot(node)] = size + 1;
    return size++;
  }

  private void push(long item) {
    if (queued == queue.length) {
      queue = Arrays.copyOf(queue, 2 * queued);
    }
    int at = queued++;
    for (; at > 0 && queue[(at - 1) / 2] > item; at = (at - 1) / 2) {
      queue[at] = queue[(at - 1) / 2];
    }
    queue[at] = item;
  }

  private long pop() {
    long first = queue[0];
    long last = queue[--queued];
    int at = 0;
    for (int child = 1; child < queued; child = 2 * at + 1) {
      if (child + 1 < queued && queue[child + 1] < queue[child]) {
        child++;
      }
      if (queue[child] >= last) {
        break;
      }
      queue[at] = queue[child];
      at = child;
    }
    queue[at] = last;
    return first;
  }
}
