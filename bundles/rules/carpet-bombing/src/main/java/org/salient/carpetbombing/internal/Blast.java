package org.salient.carpetbombing.internal;

import org.salient.api.data.Data;

/** What a raid does to a stack, from the least to the most. */
enum Blast {
  NONE("No effect", 0),
  SPENT("All spent", 0),
  ONE("One destroyed, any others spent", 1),
  TWO("Two destroyed, any other spent", 2);

  final String label;
  final int losses;

  Blast(String label, int losses) {
    this.label = label;
    this.losses = losses;
  }

  /** Reads a cell of the table. */
  static Blast of(Data cell) {
    int level = cell.asInt();
    if (level < 0 || level >= values().length) {
      throw cell.error("Expected a result from 0 to 3 but found " + cell + ".");
    }
    return values()[level];
  }

  /** This result against so many units. */
  Blast against(int units) {
    return losses > units ? ONE : this;
  }
}
