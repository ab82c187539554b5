package org.salient.tournament.internal.table;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.salient.tournament.internal.plan.Format;
import org.salient.tournament.internal.plan.Plan;

/** The entrants' records, and their order. */
public final class Standings {
  private final Format format;
  private final Map<String, Tally> tallies = new LinkedHashMap<>();

  Standings(Plan plan) {
    format = plan.format();
    plan.names().forEach(name -> tallies.put(name, new Tally()));
  }

  void add(Match match, Outcome outcome) {
    Match.SIDES.forEach(side -> of(match.entrant(side)).add(match, side, outcome));
  }

  public Tally of(String entrant) {
    return Objects.requireNonNull(tallies.get(entrant));
  }

  /** The names from best to worst. Equals stay in the order of entry. */
  public List<String> order() {
    return tallies.keySet().stream().sorted(merit()).toList();
  }

  /** An entrant's place, from 1. Equals share one. */
  public int rank(String entrant) {
    Comparator<String> merit = merit();
    return 1 + (int) tallies.keySet().stream().filter(it -> merit.compare(it, entrant) < 0).count();
  }

  /** The Buchholz score, in half points: all that an entrant's opponents have scored. */
  public int opposition(String entrant) {
    return of(entrant).opponents().stream().mapToInt(other -> of(other).halves()).sum();
  }

  private Comparator<String> merit() {
    return Comparator.comparingInt((String name) -> of(name).reached())
        .thenComparingInt(name -> of(name).halves())
        .thenComparingInt(name -> format == Format.SWISS ? opposition(name) : 0)
        .thenComparingInt(name -> of(name).margin())
        .reversed();
  }
}
