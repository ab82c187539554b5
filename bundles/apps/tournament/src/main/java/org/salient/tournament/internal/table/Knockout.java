package org.salient.tournament.internal.table;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A seeded bracket. The best seeds get the byes, and can meet only at the end. */
final class Knockout {
  private Knockout() {}

  static List<Pairing> open(List<String> entrants) {
    List<Integer> slots = List.of(0);
    while (slots.size() < entrants.size()) {
      int last = 2 * slots.size() - 1;
      slots = slots.stream().flatMap(seed -> Stream.of(seed, last - seed)).toList();
    }
    return pair(
        slots.stream().map(seed -> seed < entrants.size() ? entrants.get(seed) : "").toList());
  }

  /** Pairs neighbours. */
  static List<Pairing> pair(List<String> left) {
    return IntStream.range(0, left.size() / 2)
        .mapToObj(table -> new Pairing(left.get(2 * table), left.get(2 * table + 1)))
        .toList();
  }

  /** Who goes through: on points, then on margin, and then the better seed. */
  static String winner(Pairing pairing, Standings standings, List<String> entrants) {
    if (pairing.isBye()) {
      return pairing.first();
    }
    Tally.Duel first = standings.of(pairing.first()).against(pairing.second());
    int lead = first.halves() - first.played();
    if (lead == 0) {
      lead = first.margin();
    }
    if (lead == 0) {
      lead = entrants.indexOf(pairing.second()) - entrants.indexOf(pairing.first());
    }
    return lead > 0 ? pairing.first() : pairing.second();
  }
}
