package org.salient.tournament.internal.table;

import java.util.ArrayList;
import java.util.List;
import org.salient.tournament.internal.plan.Plan;

/**
 * Two entrants who meet in a round, for all its scenarios, seeds and sides.
 *
 * @param second empty if the first has a bye
 */
record Pairing(String first, String second) {

  static Pairing bye(String entrant) {
    return new Pairing(entrant, "");
  }

  boolean isBye() {
    return second.isEmpty();
  }

  /** With one side to a seed, the entrants take the Axis by turns. */
  List<Match> matches(Plan plan, int round, int table) {
    List<Match> matches = new ArrayList<>();
    for (String scenario : isBye() ? List.<String>of() : plan.scenarios()) {
      for (long seed : plan.seeds()) {
        for (int leg = 0; leg < (plan.bothSides() ? 2 : 1); leg++) {
          String id = "r" + round + "t" + table + "g" + (matches.size() + 1);
          boolean straight = matches.size() % 2 == 0;
          matches.add(
              new Match(
                  id, round, scenario, seed, straight ? first : second, straight ? second : first));
        }
      }
    }
    return matches;
  }
}
