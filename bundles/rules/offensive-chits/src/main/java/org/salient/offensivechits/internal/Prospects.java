package org.salient.offensivechits.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.UnitKind;
import org.salient.model.Weather;
import org.salient.model.air.Air;
import org.salient.model.air.Aviation;
import org.salient.model.land.Attack;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Odds;
import org.salient.model.land.Zoc;

/** What a chit would achieve as the board stands, for players' previews and AIs' advice. */
record Prospects(State state, Data table) {
  private Data advice() {
    return table.get("advice");
  }

  Preview preview(Offensive plan) {
    Preview preview = Preview.of(plan.effect(table.get("multiple").asInt()));
    for (Odds odds : attacks(plan)) {
      String place = Board.of(state).map().describe(odds.engagement().hex());
      preview =
          preview.line(
              place + ", without the chit",
              odds.attack() + " against " + odds.defence(),
              OffensiveChits.ID);
    }
    return plan.action().equals(Impulse.AIR)
        ? preview.line("Bombing factors gained", String.valueOf(bombs(plan)), OffensiveChits.ID)
        : preview;
  }

  /** The HQ on which a chit does the most, if that is enough. In the last turn anything is. */
  Optional<Unit> best(List<Unit> hqs) {
    boolean lastTurn = state.turn() == Calendar.of(state).turns();
    return hqs.stream()
        .max(Comparator.comparingDouble(this::merit))
        .filter(hq -> lastTurn ? merit(hq) > 0 : merit(hq) >= 1);
  }

  /** What a chit would gain, as a share of what the table asks of one. */
  private double merit(Unit hq) {
    Offensive plan = Offensive.ledBy(state, hq);
    return plan.action().equals(Impulse.AIR)
        ? (double) bombs(plan) / advice().get("air").asInt()
        : (double) attacks(plan).stream().filter(this::isTipped).mapToInt(Odds::defence).sum()
            / advice().get("land").asInt();
  }

  private boolean isTipped(Odds odds) {
    Data range = advice().get("odds");
    return odds.ratio() >= range.get(0).asDecimal().doubleValue()
        && odds.ratio() <= range.get(1).asDecimal().doubleValue();
  }

  /** The attacks in its reach that need no move, with each unit counted once. */
  private List<Odds> attacks(Offensive plan) {
    LandCombat combat = LandCombat.of(state);
    Map<Integer, List<Unit>> byTarget = new TreeMap<>();
    for (Unit unit : Board.of(state).onMap(plan.power())) {
      if (unit.isLand() && unit.hex() >= 0 && combat.canAttack(unit)) {
        Arrays.stream(combat.targets(unit))
            .filter(hex -> plan.covers(state, Impulse.LAND, hex))
            .forEach(hex -> byTarget.computeIfAbsent(hex, key -> new ArrayList<>()).add(unit));
      }
    }
    Set<Unit> used = new HashSet<>();
    List<Odds> attacks = new ArrayList<>();
    byTarget.forEach(
        (hex, near) -> {
          List<Unit> free = near.stream().filter(unit -> !used.contains(unit)).toList();
          if (!free.isEmpty()) {
            used.addAll(free);
            attacks.add(combat.odds(Attack.on(hex, free)));
          }
        });
    return attacks;
  }

  /** The factors that it adds to aircraft that could fly in fine weather to some enemy. */
  private int bombs(Offensive plan) {
    Board board = Board.of(state);
    List<Integer> targets =
        board.powers().enemies(plan.power()).stream()
            .flatMap(enemy -> board.onMap(enemy).stream())
            .map(Unit::hex)
            .filter(hex -> hex >= 0 && Weather.of(state).at(hex).equals(Weather.FINE))
            .toList();
    return (table.get("multiple").asInt() - 1)
        * board.onMap(plan.power()).stream()
            .filter(
                unit -> unit.kind() == UnitKind.AIR && plan.covers(state, Impulse.AIR, unit.hex()))
            .filter(unit -> Aviation.of(state).isAvailable(unit))
            .filter(unit -> targets.stream().anyMatch(hex -> Aviation.of(state).reaches(unit, hex)))
            .mapToInt(unit -> Math.max(unit.rating(Air.TACTICAL), unit.rating(Air.STRATEGIC)))
            .sum();
  }

  /** Whether a power with no chit has a front that is worth buying one for. */
  boolean isWanted(Power power) {
    Chits chits = new Chits(state, power);
    List<Unit> army = Board.of(state).onMap(power).stream().filter(Unit::isLand).toList();
    return chits.ready() + chits.coming() == 0
        && !chits.boughtWithin(advice().get("every").asInt())
        && army.stream().anyMatch(unit -> unit.has("hq"))
        && army.stream().filter(Zoc.of(state)::isInEnemyZoc).count()
            >= advice().get("front").asInt();
  }
}
