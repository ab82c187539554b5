package org.salient.model.internal;

import java.util.Collection;

/** A bit for the hash of each of a few words, which rules out most other words in one step. */
public final class Sieve {
  private Sieve() {}

  public static long of(Collection<String> words) {
    long sieve = 0;
    for (String word : words) {
      sieve |= bit(word);
    }
    return sieve;
  }

  /** False if the word is surely not among those that the sieve was made of. */
  public static boolean mayHold(long sieve, String word) {
    return (sieve & bit(word)) != 0;
  }

  private static long bit(String word) {
    return 1L << word.hashCode();
  }
}
