package org.salient.odds;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Each army's exact chance to live through a Warlords battle, first fighter first.
 *
 * <p>The two armies in front each roll a die, and hit at their strength or less. A hit that is not
 * answered wounds. Two wounds kill, and the victor keeps its own.
 */
public record Survival(List<Fraction> attackers, List<Fraction> defenders) {
  private static final int HIT_POINTS = 2;

  /**
   * Reckons a battle.
   *
   * @param attackers one or more final strengths, each from 1 to one less than the die's sides
   */
  public static Survival of(int die, List<Integer> attackers, List<Integer> defenders) {
    int rows = HIT_POINTS * attackers.size();
    int columns = HIT_POINTS * defenders.size();
    int[][] wounding = new int[rows][columns];
    int[][] decisive = new int[rows][columns];
    for (int x = 0; x < rows; x++) {
      for (int y = 0; y < columns; y++) {
        int attacker = attackers.get(x / HIT_POINTS);
        int defender = defenders.get(y / HIT_POINTS);
        int gives = attacker * (die - defender);
        int takes = defender * (die - attacker);
        int common = gcd(gives, takes);
        wounding[x][y] = gives / common;
        decisive[x][y] = (gives + takes) / common;
      }
    }
    Denominator whole = new Denominator(decisive);

    // reach[y] is the share of battles in which the attackers have x wounds and the defenders y.
    BigInteger[] reach = new BigInteger[columns];
    Arrays.fill(reach, BigInteger.ZERO);
    reach[0] = whole.value();
    BigInteger[] won = new BigInteger[rows];
    for (int x = 0; x < rows; x++) {
      BigInteger onward = BigInteger.ZERO;
      for (int y = 0; y < columns; y++) {
        BigInteger here = reach[y].add(onward);
        onward =
            here.divide(BigInteger.valueOf(decisive[x][y]))
                .multiply(BigInteger.valueOf(wounding[x][y]));
        reach[y] = here.subtract(onward);
      }
      won[x] = onward;
    }
    return new Survival(living(won, whole), living(reach, whole));
  }

  /** An army lives if its side wins with too few wounds to reach and kill it. */
  private static List<Fraction> living(BigInteger[] winsByWounds, Denominator whole) {
    List<Fraction> chances = new ArrayList<>();
    BigInteger sum = BigInteger.ZERO;
    for (int wounds = 0; wounds < winsByWounds.length; wounds++) {
      sum = sum.add(winsByWounds[wounds]);
      if ((wounds + 1) % HIT_POINTS == 0) {
        chances.add(whole.share(sum));
      }
    }
    return List.copyOf(chances);
  }

  private static int gcd(int a, int b) {
    return b == 0 ? a : gcd(b, a % b);
  }

  /** The attackers win if their last fighter lives. */
  Fraction attackerWin() {
    return attackers.get(attackers.size() - 1);
  }

  /** The positions of the attackers that officially live: those above one half. */
  List<Integer> attackersLiving() {
    return positions(attackers, againstHalf -> againstHalf > 0);
  }

  /** The positions of the defenders that officially live: those at one half or above. */
  List<Integer> defendersLiving() {
    return positions(defenders, againstHalf -> againstHalf >= 0);
  }

  private static List<Integer> positions(List<Fraction> chances, IntPredicate lives) {
    return IntStream.range(0, chances.size())
        .filter(i -> lives.test(chances.get(i).againstHalf()))
        .boxed()
        .toList();
  }
}
