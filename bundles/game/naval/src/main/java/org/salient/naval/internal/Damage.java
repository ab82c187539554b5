package org.salient.naval.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.salient.api.Distribution;
import org.salient.api.Play;
import org.salient.api.Step;
import org.salient.api.data.Data;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.CombatRoll;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.naval.Hits;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;

/** The digression that places a salvo's hits, the worst first, one in each run. */
final class Damage {
  // The digression's arguments, and the leaf's own count.
  private static final String SIDE = "salvo-side";
  private static final String FIRE = "salvo-fire";
  private static final String HITS = "salvo-hits";
  private static final String TARGETS = "salvo-targets";
  private static final String PLACED = "salvo-placed";

  private final Play play;
  private final Battle battle;
  private final String shooter;

  /** What a hit does, from the least to the worst. */
  private enum Fate {
    SHAKEN("a near miss", "shaken"),
    ABORTED("an abort", "aborted"),
    DAMAGED("a damaging hit", "damaged"),
    SUNK("a sinking hit", "sunk");

    final String hit;
    final String word;

    Fate(String hit, String word) {
      this.hit = hit;
      this.word = word;
    }

    String title() {
      return Words.capital(word);
    }

    Fate softened() {
      return this == SUNK ? DAMAGED : this == DAMAGED ? ABORTED : SHAKEN;
    }
  }

  private Damage(Play play) {
    this.play = play;
    battle = Battle.of(play);
    shooter = play.local(SIDE).asText();
  }

  static Step step() {
    return Step.leaf(Naval.DAMAGE_STEP, "Place hits", play -> new Damage(play).placeNext())
        .help(
            "The owner places hits from guns and depth charges. The sides take turns with those"
                + " from bombs and torpedoes. A roll above the ship's defence softens a hit.");
  }

  static void inflict(Play play, String side, String fire, Hits hits, List<Unit> targets) {
    List<Integer> counts = List.of(hits.sunk(), hits.damaged(), hits.aborted());
    play.digress(
        Naval.DAMAGE_STEP,
        Data.map(SIDE, side, FIRE, fire, HITS, counts, TARGETS, Units.ids(targets)));
  }

  private void placeNext() {
    Data counts = play.local(HITS);
    Hits hits = new Hits(counts.get(0).asInt(), counts.get(1).asInt(), counts.get(2).asInt());
    int placed = play.local(PLACED).asInt(0);
    Fate hit =
        placed < hits.sunk()
            ? Fate.SUNK
            : placed < hits.sunk() + hits.damaged() ? Fate.DAMAGED : Fate.ABORTED;
    List<List<Unit>> targets = targets(hit);
    if (targets.isEmpty()) {
      return;
    }
    List<Unit> target = targets.size() == 1 ? targets.get(0) : choose(targets, hit, placed);
    Unit ship = target.get(0);
    Supplier<String> about =
        () ->
            "%s, with defence %d, takes %s in %s."
                .formatted(ship.label(), ship.rating(Ships.DEFENCE), hit.hit, battle.where());
    apply(target, fates(ship, hit, byAttacker()).roll(play, about, Fate::title));
    if (placed + 1 < hits.count()) {
      play.setLocal(PLACED, placed + 1);
      play.again();
    }
  }

  private boolean byAttacker() {
    return shooter.equals(battle.attacker());
  }

  private static CombatRoll<Fate> fates(Unit ship, Fate hit, boolean byAttacker) {
    int defence = ship.rating(Ships.DEFENCE);
    return CombatRoll.fire(
        "naval-defence",
        byAttacker,
        Distribution.die(10).map(face -> 11 - face > defence ? hit.softened() : hit));
  }

  /** Each ship, and one block of each power's convoy points of each type. */
  private List<List<Unit>> targets(Fate hit) {
    Map<String, List<Unit>> targets = new LinkedHashMap<>();
    List<String> aimedAt = play.local(TARGETS).asTexts();
    for (Unit ship : battle.involved(battle.opponent(shooter))) {
      boolean convoy = ship.has(Ships.CONVOY);
      if (aimedAt.contains(ship.id())
          && !(hit == Fate.ABORTED && battle.is(Battle.ABORTED, ship))) {
        String key = convoy ? ship.power() + "/" + ship.type() : ship.id();
        List<Unit> block = targets.computeIfAbsent(key, any -> new ArrayList<>());
        if (block.size() < battle.sea.tables.convoyBlock) {
          block.add(ship);
        }
      }
    }
    return List.copyOf(targets.values());
  }

  private List<Unit> choose(List<List<Unit>> targets, Fate hit, int placed) {
    String fire = play.local(FIRE).asText();
    boolean byTurns = fire.equals(SeaBattle.AIR) || fire.equals(SeaBattle.SUBMARINE);
    boolean aimed = byTurns && placed % 2 == 0;
    if (!aimed && battle.bought(shooter, Surprise.TARGET) > 0) {
      battle.addBought(play, shooter, Surprise.TARGET, -1);
      aimed = true;
    }
    Comparator<List<Unit>> byLoss = Comparator.comparingDouble(target -> loss(target, hit));
    List<List<Unit>> bestFirst =
        targets.stream().sorted(aimed ? byLoss.reversed() : byLoss).toList();
    Form form = Form.pickOne(bestFirst.stream().map(this::option).toList());
    String prompt =
        "Choose %s ship to take %s in %s."
            .formatted(aimed ? "the enemy" : "your", hit.hit, battle.where());
    boolean byAttacker = byAttacker();
    Decision decision =
        battle
            .decision(Naval.HIT, aimed ? shooter : battle.opponent(shooter), prompt, form)
            .previewedBy(
                (state, answer) -> {
                  Unit ship = Board.of(state).unit(answer.option());
                  return Preview.of(ship.label() + " takes " + hit.hit)
                      .odds("Its fate", fates(ship, hit, byAttacker).chances(state), Fate::title);
                });
    String chosen = play.ask(decision).option();
    return targets.stream().filter(it -> it.get(0).id().equals(chosen)).findFirst().orElseThrow();
  }

  private Option option(List<Unit> target) {
    Unit first = target.get(0);
    String state = battle.is(Battle.DAMAGED, first) ? ", already damaged" : "";
    return Option.of(first.id(), Words.units(target))
        .with("unit", first.id())
        .with("text", "Defence " + first.rating(Ships.DEFENCE) + state);
  }

  /** What the owner can expect to lose. */
  private double loss(List<Unit> target, Fate hit) {
    int worth = target.stream().mapToInt(battle.sea::worth).sum();
    boolean damaged = battle.is(Battle.DAMAGED, target.get(0));
    return worth
        * fates(target.get(0), hit, byAttacker())
            .chances(play)
            .expected(
                fate ->
                    switch (fate) {
                      case SUNK -> damaged ? 0.6 : 1;
                      case DAMAGED -> damaged ? 0.6 : 0.4;
                      case ABORTED -> damaged ? 0 : 0.15;
                      case SHAKEN -> 0.05;
                    });
  }

  private void apply(List<Unit> target, Fate rolled) {
    NavalCombat combat = NavalCombat.of(play);
    Unit first = target.get(0);
    Fate fate = rolled;
    List<Unit> struck = rolled == Fate.DAMAGED ? List.of(first) : target;
    if (rolled == Fate.DAMAGED && (first.has(Ships.CONVOY) || battle.is(Battle.DAMAGED, first))) {
      fate = Fate.SUNK;
    } else if (rolled == Fate.SHAKEN && battle.is(Battle.SHAKEN, first)) {
      fate = Fate.ABORTED;
    }
    String text = Words.units(struck) + (struck.size() == 1 ? " is " : " are ") + fate.word + ".";
    battle.report(play, Words.event(Naval.HIT, text, struck).with("fate", fate.word));
    switch (fate) {
      case SUNK -> combat.sink(play, struck);
      case DAMAGED -> combat.damage(play, first);
      case ABORTED -> struck.forEach(ship -> combat.abort(play, ship));
      case SHAKEN -> battle.add(play, Battle.SHAKEN, struck);
    }
  }
}
