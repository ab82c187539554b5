package org.salient.tacticalnaval.internal;

import org.salient.tactics.Field;

/**
 * The conditions of a battle.
 *
 * @param sight the part of their range that eyes keep
 * @param hearing the part of their range that sonars keep
 * @param layer the altitude of the acoustic layer, which is below 0
 * @param grain the least harm that a hit does if it does any, or 0 if every hit tells
 * @param rescues whether the pilots of lost aircraft take to the water
 */
record Waters(
    Field field, double sight, double hearing, double layer, double grain, boolean rescues) {

  /** How well sound carries between two platforms. Crossing the layer halves it. */
  double sound(Platform one, Platform other) {
    if (other.kind.flies() || other.kind == ObjectClass.LAND) {
      return 0;
    }
    return (one.altitude < layer) == (other.altitude < layer) ? hearing : hearing / 2;
  }
}
