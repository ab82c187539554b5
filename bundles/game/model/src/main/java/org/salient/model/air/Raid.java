package org.salient.model.air;

import java.util.List;
import org.salient.api.State;
import org.salient.model.Power;
import org.salient.model.Unit;

/** One side's bombers over one hex, planned or in the air. Immutable. */
public final class Raid {
  private final int hex;
  private final List<Unit> bombers;
  private final List<Unit> passengers;
  private final int factorsLost;
  private final boolean opposed;

  private Raid(
      int hex, List<Unit> bombers, List<Unit> passengers, int factorsLost, boolean opposed) {
    if (bombers.isEmpty()) {
      throw new IllegalArgumentException("A raid needs a bomber");
    }
    this.hex = hex;
    this.bombers = List.copyOf(bombers);
    this.passengers = List.copyOf(passengers);
    this.factorsLost = factorsLost;
    this.opposed = opposed;
  }

  /** A raid that has met no resistance. The first bomber's power leads it. */
  public static Raid on(int hex, List<Unit> bombers) {
    return new Raid(hex, bombers, List.of(), 0, false);
  }

  /** This raid with troops aboard. */
  public Raid carrying(List<Unit> troops) {
    return new Raid(hex, bombers, troops, factorsLost, opposed);
  }

  /** This raid after it has lost some factors to flak, and has met fighters or not. */
  public Raid resisted(int factors, boolean byFighters) {
    return new Raid(hex, bombers, passengers, factors, byFighters);
  }

  /** The target. */
  public int hex() {
    return hex;
  }

  /** The power that leads it. */
  public Power power() {
    return bombers.get(0).power();
  }

  /** The aircraft that carry its bombs or its passengers. */
  public List<Unit> bombers() {
    return bombers;
  }

  /** The troops aboard. */
  public List<Unit> passengers() {
    return passengers;
  }

  /** The bombing factors that flak has taken from it. */
  public int factorsLost() {
    return factorsLost;
  }

  /** Whether it has had to fight its way through. */
  public boolean isOpposed() {
    return opposed;
  }

  /** Its total of a rating, after weather, terrain and flak, not rounded. */
  public double factors(State state, String rating) {
    Aviation aviation = Aviation.of(state);
    double total = bombers.stream().mapToDouble(it -> aviation.factors(it, rating, hex)).sum();
    return Math.max(0, total - factorsLost);
  }
}
