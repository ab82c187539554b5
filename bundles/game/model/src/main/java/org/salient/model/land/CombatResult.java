package org.salient.model.land;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;

/**
 * One cell of a land combat table. Immutable, and ordered from the defender's best to the
 * attacker's best.
 *
 * <p>It is written as the attacker's and the defender's losses, as in {@code 1/2}. Then may come
 * {@code R} (the defenders retreat), {@code S} (they shatter) or {@code B} (they shatter and armour
 * breaks through), and last {@code +} (half the attackers stay ready) or {@code *} (all do).
 */
public final class CombatResult implements Comparable<CombatResult> {
  private static final Pattern CELL = Pattern.compile("(\\d{1,2})/(\\d{1,2})([RSB]?)([+*]?)");
  private static final List<String> FATES = List.of("", "R", "S", "B");
  private static final List<String> SPARED = List.of("", "+", "*");
  private static final int RETREAT = 1;
  private static final int BREAKTHROUGH = 3;
  private static final int LOSS_WORTH = 6;
  private static final int HEX_WORTH = 4;
  private static final Comparator<CombatResult> ORDER =
      Comparator.comparingInt(CombatResult::worth).thenComparingInt(CombatResult::code);

  private final int attackerLosses;
  private final int defenderLosses;
  private final int fate;
  private final int spared;
  private final boolean wipedOut;

  private CombatResult(
      int attackerLosses, int defenderLosses, int fate, int spared, boolean wipedOut) {
    this.attackerLosses = attackerLosses;
    this.defenderLosses = defenderLosses;
    this.fate = fate;
    this.spared = spared;
    this.wipedOut = wipedOut;
  }

  /**
   * The result that a text or a cell of a table stands for.
   *
   * @throws BadInputException if it is none
   */
  public static CombatResult of(Data cell) {
    Matcher parts = CELL.matcher(cell.asText().replace(" ", "").toUpperCase(Locale.ROOT));
    if (!parts.matches()) {
      throw cell.error(
          cell + " is no combat result. Write losses as 1/2, then R, S or B, then + or *.");
    }
    return new CombatResult(
        Integer.parseInt(parts.group(1)),
        Integer.parseInt(parts.group(2)),
        FATES.indexOf(parts.group(3)),
        SPARED.indexOf(parts.group(4)),
        false);
  }

  /** As {@link #of(Data)}. */
  public static CombatResult of(String text) {
    return of(Data.of(text));
  }

  /**
   * This result as it falls on so many units: no side loses more than it has, and the dead do not
   * retreat. An empty hex counts as one defender.
   */
  public CombatResult between(int attackers, int defenders) {
    int present = Math.max(1, defenders);
    boolean all = defenderLosses >= present;
    return new CombatResult(
        Math.min(attackerLosses, attackers),
        Math.min(defenderLosses, present),
        all && fate != BREAKTHROUGH ? 0 : fate,
        attackerLosses >= attackers ? 0 : spared,
        all);
  }

  /** The units that the attacker loses. */
  public int attackerLosses() {
    return attackerLosses;
  }

  /** The units that the defender loses. */
  public int defenderLosses() {
    return defenderLosses;
  }

  /** Whether the surviving defenders retreat one hex and become spent. */
  public boolean retreats() {
    return fate == RETREAT;
  }

  /** Whether the surviving defenders leave the map until the next turn. */
  public boolean shatters() {
    return fate > RETREAT;
  }

  /** Whether attacking armour may advance a second hex. */
  public boolean breaksThrough() {
    return fate == BREAKTHROUGH;
  }

  /** Whether no defender stays in the hex. Losses count only after {@link #between}. */
  public boolean clearsHex() {
    return wipedOut || fate != 0;
  }

  /** How many of the surviving attackers stay ready. */
  public int stayReady(int survivors) {
    return survivors * spared / 2;
  }

  /** A rough value to the attacker, on a scale where a unit is 6. It gives results their order. */
  public int worth() {
    int ground = (clearsHex() ? HEX_WORTH : 0) + (wipedOut ? BREAKTHROUGH : 0) + fate;
    return LOSS_WORTH * (defenderLosses - attackerLosses) + ground + spared;
  }

  /** This result in words, such as "attacker loses 1, defenders retreat". */
  public String describe() {
    List<String> parts = new ArrayList<>();
    if (attackerLosses > 0) {
      parts.add("attacker loses " + attackerLosses);
    }
    if (defenderLosses > 0) {
      parts.add(wipedOut ? "defenders destroyed" : "defender loses " + defenderLosses);
    }
    if (!wipedOut) {
      String who = defenderLosses > 0 ? "the rest " : "defenders ";
      parts.add(who + (shatters() ? "shatter" : retreats() ? "retreat" : "hold"));
    }
    if (breaksThrough()) {
      parts.add("breakthrough");
    }
    if (spared > 0) {
      parts.add(spared == 1 ? "half the attackers stay ready" : "attackers stay ready");
    }
    return String.join(", ", parts);
  }

  @Override
  public int compareTo(CombatResult other) {
    return ORDER.compare(this, other);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CombatResult that && code() == that.code();
  }

  @Override
  public int hashCode() {
    return code();
  }

  /** Distinct for distinct results. */
  private int code() {
    return defenderLosses << 12
        | attackerLosses << 5
        | fate << 3
        | spared << 1
        | (wipedOut ? 1 : 0);
  }

  /** This result as a table writes it. */
  @Override
  public String toString() {
    return attackerLosses + "/" + defenderLosses + FATES.get(fate) + SPARED.get(spared);
  }
}
