package org.salient.tournament.internal.table;

import java.util.ArrayList;
import java.util.List;

/** Pairs all with all by the circle method: the last entrant stays put while the others turn. */
final class RoundRobin {
  private RoundRobin() {}

  static List<Pairing> pair(List<String> entrants, int round) {
    int turning = entrants.size() - 1 + entrants.size() % 2;
    List<Pairing> pairings = new ArrayList<>();
    if (turning < entrants.size()) {
      String opposite = entrants.get(round - 1);
      String fixed = entrants.get(turning);
      pairings.add(round % 2 == 1 ? new Pairing(opposite, fixed) : new Pairing(fixed, opposite));
    }
    for (int step = 1; step <= turning / 2; step++) {
      String left = entrants.get((round - 1 + step) % turning);
      String right = entrants.get((round - 1 - step + turning) % turning);
      pairings.add(step % 2 == 0 ? new Pairing(left, right) : new Pairing(right, left));
    }
    return pairings;
  }
}
