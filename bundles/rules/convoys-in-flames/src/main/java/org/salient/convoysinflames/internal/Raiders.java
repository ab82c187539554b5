package org.salient.convoysinflames.internal;

import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Tally;
import org.salient.model.Board;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Ships;

/** Auxiliary cruisers, which pass for merchant ships. */
final class Raiders {
  private static final String RAIDER = "raider";

  private Raiders() {}

  static void register(Registrar registrar) {
    registrar.contribute(NavalCombat.SEARCH_NUMBER, Raiders::hide);
    registrar.contribute(
        Navigation.MAY_DOCK,
        (state, berth, allowed) -> {
          if (berth.unit().has(RAIDER) && Board.of(state).controller(berth.hex()).isEmpty()) {
            allowed.set(true, "A raider may lie in a neutral port");
          }
        });
  }

  /** The disguise works only while nothing but raiders is to be seen. */
  private static void hide(State state, NavalCombat.Search search, Tally<Integer> number) {
    int disguise =
        Board.of(state).unitsAt(search.area()).stream()
            .filter(
                unit -> !unit.power().side().equals(search.side()) && !unit.has(Ships.SUBMARINE))
            .mapToInt(unit -> unit.rating("disguise"))
            .min()
            .orElse(0);
    if (disguise > 0) {
      number.set(number.value() - disguise, "Raiders in disguise");
    }
  }
}
