package org.salient.economy.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.economy.internal.plan.Industry;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.air.Air;
import org.salient.model.air.Bombing;
import org.salient.model.economy.Item;

/** What strategic bombing can hit, and what it has cost in this turn. */
final class Raids {
  private Raids() {}

  static void register(Registrar registrar) {
    registrar.contribute(
        Bombing.TARGETS, (state, power, targets) -> targets.set(targets(state, power), "Industry"));
    registrar.on(Air.STRATEGIC_BOMBING, Raids::record);
  }

  /** What really works takes the place of what the map prints. */
  private static List<Bombing.Target> targets(State state, Power power) {
    Board board = Board.of(state);
    Map<Integer, Integer> factories = new TreeMap<>();
    Map<Integer, Integer> wells = new TreeMap<>();
    for (Item item : Industry.assets(state)) {
      if (board.controllerIndex(item.hex()) == power.index() && !item.is(Item.STOPPED)) {
        if (item.is(Item.FACTORY) && Industry.canUse(board, power, item)) {
          factories.merge(item.hex(), 1, Integer::sum);
        } else if (item.is(Item.OIL) && !item.is(Item.STOCK)) {
          wells.merge(item.hex(), 1, Integer::sum);
        }
      }
    }
    List<Bombing.Target> targets = new ArrayList<>();
    factories.forEach(
        (hex, count) -> targets.add(new Bombing.Target(hex, Bombing.FACTORIES, count)));

    wells.forEach((hex, count) -> targets.add(new Bombing.Target(hex, Bombing.OIL, count)));
    return targets;
  }

  private static void record(Play play, Event raid) {
    String hex = raid.get("hex").asText();
    for (String kind : List.of(Bombing.FACTORIES, Bombing.OIL)) {
      int hits = raid.get("hits").get(kind).asInt(0);
      if (hits > 0) {
        Data lost = play.get(Industry.BOMBED, hex);
        play.set(Industry.BOMBED, hex, lost.with(kind, lost.get(kind).asInt(0) + hits));
      }
    }
  }
}
