package org.salient.tacticalnaval.internal;

/** A weapon aboard a platform. */
final class Mount {
  final Weapon weapon;
  final Control aim = new Control();
  int rounds;
  double readyAt;

  Mount(Weapon weapon) {
    this.weapon = weapon;
    this.rounds = weapon.rounds();
  }

  boolean isReady(double now) {
    return rounds > 0 && now >= readyAt;
  }
}
