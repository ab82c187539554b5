package org.salient.odds;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** An exact chance, in its lowest terms. */
public record Fraction(BigInteger numerator, BigInteger denominator) {
  private static final int PLACES = 5;

  /** The chance of the opposite, which is in its lowest terms too. */
  Fraction complement() {
    return new Fraction(denominator.subtract(numerator), denominator);
  }

  /** Negative below one half, zero at exactly one half, and positive above. */
  int againstHalf() {
    return numerator.shiftLeft(1).compareTo(denominator);
  }

  /** To five places. */
  String decimal() {
    return new BigDecimal(numerator)
        .divide(new BigDecimal(denominator), PLACES, RoundingMode.HALF_UP)
        .toPlainString();
  }

  @Override
  public String toString() {
    return numerator + "/" + denominator;
  }
}
