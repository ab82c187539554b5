package org.salient.land.internal;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.salient.api.Distribution;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.decision.Preview;
import org.salient.land.internal.Chances.Reading;
import org.salient.land.internal.Chances.Roll;
import org.salient.model.Board;
import org.salient.model.CombatRoll;
import org.salient.model.Phrases;
import org.salient.model.Unit;
import org.salient.model.land.Attack;
import org.salient.model.land.CombatResult;
import org.salient.model.land.CombatTable;
import org.salient.model.land.Engagement;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Odds;

/** The odds of one attack. Explaining them runs the same sums again, with a ledger that writes. */
final class Reckoning implements Odds {
  private final State state;
  private final Chances chances;
  private final Engagement engagement;
  private final @Nullable String chosen;
  private final int attack;
  private final int defence;
  private final int shift;
  private final Map<String, Distribution<CombatResult>> results = new HashMap<>(4);

  private record Meeting(Attack attack, List<Unit> defenders, String weather, boolean isOpenGround)
      implements Engagement {}

  private record OnTable(String table, Engagement engagement) implements Engagement.OnTable {}

  /**
   * Reckons an attack.
   *
   * @param chosen the table, once it is chosen
   */
  Reckoning(State state, Chances chances, Attack plan, @Nullable String chosen) {
    this.state = state;
    this.chances = chances;
    this.chosen = chosen;
    Ground ground = Ground.of(state);
    int hex = plan.hex();
    engagement =
        new Meeting(
            plan,
            Front.of(state).enemyUnits(hex, plan.attackers().get(0).power()),
            ground.climate(hex).id(),
            ground.terrain(hex).open()
                && ground.terrain(hex).id().equals(ground.map.terrain(hex))
                && !ground.map.isCity(hex));
    Strengths strengths = new Strengths(state, new Ledger(state, false));
    attack = strengths.attackTotal(engagement);
    defence = strengths.defenceTotal(engagement);
    shift = strengths.shift(engagement);
  }

  @Override
  public Engagement engagement() {
    return engagement;
  }

  @Override
  public int attack() {
    return attack;
  }

  @Override
  public int defence() {
    return defence;
  }

  @Override
  public int shift() {
    return shift;
  }

  @Override
  public double ratio() {
    return chances.ratio(chances.column(attack, defence) + shift);
  }

  @Override
  public String column() {
    return chances.name(chances.column(attack, defence) + shift);
  }

  @Override
  public boolean attackerChooses() {
    int edge = edge(Arms.ARMOUR) != 0 ? edge(Arms.ARMOUR) : edge(Arms.MECHANISED);
    boolean base = engagement.isOpenGround() && edge > 0;
    return state.query(LandCombat.ATTACKER_CHOOSES, engagement, base);
  }

  private int edge(int heaviness) {
    return Arms.count(engagement.attackers(), heaviness)
        - Arms.count(engagement.defenders(), heaviness);
  }

  @Override
  public String table() {
    if (chosen != null) {
      return chosen;
    }
    double gain =
        results(CombatTable.BLITZ).expected(CombatResult::worth)
            - results(CombatTable.ASSAULT).expected(CombatResult::worth);
    return (gain > 0) == attackerChooses() ? CombatTable.BLITZ : CombatTable.ASSAULT;
  }

  @Override
  public Distribution<CombatResult> results(String table) {
    return results.computeIfAbsent(table, key -> combatRoll(key).chances(state));
  }

  /** A module's results are put in order, since it may have added its own anywhere. */
  private CombatRoll<CombatResult> combatRoll(String table) {
    Distribution<CombatResult> own = roll(table).results();
    Distribution<CombatResult> ruled =
        state.query(LandCombat.RESULTS, new OnTable(table, engagement), own);
    if (!ruled.equals(own)) {
      Distribution<CombatResult> sorted =
          Distribution.of(
              ruled.outcomes().stream()
                  .sorted(Comparator.comparing(Distribution.Weighted::outcome))
                  .toList());
      ruled = ruled.isEstimate() ? sorted.asEstimate() : sorted;
    }
    return CombatRoll.of(Chances.ROLL, ruled);
  }

  /** Rolls straight for a result, where modules have changed what the dice would give. */
  CombatResult rollForResult(Play play) {
    return combatRoll(table()).roll(play, this::inputs, it -> describe(it) + " (" + it + ")");
  }

  private String inputs() {
    String table = table();
    return "%s against %s at %s. %s, on the %s table of '%s'.%s"
        .formatted(
            labels(engagement.attackers()),
            labels(engagement.defenders()),
            Board.of(state).map().describe(engagement.hex()),
            headline(),
            table,
            chances.table.module(),
            factors(table).stream()
                .map(it -> " " + it.label() + ": " + it.value() + ".")
                .collect(Collectors.joining()));
  }

  private static String labels(List<Unit> units) {
    return units.isEmpty() ? "no unit" : Phrases.series(units.stream().map(Unit::label).toList());
  }

  /** The table's own chances, before any module has a say in {@link LandCombat#RESULTS}. */
  Roll roll(String table) {
    return chances.roll(reading(table, new Ledger(state, false)));
  }

  Reading reading(String table, Ledger ledger) {
    int roundUp =
        ledger.ask(
            LandCombat.ROUND_UP,
            chances.progress(attack, defence),
            0,
            (before, after) -> after + "% for the next column");
    Attack plan = engagement.attack();
    return new Reading(
        table,
        chances.column(attack, defence),
        roundUp,
        shift,
        modifier(table, ledger),
        plan.attackingHq().map(hq -> support(hq, 1, ledger)).orElse(0),
        plan.defendingHq().map(hq -> support(hq, -1, ledger)).orElse(0),
        engagement.attackers().size(),
        engagement.defenders().size());
  }

  private int modifier(String table, Ledger ledger) {
    int[] sum = {0};
    chances.table.modifiers(
        engagement,
        table,
        (label, amount) -> {
          sum[0] += amount;
          if (amount != 0 && ledger.isWriting()) {
            ledger.add(label, Phrases.signed(amount) + " to the roll", chances.table.module());
          }
        });
    return ledger.ask(
        LandCombat.ROLL_MODIFIER,
        new OnTable(table, engagement),
        sum[0],
        (before, after) -> Phrases.signed(after - before) + " to the roll");
  }

  private int support(Unit hq, int sign, Ledger ledger) {
    int rating = Arms.hqRating(hq);
    if (ledger.isWriting()) {
      Distribution<Integer> shifts = chances.table.supportShift(rating);
      for (Distribution.Weighted<Integer> each : shifts.outcomes()) {
        if (each.outcome() != 0) {
          long percent = 100 * each.weight() / shifts.totalWeight();
          ledger.add(
              "Support of " + hq.name(),
              percent + "% for " + Words.columns(sign * each.outcome()),
              chances.table.module());
        }
      }
    }
    return rating;
  }

  @Override
  public List<Factor> factors(String table) {
    Ledger ledger = new Ledger(state, true);
    Strengths strengths = new Strengths(state, ledger);
    strengths.attackTotal(engagement);
    strengths.defenceTotal(engagement);
    strengths.shift(engagement);
    reading(table, ledger);
    ledger.ask(
        LandCombat.RESULTS,
        new OnTable(table, engagement),
        roll(table).results(),
        (before, after) -> after.isEstimate() ? "odds are an estimate" : "changes the chances");
    return ledger.lines();
  }

  /** The strengths and the column: "21 against 5 is 4:1, shifted to 3:1". */
  String headline() {
    String raw = chances.name(chances.column(attack, defence));
    return "%d against %d is %s%s"
        .formatted(attack, defence, raw, raw.equals(column()) ? "" : ", shifted to " + column());
  }

  @Override
  public Preview preview() {
    String likely = table();
    String other = likely.equals(CombatTable.BLITZ) ? CombatTable.ASSAULT : CombatTable.BLITZ;
    Preview preview = Preview.of(headline());
    List<Factor> first = factors(likely);
    List<Factor> second = chosen == null ? factors(other) : first;
    preview = lines(preview, first, second::contains, "");
    preview = lines(preview, first, Predicate.not(second::contains), " (" + likely + " only)");
    preview = lines(preview, second, Predicate.not(first::contains), " (" + other + " only)");
    preview = preview.odds(Words.title(likely), results(likely), Reckoning::describe);
    if (chosen == null) {
      String chooser = attackerChooses() ? "the attacker" : "the defender";
      preview =
          preview
              .line("Table chosen by", chooser, LandModule.ID)
              .odds(Words.title(other), results(other), Reckoning::describe);
    }
    return preview.with("hex", Board.of(state).map().grid().name(engagement.hex()));
  }

  private static Preview lines(
      Preview start, List<Factor> factors, Predicate<Factor> wanted, String suffix) {
    Preview preview = start;
    for (Factor factor : factors) {
      if (wanted.test(factor)) {
        preview = preview.line(factor.label() + suffix, factor.value(), factor.module());
      }
    }
    return preview;
  }

  private static String describe(CombatResult result) {
    return Words.title(result.describe());
  }
}
