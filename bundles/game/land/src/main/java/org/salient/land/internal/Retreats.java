package org.salient.land.internal;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.land.Land;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Movement;
import org.salient.model.land.Stacking;
import org.salient.model.land.Supply;
import org.salient.model.land.Zoc;
import org.salient.model.map.HexGrid;
import org.salient.model.map.WorldMap;

/** Leaving a hex against one's will: after a combat, or because it is overstacked. */
final class Retreats {
  private Retreats() {}

  static Step overstacking() {
    return Step.leaf(Land.OVERSTACKING_STEP, "Overstacking", Retreats::thinOut)
        .help(
            "A hex holds too many land units, or some that do not cooperate. They leave one by one"
                + " for a neighbouring hex with room, and are spent. With no such hex they are"
                + " destroyed.");
  }

  /** Deals with one defender in each run. */
  static void afterCombat(Play play) {
    Fight fight = Fight.current(play);
    Optional<Unit> next =
        Front.of(play).enemyUnits(fight.hex(), fight.leader()).stream().max(Arms.LEAST_VALUED);
    if (next.isEmpty()) {
      return;
    }
    Unit unit = next.get();
    List<Integer> ways = waysOut(play, unit);
    if (fight.result().orElseThrow().shatters() && !ways.isEmpty()) {
      String text = unit.label() + " shatters, and returns next turn.";
      play.emit(Words.event(Land.SHATTER, text, fight.board().map(), unit.hex(), List.of(unit)));
      Units.schedule(play, unit, 1);
    } else {
      // A full hex is the last resort: it passes the trouble on to the units there.
      List<Integer> roomy = withRoom(play, unit, ways);
      retreat(play, unit, roomy.isEmpty() ? ways : roomy);
    }
    play.again();
  }

  private static void thinOut(Play play) {
    Board board = Board.of(play);
    int hex = board.map().grid().parse(play.local("hex").asText());
    Optional<String> problem = Stacking.of(play).objection(hex, List.of());
    if (problem.isEmpty()) {
      return;
    }
    List<Unit> stack = Front.of(play).landUnits(hex);
    Power power = Collections.max(stack, Arms.LEAST_VALUED).power();
    Decision decision =
        Decision.of(
                Land.OVERSTACKING,
                board.powers().seat(power),
                problem.get() + " Choose a unit to leave.",
                Form.pickOne(leavers(play, stack)))
            .with("hex", play.local("hex"))
            .with("power", power.id());
    Unit unit = board.unit(play.ask(decision).option());
    retreat(play, unit, withRoom(play, unit, waysOut(play, unit)));
    play.again();
  }

  /** First those whose going is enough, and of those the cheapest. */
  private static List<Option> leavers(State state, List<Unit> stack) {
    Predicate<Unit> enough =
        unit -> Stacking.of(state).fit(stack.stream().filter(it -> !it.equals(unit)).toList());
    return stack.stream()
        .sorted(Comparator.comparing(enough.negate()::test).thenComparing(Arms.LEAST_VALUED))
        .map(
            unit -> {
              boolean trapped = withRoom(state, unit, waysOut(state, unit)).isEmpty();
              return unit.option().with("warning", trapped ? "Has no way out: destroyed" : null);
            })
        .toList();
  }

  private static List<Integer> waysOut(State state, Unit unit) {
    Front front = Front.of(state);
    WorldMap map = Board.of(state).map();
    Power power = unit.power();
    // Pushing a unit into the hex that is being given up would make the retreat go on for ever.
    int lost = Fight.next(state).filter(Fight::isCleared).map(Fight::hex).orElse(HexGrid.NONE);
    return IntStream.range(0, HexGrid.DIRECTIONS)
        .filter(direction -> Movement.of(state).cost(unit, unit.hex(), direction) > 0)
        .map(direction -> map.neighbour(unit.hex(), direction))
        .filter(hex -> hex != lost && front.mayEnter(hex, power) && !front.hasEnemy(hex, power))
        .filter(hex -> front.hasFriend(hex, power) || !front.isEnemyZoc(hex, power))
        .boxed()
        .toList();
  }

  private static List<Integer> withRoom(State state, Unit unit, List<Integer> hexes) {
    return hexes.stream().filter(hex -> Stacking.of(state).hasRoom(hex, List.of(unit))).toList();
  }

  private static void retreat(Play play, Unit unit, List<Integer> hexes) {
    Board board = Board.of(play);
    WorldMap map = board.map();
    List<Unit> alone = List.of(unit);
    if (hexes.isEmpty()) {
      String text = unit.label() + " has no way out of " + map.describe(unit.hex()) + ".";
      play.emit(Words.event(Land.RETREAT, text, map, unit.hex(), alone));
      Units.destroy(play, unit);
      return;
    }
    int hex = hexes.size() == 1 ? hexes.get(0) : choose(play, unit, hexes);
    String text = unit.label() + " retreats to " + map.describe(hex) + ".";
    play.emit(
        Words.event(Land.RETREAT, text, map, hex, alone)
            .with("path", Words.hexes(map, new int[] {unit.hex(), hex})));
    Movement.of(play).occupy(play, alone, hex);
    Units.spend(play, unit);
    Stacking.of(play).enforce(play, hex);
  }

  /** The default is a hex that is supplied, then not under attack, then quiet, then strong. */
  private static int choose(Play play, Unit unit, List<Integer> hexes) {
    Board board = Board.of(play);
    Supply supply = Supply.of(play);
    Comparator<Integer> safestFirst =
        Comparator.<Integer, Boolean>comparing(hex -> !supply.canTrace(unit, hex))
            .thenComparing(hex -> Fight.at(play, hex).isPresent())
            .thenComparing(hex -> Zoc.of(play).isEnemyZoc(hex, unit.power()))
            .thenComparing(hex -> -LandCombat.of(play).defenceStrength(unit, hex))
            .thenComparing(hex -> !board.map().isCity(hex));
    List<Option> options =
        hexes.stream()
            .sorted(safestFirst)
            .map(
                hex ->
                    board
                        .option(hex)
                        .with("warning", supply.canTrace(unit, hex) ? null : "Out of supply there"))
            .toList();
    String prompt = "Choose where " + unit.label() + " retreats.";
    Decision decision =
        Decision.of(Land.RETREAT, board.powers().seat(unit.power()), prompt, Form.pickOne(options))
            .with("unit", unit.id())
            .with("hex", board.map().grid().name(unit.hex()))
            .with("power", unit.power().id());
    return board.map().grid().parse(play.ask(decision).option());
  }
}
