package org.salient.naval.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.salient.api.Distribution;
import org.salient.api.Tally;
import org.salient.api.decision.Preview;
import org.salient.model.Phrases;
import org.salient.model.naval.Hits;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.Salvo;
import org.salient.model.naval.SeaBattle;

/** The exact odds of the round under way, for players and for advice. */
final class Forecast {
  private final Battle battle;
  private final NavalCombat combat;

  Forecast(Battle battle) {
    this.battle = battle;
    combat = NavalCombat.of(battle.state);
  }

  /** The types of round that a side can call for, in the order in which they take precedence. */
  List<String> types(String side) {
    List<String> types = new ArrayList<>();
    String enemy = battle.opponent(side);
    // Against a pack that has reached the convoys, aircraft can only help the escorts.
    if (!combat.salvoes(side, SeaBattle.AIR).isEmpty()
        && !(battle.isSubmerged(enemy) && canTorpedo(enemy))) {
      types.add(SeaBattle.AIR);
    }
    if (canTorpedo(side)) {
      types.add(SeaBattle.SUBMARINE);
    }
    if (battle.sides().stream().anyMatch(it -> !combat.salvoes(it, SeaBattle.SURFACE).isEmpty())) {
      types.add(SeaBattle.SURFACE);
    } else if (types.isEmpty() && !canTorpedo(enemy) && canDogfight(side)) {
      types.add(SeaBattle.AIR);
    }
    return types;
  }

  private boolean canDogfight(String side) {
    return !battle.fighters(side).isEmpty() && !battle.flyers(battle.opponent(side)).isEmpty();
  }

  private boolean canTorpedo(String side) {
    return combat.salvoes(side, SeaBattle.SUBMARINE).stream()
        .anyMatch(salvo -> salvo.fire().equals(SeaBattle.SUBMARINE));
  }

  /** Every type that either side can call for. With none, nobody can hurt anybody. */
  List<String> types() {
    List<String> one = types(battle.attacker());
    List<String> other = types(battle.defender());
    return Stream.of(SeaBattle.AIR, SeaBattle.SUBMARINE, SeaBattle.SURFACE)
        .filter(type -> one.contains(type) || other.contains(type))
        .toList();
  }

  /** The round's type, or the one that it will have if each side chooses as advised. */
  String likelyType() {
    if (!battle.type().isEmpty()) {
      return battle.type();
    }
    for (String side : battle.sides()) {
      if (battle.bought(side, Surprise.TYPE) > 0) {
        return bestType(side);
      }
    }
    return likelyOf(types());
  }

  /** Each type but the last is fought if a side that can call for it does better by it. */
  String likelyOf(List<String> types) {
    String first = types.get(0);
    if (types.size() == 1) {
      return first;
    }
    String otherwise = likelyOf(types.subList(1, types.size()));
    boolean wanted =
        battle.sides().stream()
            .anyMatch(
                it -> types(it).contains(first) && balance(it, first) >= balance(it, otherwise));
    return wanted ? first : otherwise;
  }

  String bestType(String side) {
    return types().stream().max(Comparator.comparingDouble(it -> balance(side, it))).orElseThrow();
  }

  /** A salvo's chances with further shifts, flak included. */
  Distribution<Hits> chances(Salvo salvo, int more) {
    int ships = combat.size(salvo.targets());
    int shift = battle.shift(salvo.side()) + more;
    boolean attacks = salvo.side().equals(battle.attacker());
    IntFunction<Distribution<Hits>> hits =
        factors -> combat.salvo(attacks, salvo.fire(), factors, ships, shift).chances(battle.state);
    if (!salvo.fire().equals(SeaBattle.AIR)) {
      return hits.apply(Gunnery.total(battle, salvo));
    }
    Strike strike = new Strike(battle, salvo);
    List<Distribution.Weighted<Hits>> outcomes =
        strike
            .flak()
            .chances(battle.state)
            .flatMap(points -> hits.apply(strike.factors(points)))
            .outcomes();
    return Distribution.of(
        outcomes.stream().sorted(Comparator.comparingInt(it -> weight(it.outcome()))).toList());
  }

  private static int weight(Hits hits) {
    return 4 * hits.sunk() + 2 * hits.damaged() + hits.aborted();
  }

  /**
   * The harm that a side can expect to do, counting no more than it takes to sink every target.
   * Torpedoes count double, since a block of convoys is worth more than the usual ship.
   */
  double harm(String side, String type, int more) {
    double harm = 0;
    for (Salvo salvo : combat.salvoes(side, type)) {
      int most = 6 * combat.size(salvo.targets());
      int stake = salvo.fire().equals(SeaBattle.SUBMARINE) ? 2 : 1;
      harm += stake * chances(salvo, more).expected(hits -> Math.min(most, weight(hits)));
    }
    return harm;
  }

  double balance(String side, String type) {
    return harm(side, type, 0) - harm(battle.opponent(side), type, 0);
  }

  Preview preview() {
    boolean unfound = battle.type().isEmpty() && types().isEmpty();
    return unfound || battle.ids(Battle.ENGAGED).isEmpty()
        ? searchPreview()
        : preview(likelyType(), "", 0);
  }

  /** The chance that each side finds the other. */
  private Preview searchPreview() {
    return Searches.preview(battle.state, battle.area(), battle.attacker());
  }

  /** The odds of a round of one type, with one side's fire shifted further. */
  Preview preview(String type, String shifted, int more) {
    Preview preview = Preview.of(Words.capital(Words.fire(type)) + " combat in " + battle.where());
    preview = battle.state.query(NavalCombat.ODDS, new NavalCombat.Round(battle, type), preview);
    boolean estimate = preview.data().get("estimate").asBoolean(false);
    for (String side : battle.sides()) {
      int extra = side.equals(shifted) ? more : 0;
      for (Salvo salvo : combat.salvoes(side, type)) {
        String title = battle.leader(side).adjective() + " " + Words.fire(salvo.fire()) + " fire";
        preview = lines(preview, title, salvo, battle.shift(side) + extra);
        Distribution<Hits> chances = chances(salvo, extra);
        preview =
            preview.odds(
                title,
                estimate ? chances.asEstimate() : chances,
                hits -> Words.capital(hits.text()));
      }
    }
    if (type.equals(SeaBattle.AIR)
        && battle.sides().stream().anyMatch(side -> !battle.fighters(side).isEmpty())) {
      preview = preview.line("Fighters", "may stop some bombers first", NavalModule.ID);
    }
    return preview.with("seaArea", battle.area().id());
  }

  private Preview lines(Preview start, String title, Salvo salvo, int shift) {
    int sum = Gunnery.sum(battle, salvo);
    String against =
        Phrases.count(sum, "factor")
            + " against "
            + Phrases.count(combat.size(salvo.targets()), "ship");
    Preview preview = start.line(title, against, NavalModule.ID);
    for (Tally.Line<Integer> line : battle.state.explain(NavalCombat.TOTAL, salvo, sum).lines()) {
      preview =
          preview.line(line.label(), Phrases.signed(line.after() - line.before()), line.module());
    }
    return shift == 0
        ? preview
        : preview.line(
            title + ", surprise",
            Phrases.signed(shift) + (Math.abs(shift) == 1 ? " column" : " columns"),
            NavalModule.ID);
  }
}
