package org.salient.model.land;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.model.Unit;

/** An attack on a hex, planned or declared. Immutable. */
public final class Attack {
  private final int hex;
  private final List<Unit> attackers;
  private final Map<String, Integer> origins;
  private final @Nullable Unit attackingHq;
  private final @Nullable Unit defendingHq;
  private final List<Unit> helpers;

  private Attack(
      int hex,
      List<Unit> attackers,
      Map<String, Integer> origins,
      @Nullable Unit attackingHq,
      @Nullable Unit defendingHq,
      List<Unit> helpers) {
    if (attackers.isEmpty()) {
      throw new IllegalArgumentException("An attack needs an attacker");
    }
    this.hex = hex;
    this.attackers = List.copyOf(attackers);
    this.origins = origins;
    this.attackingHq = attackingHq;
    this.defendingHq = defendingHq;
    this.helpers = helpers;
  }

  /** An attack with no support. The first attacker's power leads it and makes its choices. */
  public static Attack on(int hex, List<Unit> attackers) {
    return new Attack(hex, attackers, Map.of(), null, null, List.of());
  }

  /** This attack with more attackers. */
  public Attack joinedBy(List<Unit> more) {
    List<Unit> all = Stream.concat(attackers.stream(), more.stream()).distinct().toList();
    return new Attack(hex, all, origins, attackingHq, defendingHq, helpers);
  }

  /** This attack with an HQ in support of the attackers. */
  public Attack supportedBy(Unit hq) {
    return new Attack(hex, attackers, origins, hq, defendingHq, helpers);
  }

  /** This attack with an HQ in support of the defenders. */
  public Attack opposedBy(Unit hq) {
    return new Attack(hex, attackers, origins, attackingHq, hq, helpers);
  }

  /** This attack as it would be if one attacker stood in another hex. For planning only. */
  public Attack from(Unit attacker, int origin) {
    Map<String, Integer> moved = new HashMap<>(origins);
    moved.put(attacker.id(), origin);
    return new Attack(hex, attackers, moved, attackingHq, defendingHq, helpers);
  }

  /**
   * This attack as it would be if these aircraft or ships, of either side, gave their support too.
   * For planning only.
   */
  public Attack helpedBy(List<Unit> units) {
    return new Attack(hex, attackers, origins, attackingHq, defendingHq, List.copyOf(units));
  }

  /** The units that {@link #helpedBy} supposes. */
  public List<Unit> helpers() {
    return helpers;
  }

  /** The hex from which a unit attacks. */
  public int origin(Unit attacker) {
    return origins.isEmpty() ? attacker.hex() : origins.getOrDefault(attacker.id(), attacker.hex());
  }

  /** The hex under attack. */
  public int hex() {
    return hex;
  }

  /** The attacking land units. One that is not in an adjacent hex comes by sea or air. */
  public List<Unit> attackers() {
    return attackers;
  }

  /** The HQ that supports the attackers. */
  public Optional<Unit> attackingHq() {
    return Optional.ofNullable(attackingHq);
  }

  /** The HQ that supports the defenders. */
  public Optional<Unit> defendingHq() {
    return Optional.ofNullable(defendingHq);
  }
}
