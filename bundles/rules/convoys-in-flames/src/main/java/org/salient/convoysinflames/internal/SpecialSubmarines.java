package org.salient.convoysinflames.internal;

import java.util.List;
import java.util.Optional;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Tally;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.Weather;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Salvo;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;

/** What the Milchcow, supply, Schnorkel, Walther and flying submarines do. */
final class SpecialSubmarines {
  private static final String MILCHCOW = "milchcow";
  private static final String BLOCKADE_RUNNER = "blockade-runner";

  private SpecialSubmarines() {}

  static void register(Registrar registrar) {
    registrar.contribute(
        Navigation.HIGHEST_BOX,
        (state, ship, box) -> {
          if (ship.has(MILCHCOW)) {
            box.set(0, "A Milchcow may only be in box 0");
          }
        });
    registrar.contribute(Navigation.STAYING_BOX, SpecialSubmarines::refuel);
    registrar.contribute(
        Navigation.SUPPLY_LINK,
        (state, ship, link) -> {
          if (ship.has(BLOCKADE_RUNNER)) {
            link.set(true, "Supply submarines");
          }
        });
    registrar.contribute(
        Navigation.CARRIES_SUPPLY,
        (state, lane, open) -> {
          if (hasFriend(state, lane.power(), lane.area(), BLOCKADE_RUNNER)) {
            open.set(true, "Supply submarines");
          }
        });
    registrar.contribute(NavalCombat.TOTAL, SpecialSubmarines::evade);
    registrar.contribute(NavalCombat.AVOID_COST, SpecialSubmarines::breakOff);
    registrar.contribute(NavalCombat.SEARCH_NUMBER, SpecialSubmarines::scout);
  }

  private static boolean hasFriend(State state, Power power, SeaArea area, String trait) {
    Board board = Board.of(state);
    return board.unitsAt(area).stream()
        .anyMatch(unit -> unit.has(trait) && board.powers().areFriends(power, unit.power()));
  }

  private static void refuel(State state, Unit ship, Tally<Integer> box) {
    Optional<SeaArea> area =
        ship.location().seaArea().flatMap(Board.of(state).map().seaAreas()::find);
    if (ship.has(Ships.SUBMARINE)
        && !Powers.of(state).isNeutral(ship.power())
        && area.filter(it -> hasFriend(state, ship.power(), it, MILCHCOW)).isPresent()) {
      box.set(ship.location().box(), "Refuelled by a Milchcow");
    }
  }

  private static void evade(State state, Salvo salvo, Tally<Integer> factors) {
    int stealth = salvo.targets().stream().mapToInt(boat -> boat.rating("stealth")).sum();
    if (stealth > 0
        && (salvo.fire().equals(SeaBattle.ASW) || salvo.fire().equals(Escorts.PRE_FIRE))) {
      factors.set(Math.max(0, factors.value() - stealth), "Schnorkel and Walther boats");
    }
  }

  private static void breakOff(State state, SeaBattle.Fleet fleet, Tally<Integer> cost) {
    List<Unit> pack = fleet.battle().engaged(fleet.side());
    if (pack.stream().allMatch(unit -> unit.has(Ships.SUBMARINE))
        && pack.stream().anyMatch(unit -> unit.has("walther"))) {
      cost.set(ConvoysInFlames.figure(state, "walther-avoids").asInt(), "Walther boats");
    }
  }

  private static void scout(State state, NavalCombat.Search search, Tally<Integer> number) {
    boolean aboard =
        Board.of(state).unitsAt(search.area()).stream()
            .filter(unit -> unit.has("scout") && unit.power().side().equals(search.side()))
            .anyMatch(unit -> unit.location().box() == search.box());
    if (aboard && Weather.of(state).at(search.area()).equals(Weather.FINE)) {
      number.set(number.value() + 1, "Scouts from flying submarines");
    }
  }
}
