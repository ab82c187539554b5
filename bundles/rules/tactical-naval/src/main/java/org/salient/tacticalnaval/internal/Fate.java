package org.salient.tacticalnaval.internal;

/** What has become of a ship, in the war's terms. */
enum Fate {
  UNHARMED(0),
  ABORTED(0.25),
  DAMAGED(0.5),
  SUNK(1);

  /** The part of a ship's hull that brings it about, and the part of a ship that it counts as. */
  final double loss;

  Fate(double loss) {
    this.loss = loss;
  }

  static Fate of(Platform ship) {
    double lost = ship.damage / ship.hull;
    if (lost >= DAMAGED.loss) {
      return lost >= SUNK.loss ? SUNK : DAMAGED;
    }
    return lost >= ABORTED.loss ? ABORTED : UNHARMED;
  }
}
