package org.salient.staff.internal.front;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.salient.api.data.Data;
import org.salient.model.Impulse;
import org.salient.staff.internal.kit.Council;

/**
 * How long each enemy stack has barred the army's way. No single attack on a solid line pays, so
 * without this the stronger side would wait for ever, with reserves that it cannot bring to bear.
 */
public final class Stalemate {
  private static final int LONGEST = 4;

  /** Time is counted in impulses, as if each turn had this many. */
  private static final int TURN = 10;

  private final Council council;
  private final Map<Integer, Double> turns = new HashMap<>();

  Stalemate(Council council) {
    this.council = council;
    for (Map.Entry<String, Data> held : council.desk().note(key(council)).asMap().entrySet()) {
      double waited = (now(council) - held.getValue().asInt()) / (double) TURN;
      turns.put(council.hex(held.getKey()), Math.min(LONGEST, waited));
    }
  }

  /** Notes since when the army has stood next to each enemy stack. */
  public static void review(Council council) {
    Data before = council.desk().note(key(council));
    Map<String, Integer> since = new TreeMap<>();
    council.army().stream()
        .flatMapToInt(unit -> IntStream.of(council.map().grid().within(unit.hex(), 1)))
        .filter(hex -> !council.enemiesAt(hex).isEmpty())
        .mapToObj(council.map().grid()::name)
        .forEach(hex -> since.put(hex, before.get(hex).asInt(now(council))));
    council.desk().setNote(key(council), since.isEmpty() ? null : since);
  }

  private static int now(Council council) {
    return TURN * council.state().turn() + Math.min(TURN, Impulse.of(council.state()).number());
  }

  /**
   * What our losses count for in an attack on a hex: less, the longer it has held and the stronger
   * we are around it.
   */
  public double care(int hex, double balance) {
    double edge = Math.max(0, Math.min(2, balance - 1));
    return 1 / (1 + council.get(Dials.ATTRITION) * turns.getOrDefault(hex, 0.0) * edge);
  }

  /** Whether the front has stood still for half a turn within two hexes of a hex. */
  boolean isNear(int hex) {
    return turns.entrySet().stream()
        .anyMatch(it -> it.getValue() >= 0.5 && council.map().distance(hex, it.getKey()) <= 2);
  }

  private static String key(Council council) {
    return "contacts/" + council.power().id();
  }
}
