package org.salient.tacticalnaval.internal;

import org.salient.api.data.Data;

/** What sort of thing a platform is, as a doctrine's CLASS names it. */
enum ObjectClass {
  SUB,
  SURF,
  AIR,
  HELO,
  LAND,
  MINE,
  WEAP,
  MISSILE,
  PROJECTILE,
  DOWNED_PILOT;

  static ObjectClass read(Data typed) {
    return values()[Figures.place(typed, "class", Figures.names(values()))];
  }

  boolean isAircraft() {
    return this == AIR || this == HELO;
  }

  boolean flies() {
    return isAircraft() || this == MISSILE || this == PROJECTILE;
  }

  boolean isWeapon() {
    return this == MINE || this == WEAP || this == MISSILE || this == PROJECTILE;
  }
}
