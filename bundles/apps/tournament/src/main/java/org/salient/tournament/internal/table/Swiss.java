package org.salient.tournament.internal.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Pairs each entrant with the best placed one that it has not met. */
final class Swiss {
  /** Stops the search in a large field that can no longer be paired without a rematch. */
  private static final int MOST_TRIES = 200_000;

  private final Standings standings;
  private int tries;

  private Swiss(Standings standings) {
    this.standings = standings;
  }

  static List<Pairing> pair(Standings standings, int round) {
    List<String> order = round == 1 ? folded(standings.order()) : standings.order();
    Swiss swiss = new Swiss(standings);
    return swiss.withBye(order, false).or(() -> swiss.withBye(order, true)).orElseThrow();
  }

  /** In the first round the upper half of the field meets the lower. */
  private static List<String> folded(List<String> seeded) {
    int half = seeded.size() / 2;
    List<String> order = new ArrayList<>();
    for (int i = 0; i < half; i++) {
      order.add(seeded.get(i));
      order.add(seeded.get(half + i));
    }
    order.addAll(seeded.subList(2 * half, seeded.size()));
    return order;
  }

  /** In an odd field, the lowest placed of those with the fewest byes sits out. */
  private Optional<List<Pairing>> withBye(List<String> order, boolean rematches) {
    if (order.size() % 2 == 0) {
      return search(order, rematches);
    }
    int fewest = order.stream().mapToInt(name -> standings.of(name).byes()).min().orElse(0);
    for (int i = order.size() - 1; i >= 0; i--) {
      List<String> rest = new ArrayList<>(order);
      String idle = rest.remove(i);
      if (standings.of(idle).byes() == fewest) {
        Optional<List<Pairing>> found = search(rest, rematches);
        if (found.isPresent()) {
          found.get().add(Pairing.bye(idle));
          return found;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<List<Pairing>> search(List<String> waiting, boolean rematches) {
    if (waiting.isEmpty()) {
      return Optional.of(new ArrayList<>());
    }
    String top = waiting.get(0);
    Set<String> met = standings.of(top).opponents();
    List<String> rivals = new ArrayList<>(waiting.subList(1, waiting.size()));
    rivals.sort(Comparator.comparing(met::contains));
    for (String rival : rivals) {
      if (!rematches && (met.contains(rival) || ++tries > MOST_TRIES)) {
        break;
      }
      List<String> rest = new ArrayList<>(waiting.subList(1, waiting.size()));
      rest.remove(rival);
      Optional<List<Pairing>> found = search(rest, rematches);
      if (found.isPresent()) {
        boolean swap = standings.of(top).asAxis() > standings.of(rival).asAxis();
        found.get().add(0, swap ? new Pairing(rival, top) : new Pairing(top, rival));
        return found;
      }
    }
    return Optional.empty();
  }
}
