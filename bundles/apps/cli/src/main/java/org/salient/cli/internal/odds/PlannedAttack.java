package org.salient.cli.internal.odds;

import java.util.Arrays;
import java.util.List;
import org.salient.api.State;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Names;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.land.Attack;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Odds;

/**
 * An attack in a saved position, whether or not the units could make it at this moment.
 *
 * @param unitIds the attackers, or none for every enemy unit next to the hex
 */
record PlannedAttack(String place, List<String> unitIds) {
  Forecast forecast(State state, List<String> tables) {
    Board board = Board.of(state);
    LandCombat combat = LandCombat.of(state);
    int hex = board.map().locate(place);
    String target = board.map().describe(hex);
    if (board.unitsAt(hex).stream().noneMatch(Unit::isLand)) {
      throw new BadInputException("No land unit defends " + target + ".");
    }
    List<String> inReach =
        board.onMap().stream()
            .filter(unit -> unit.isLand() && unit.hex() >= 0)
            .filter(unit -> Arrays.stream(combat.targets(unit)).anyMatch(it -> it == hex))
            .map(Unit::id)
            .toList();
    if (inReach.isEmpty()) {
      throw new BadInputException("No enemy unit can reach " + target + " from where it stands.");
    }
    List<String> chosen =
        (unitIds.isEmpty() ? inReach : unitIds)
            .stream()
                .map(id -> Names.resolve("attacker of " + target, id, inReach))
                .distinct()
                .toList();
    Odds odds = combat.odds(Attack.on(hex, board.units(chosen)));
    String note =
        "%s, attacked by %s. The %s chooses the table."
            .formatted(
                target,
                String.join(", ", chosen),
                odds.attackerChooses() ? "attacker" : "defender");
    return new Forecast(
        odds.attack(),
        odds.defence(),
        odds.shift(),
        odds.column(),
        note,
        tables.stream()
            .map(it -> new Forecast.OnTable(it, odds.results(it), odds.factors(it)))
            .toList());
  }
}
