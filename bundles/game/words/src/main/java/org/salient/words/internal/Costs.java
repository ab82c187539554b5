package org.salient.words.internal;

/** What the slower words count as, in steps. */
final class Costs {
  static final int LOOKUP = 20;
  static final int TRACE = 200;

  /** A pass over all units, or all hexes of a country. */
  static final int SURVEY = 1000;

  /** A change or a roll, which goes into the journal. */
  static final int CHANGE = 10_000;

  static final int PRODUCTION_PLAN = 200_000;

  private Costs() {}
}
