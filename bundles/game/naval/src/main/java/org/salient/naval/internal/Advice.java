package org.salient.naval.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.WhatIf;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Option;
import org.salient.model.Unit;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;

/** Rules of thumb behind the defaults of the naval decisions, which are also the AIs' advice. */
final class Advice {
  /** A force this many times as strong as another is too much for it. */
  private static final int OVERWHELMING = 3;

  private Advice() {}

  static void register(Registrar registrar) {
    for (String kind :
        List.of(
            Naval.INTERCEPT,
            Naval.INTERCEPTED,
            Naval.COMMIT,
            Naval.PICK_BOXES,
            Naval.SURPRISE,
            Naval.TYPE,
            Naval.AIR_ROLES,
            Naval.HIT,
            Naval.WITHDRAW)) {
      registrar.advise(kind, (state, decision) -> Optional.of(decision.defaultAnswer(state)));
    }
  }

  /** The rough fighting power of some units. A factor in the air is worth two on the surface. */
  static int might(State state, List<Unit> units) {
    return total(state, units, SeaBattle.SURFACE) + 2 * total(state, units, SeaBattle.AIR);
  }

  private static int total(State state, List<Unit> units, String fire) {
    NavalCombat combat = NavalCombat.of(state);
    return units.stream().mapToInt(unit -> combat.factors(unit, fire)).sum();
  }

  private static List<Unit> without(String trait, List<Unit> units) {
    return units.stream().filter(unit -> !unit.has(trait)).toList();
  }

  /** Whether submarines have convoys to attack, or ships with little defence against them. */
  static boolean hasPrey(State state, List<Unit> boats, List<Unit> enemies) {
    List<Unit> escorts = without(Ships.CONVOY, enemies);
    int torpedoes = total(state, boats, SeaBattle.SUBMARINE);
    return escorts.size() < enemies.size()
        ? total(state, escorts, SeaBattle.ASW) < (OVERWHELMING + 1) * torpedoes
        : total(state, escorts, SeaBattle.ASW) + total(state, escorts, SeaBattle.AIR) < torpedoes;
  }

  /** Convoys hold their ground, since a broken chain is as bad as a lost fight. */
  static boolean isBeaten(State state, List<Unit> own, List<Unit> enemies) {
    return own.stream().noneMatch(unit -> unit.has(Ships.CONVOY))
        && might(state, enemies) > OVERWHELMING * Math.max(1, might(state, own));
  }

  /** The box with the most to sink for the least risk, and any others that add no great risk. */
  static List<String> boxes(State state, List<Unit> own, Map<String, List<Unit>> boxes) {
    Sea sea = Sea.of(state);
    boolean boatsOnly = without(Ships.SUBMARINE, own).isEmpty();
    ToDoubleFunction<List<Unit>> appeal =
        units ->
            units.stream()
                    .filter(unit -> Ships.isShip(unit) && (!boatsOnly || unit.has(Ships.CONVOY)))
                    .mapToInt(sea::worth)
                    .sum()
                / (1.0 + might(state, units));
    List<String> picked = new ArrayList<>();
    int opposition = 0;
    for (Map.Entry<String, List<Unit>> box :
        boxes.entrySet().stream()
            .sorted(Comparator.comparingDouble(it -> -appeal.applyAsDouble(it.getValue())))
            .toList()) {
      opposition += might(state, box.getValue());
      if (picked.isEmpty() || (!boatsOnly && 2 * opposition <= might(state, own))) {
        picked.add(box.getKey());
      }
    }
    return picked;
  }

  /** Searches where the side is the stronger, or where its submarines have prey. */
  static Optional<Answer> search(WhatIf state, Decision decision) {
    Sea sea = Sea.of(state);
    for (Option option : decision.form().options()) {
      Unit unit = sea.board.unit(option.id());
      SeaArea area = sea.areaOf(unit).orElseThrow();
      List<Unit> enemies = sea.enemies(unit.power(), area);
      List<Unit> own =
          sea.board.unitsAt(area).stream()
              .filter(it -> sea.powers.areFriends(unit.power(), it.power()))
              .toList();
      boolean worthwhile =
          unit.has(Ships.SUBMARINE)
              ? hasPrey(state, own, enemies)
              : 5 * might(state, without(Ships.SUBMARINE, own))
                  >= 4 * Math.max(1, might(state, without(Ships.SUBMARINE, enemies)));
      if (worthwhile) {
        return Optional.of(Answer.assign(List.of(unit.id()), area.id()));
      }
    }
    return Optional.of(Answer.DONE);
  }
}
