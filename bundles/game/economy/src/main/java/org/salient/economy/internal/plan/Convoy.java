package org.salient.economy.internal.plan;

import java.util.ArrayList;
import java.util.List;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Convoys;

/** A convoy point at sea, with the sorts of freight that it may carry. */
record Convoy(String id, Power owner, SeaArea area, List<String> freight) {
  /** Every convoy point at sea. */
  static List<Convoy> all(State state) {
    Convoys convoys = Convoys.of(state);
    List<Convoy> all = new ArrayList<>();
    for (SeaArea area : Board.of(state).map().seaAreas()) {
      for (Unit unit : convoys.in(area)) {
        all.add(new Convoy(unit.id(), unit.power(), area, convoys.freight(unit)));
      }
    }
    return all;
  }
}
