package org.salient.tournament.internal.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.salient.tournament.internal.plan.Format;
import org.salient.tournament.internal.plan.Plan;

/**
 * A tournament as far as its results take it. A round of a Swiss or a knockout is drawn once the
 * one before it is complete, so the order in which matches finish changes nothing.
 */
public final class Schedule {
  private final Plan plan;
  private final Standings standings;
  private final List<Match> matches = new ArrayList<>();
  private final Map<Match, Outcome> outcomes = new LinkedHashMap<>();

  public Schedule(Plan plan, Function<Match, Optional<Outcome>> results) {
    this.plan = plan;
    this.standings = new Standings(plan);
    List<String> left = plan.names();
    for (int round = 1; round <= plan.rounds(); round++) {
      List<Pairing> pairings =
          switch (plan.format()) {
            case ROUND_ROBIN -> RoundRobin.pair(plan.names(), round);
            case SWISS -> Swiss.pair(standings, round);
            case KNOCKOUT -> round == 1 ? Knockout.open(left) : Knockout.pair(left);
          };
      play(pairings, round, results);
      if (plan.format() != Format.ROUND_ROBIN && outcomes.size() < matches.size()) {
        break;
      } else if (plan.format() == Format.KNOCKOUT) {
        left = pairings.stream().map(it -> Knockout.winner(it, standings, plan.names())).toList();
        for (String winner : left) {
          standings.of(winner).reach(round + 1);
        }
      }
    }
  }

  private void play(List<Pairing> pairings, int round, Function<Match, Optional<Outcome>> results) {
    int table = 0;
    for (Pairing pairing : pairings) {
      if (pairing.isBye()) {
        int halves = plan.format() == Format.SWISS ? plan.matchesPerPairing() : 0;
        standings.of(pairing.first()).addBye(halves);
        continue;
      }
      for (Match match : pairing.matches(plan, round, ++table)) {
        matches.add(match);
        Optional<Outcome> outcome = results.apply(match);
        if (outcome.isPresent()) {
          outcomes.put(match, outcome.get());
          standings.add(match, outcome.get());
        }
      }
    }
  }

  public Plan plan() {
    return plan;
  }

  public Standings standings() {
    return standings;
  }

  /** The matches that have been drawn, in order. */
  public List<Match> matches() {
    return Collections.unmodifiableList(matches);
  }

  /** The finished matches, in order. */
  public Map<Match, Outcome> outcomes() {
    return Collections.unmodifiableMap(outcomes);
  }

  /** The matches that can be played now. */
  public List<Match> due() {
    return matches.stream().filter(match -> !outcomes.containsKey(match)).toList();
  }

  public boolean isFinished() {
    return outcomes.size() == plan.matches();
  }
}
