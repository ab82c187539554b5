package org.salient.naval.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.model.CombatRoll;
import org.salient.model.Phrases;
import org.salient.model.Unit;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.Salvo;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;

/** Bombers on their way in through the ships' anti-air fire. */
record Strike(Battle battle, Salvo salvo) {
  /** The points that the flak scores, from the fewest to the most. */
  CombatRoll<Integer> flak() {
    boolean byAttacker = !salvo.side().equals(battle.attacker());
    return CombatRoll.fire("naval-flak", byAttacker, FireTable.of(battle.state).flak(antiAir()));
  }

  private int antiAir() {
    NavalCombat combat = NavalCombat.of(battle.state);
    return salvo.targets().stream().mapToInt(it -> combat.factors(it, Ships.ANTI_AIR)).sum();
  }

  /** Rolls for the flak, takes the losses, and tells how many factors get through. */
  int runTheFlak(Play play) {
    String target = battle.opponent(salvo.side());
    Supplier<String> about =
        () ->
            "%s anti-air fire of %s in %s."
                .formatted(
                    battle.leader(target).adjective(),
                    Phrases.count(antiAir(), "factor"),
                    battle.where());
    int points = flak().roll(play, about, it -> Phrases.count(it, "point"));
    int through = factors(points);
    if (points > 0) {
      String text =
          "%s anti-air fire stops %d of %s."
              .formatted(
                  battle.leader(target).adjective(),
                  factors(0) - through,
                  Phrases.count(factors(0), "factor"));
      battle.report(play, Event.of("naval-flak", text).with("side", target));
    }
    downed(points).forEach(bomber -> NavalCombat.of(play).shootDown(play, bomber));
    return through;
  }

  /** The bombers that so many points shoot down: the weakest. */
  private List<Unit> downed(int points) {
    NavalCombat combat = NavalCombat.of(battle.state);
    return salvo.shooters().stream()
        .sorted(Comparator.comparingInt(unit -> combat.factors(unit, SeaBattle.AIR)))
        .limit(points / FireTable.of(battle.state).flakPerKill)
        .toList();
  }

  /** The factors that get through so many points. */
  int factors(int points) {
    List<Unit> left = new ArrayList<>(salvo.shooters());
    left.removeAll(downed(points));
    int factors =
        NavalCombat.of(battle.state).total(salvo.side(), salvo.fire(), left, salvo.targets());
    return Math.max(0, factors - points % FireTable.of(battle.state).flakPerKill);
  }
}
