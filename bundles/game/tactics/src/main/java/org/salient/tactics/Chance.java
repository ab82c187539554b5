package org.salient.tactics;

import java.util.random.RandomGenerator;

/**
 * A battle's random stream: SplitMix64, with the ranged draws defined here so that no JDK can
 * change them. Use only the methods of this class.
 */
public final class Chance implements RandomGenerator {
  private long state;

  public Chance(long seed) {
    state = seed;
  }

  void reseed(long seed) {
    state = seed;
  }

  @Override
  public long nextLong() {
    state += 0x9e3779b97f4a7c15L;
    long mixed = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
    return mixed ^ (mixed >>> 31);
  }

  @Override
  public double nextDouble() {
    return (double) (nextLong() >>> 11) * 0x1.0p-53;
  }

  @Override
  public double nextDouble(double origin, double bound) {
    return origin + (bound - origin) * nextDouble();
  }

  @Override
  public int nextInt(int bound) {
    return (int) (nextDouble() * bound);
  }

  /** Whether something with this probability, from 0 to 1, comes about. */
  public boolean happens(double probability) {
    return nextDouble() < probability;
  }
}
