package org.salient.odds;

import java.math.BigInteger;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * One denominator for every chance in a battle, kept with its prime factors. They are all small, so
 * a fraction is reduced by a few short divisions and no long gcd.
 */
final class Denominator {
  private final int[] primes;
  private final int[] exponents;
  private final BigInteger value;

  /**
   * The least number that every course of a battle divides.
   *
   * @param steps the denominator of the next wound, by the wounds that each side has taken
   */
  Denominator(int[][] steps) {
    primes = primesOf(steps);
    exponents = new int[primes.length];
    BigInteger product = BigInteger.ONE;
    for (int i = 0; i < primes.length; i++) {
      exponents[i] = mostOnAnyCourse(steps, primes[i]);
      product = product.multiply(BigInteger.valueOf(primes[i]).pow(exponents[i]));
    }
    value = product;
  }

  private static int[] primesOf(int[][] steps) {
    SortedSet<Integer> found = new TreeSet<>();
    for (int[] row : steps) {
      for (int step : row) {
        int rest = step;
        for (int factor = 2; factor * factor <= rest; factor++) {
          for (; rest % factor == 0; rest /= factor) {
            found.add(factor);
          }
        }
        found.add(rest);
      }
    }
    return found.tailSet(2).stream().mapToInt(Integer::intValue).toArray();
  }

  private static int mostOnAnyCourse(int[][] steps, int prime) {
    int[] most = new int[steps[0].length + 1];
    for (int[] row : steps) {
      for (int y = 0; y < row.length; y++) {
        most[y + 1] = Math.max(most[y], most[y + 1]);
        for (int rest = row[y]; rest % prime == 0; rest /= prime) {
          most[y + 1]++;
        }
      }
    }
    return most[most.length - 1];
  }

  BigInteger value() {
    return value;
  }

  /** So many parts of this denominator, in the lowest terms. */
  Fraction share(BigInteger parts) {
    BigInteger numerator = parts;
    BigInteger denominator = BigInteger.ONE;
    for (int i = 0; i < primes.length; i++) {
      int prime = primes[i];
      int left = exponents[i];
      while (left > 0) {
        long power = 1;
        int taken = 0;
        for (; taken < left && power * prime <= Integer.MAX_VALUE; taken++) {
          power *= prime;
        }
        BigInteger[] division = numerator.divideAndRemainder(BigInteger.valueOf(power));
        if (division[1].signum() != 0) {
          long common = 1;
          for (long rest = division[1].longValue(); rest % prime == 0; rest /= prime) {
            common *= prime;
            left--;
          }
          numerator = common == 1 ? numerator : numerator.divide(BigInteger.valueOf(common));
          break;
        }
        numerator = division[0];
        left -= taken;
      }
      denominator = denominator.multiply(BigInteger.valueOf(prime).pow(left));
    }
    return new Fraction(numerator, denominator);
  }
}
