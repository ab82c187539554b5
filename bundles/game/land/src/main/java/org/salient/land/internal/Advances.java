package org.salient.land.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.WhatIf;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.land.Land;
import org.salient.model.land.Movement;
import org.salient.model.land.Stacking;
import org.salient.model.map.HexGrid;
import org.salient.model.map.WorldMap;

/** Entering a hex that an attack has cleared, and breaking through beyond it. */
final class Advances {
  private Advances() {}

  static void advance(Play play) {
    Fight fight = Fight.current(play);
    int hex = fight.hex();
    List<Unit> able = fight.attackers().stream().filter(it -> canEnter(play, it, hex)).toList();
    if (able.isEmpty()) {
      return;
    }
    Form form = Form.pickSome(able.stream().map(Unit::option).toList(), 0, able.size());
    String prompt = "Choose the units that advance into " + fight.place() + ".";
    Decision decision =
        fight
            .decision(Land.ADVANCE, fight.leader(), prompt, form)
            .orElse(Answer.list(Units.ids(vanguard(play, fight, able))))
            .checkedBy(
                (state, answer) ->
                    Stacking.of(state).objection(hex, Board.of(state).units(answer.options())));
    enter(play, fight.board().units(play.ask(decision).options()), hex, "into");
  }

  private static boolean canEnter(State state, Unit unit, int hex) {
    Front front = Front.of(state);
    int direction =
        unit.hex() < 0 ? HexGrid.NONE : Board.of(state).map().grid().direction(unit.hex(), hex);
    return direction != HexGrid.NONE
        && front.mayEnter(hex, unit.power())
        && !front.hasEnemy(hex, unit.power())
        && Movement.of(state).cost(unit, unit.hex(), direction) > 0;
  }

  /** The best units that leave no hole in the line behind them, or failing that the best one. */
  private static List<Unit> vanguard(State state, Fight fight, List<Unit> able) {
    List<Unit> bestFirst =
        able.stream()
            .sorted(Comparator.comparing(Arms::isHq).thenComparing(Arms.LEAST_VALUED.reversed()))
            .filter(unit -> Stacking.of(state).hasRoom(fight.hex(), List.of(unit)))
            .toList();
    List<Unit> going = new ArrayList<>();
    for (Unit unit : bestFirst) {
      going.add(unit);
      if (Arms.isHq(unit)
          || going.containsAll(Front.of(state).landUnits(unit.hex()))
          || !Stacking.of(state).hasRoom(fight.hex(), going)) {
        going.remove(unit);
      }
    }
    return going.isEmpty() ? bestFirst.stream().limit(1).toList() : going;
  }

  private static void enter(Play play, List<Unit> units, int hex, String preposition) {
    if (!units.isEmpty()) {
      WorldMap map = Board.of(play).map();
      String text = Words.units(units, "advance") + " " + preposition + " " + map.describe(hex);
      play.emit(Words.event(Land.ADVANCE, text + ".", map, hex, units));
      Movement.of(play).occupy(play, units, hex);
    }
  }

  static void breakThrough(Play play) {
    Fight fight = Fight.current(play);
    List<Option> armour =
        fight.attackers().stream()
            .filter(unit -> unit.hex() == fight.hex() && Arms.heaviness(unit) > 0)
            .filter(unit -> !beyond(play, List.of(unit.id())).isEmpty())
            .map(Unit::option)
            .toList();
    if (armour.isEmpty()) {
      return;
    }
    String prompt = "Breakthrough at " + fight.place() + ": armour may advance one more hex.";
    Form form = Form.assign(armour, Advances::beyond);
    Answer answer = play.ask(fight.decision(Land.BREAKTHROUGH, fight.leader(), prompt, form));
    if (!answer.isDone()) {
      // The form has checked the units and the target, and nothing else in the answer.
      int hex = fight.board().map().grid().parse(answer.target());
      enter(play, fight.board().units(answer.units()), hex, "through the gap to");
      play.again();
    }
  }

  private static List<Option> beyond(State state, List<String> ids) {
    Board board = Board.of(state);
    List<Unit> units = board.units(ids);
    return Arrays.stream(board.map().grid().within(Fight.current(state).hex(), 1))
        .filter(hex -> units.stream().allMatch(unit -> canEnter(state, unit, hex)))
        .filter(hex -> Stacking.of(state).hasRoom(hex, units))
        .mapToObj(board::option)
        .toList();
  }

  /** Sends one unit on to an enemy city, if another stays behind to hold the gap open. */
  static Optional<Answer> adviseBreakthrough(WhatIf state, Decision decision) {
    Board board = Board.of(state);
    Unit unit = board.unit(decision.form().options().get(0).id());
    boolean gapHeld = Front.of(state).landUnits(unit.hex()).size() > 1;
    return Optional.of(
        beyond(state, List.of(unit.id())).stream()
            .filter(
                target -> {
                  int hex = board.map().grid().parse(target.id());
                  return gapHeld && board.map().isCity(hex) && board.isEnemyHex(hex, unit.power());
                })
            .findFirst()
            .map(target -> Answer.assign(List.of(unit.id()), target.id()))
            .orElse(Answer.DONE));
  }
}
