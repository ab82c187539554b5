package org.salient.tournamentcombat.internal;

import java.util.ArrayList;
import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.salient.api.Distribution;
import org.salient.api.Distribution.Weighted;
import org.salient.api.Event;
import org.salient.api.GameModule;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.data.Data;
import org.salient.model.Calendar;
import org.salient.model.CombatReport;
import org.salient.model.CombatRoll;

/** Every combat roll gives the median of its exact chances, and leaves a report. */
@Component
public final class TournamentCombat implements GameModule {
  static final String REPORT = "combat-report";

  @Override
  public String id() {
    return "tournament-combat";
  }

  @Override
  public void register(Registrar registrar) {
    registrar.contribute(
        CombatRoll.LUCK,
        (state, key, ranks) -> {
          // An estimate has no official outcome: its combat is decided in some other way.
          if (!ranks.value().isEstimate()) {
            ranks.set(Distribution.certain(ranks.value().median()), "Official outcome");
          }
        });
    registrar.on(CombatRoll.ROLLED, TournamentCombat::report);
  }

  private static void report(Play play, Event roll) {
    if (roll.get("estimate").asBoolean()) {
      return;
    }
    List<Data> ranked = roll.get("outcomes").asList();
    int rank = roll.get("rank").asInt();
    List<Weighted<String>> outcomes = joinNeighbours(ranked);
    int official = joinNeighbours(ranked.subList(0, rank + 1)).size();
    String label = outcomes.get(official - 1).outcome();
    long total = Distribution.of(outcomes).totalWeight();
    CombatReport report =
        CombatReport.under("war")
            .with("Turn", play.turn() + ", " + Calendar.of(play).date(play.turn()))
            .with("Roll", roll.get("key").asText())
            .with("Combat", roll.get("about").asText())
            .with("Outcomes", outcomes.size() + ", from the defender's best to the attacker's");
    for (int i = 0; i < outcomes.size(); i++) {
      Weighted<String> each = outcomes.get(i);
      report =
          report.with("Outcome " + (i + 1), each.weight() + "/" + total + ", " + each.outcome());
    }
    report = report.with("Official outcome", official + ", " + label);
    play.emit(Event.of(REPORT, "Official outcome: " + label + ".").with("report", report.text()));
  }

  /** Throws that have the same effect make one line. Only neighbours join, to keep the median. */
  private static List<Weighted<String>> joinNeighbours(List<Data> ranked) {
    List<Weighted<String>> joined = new ArrayList<>();
    for (Data each : ranked) {
      String label = each.get("label").asText();
      long weight = each.get("weight").asLong();
      int last = joined.size() - 1;
      if (last >= 0 && joined.get(last).outcome().equals(label)) {
        weight += joined.remove(last).weight();
      }
      joined.add(new Weighted<>(label, weight));
    }
    return joined;
  }
}
