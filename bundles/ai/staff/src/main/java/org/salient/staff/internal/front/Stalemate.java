package org.salient.staff.internal.front;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.salient.api.data.Data;
import org.salient.staff.internal.kit.Council;

/**
 * How long each enemy stack has barred the army's way. No single attack on a solid line pays, so
 * without this the stronger side would wait for ever, with reserves that it cannot bring to bear.
 */
public final class Stalemate {
  private static final int LONGEST = 4;

  private final Council council;
  private final Map<Integer, Integer> turns = new HashMap<>();

  Stalemate(Council council) {
    this.council = council;
    for (Map.Entry<String, Data> held : note(council).get("since").asMap().entrySet()) {
      int waited = council.state().turn() - held.getValue().asInt();
      turns.put(council.hex(held.getKey()), Math.min(LONGEST, waited));
    }
  }

  /** Notes, once in a turn, the enemy stacks that the army stands next to. */
  public static void review(Council council) {
    Data before = note(council);
    int turn = council.state().turn();
    if (before.get("turn").asInt(0) != turn) {
      Map<String, Integer> since = new TreeMap<>();
      council.army().stream()
          .flatMapToInt(unit -> IntStream.of(council.map().grid().within(unit.hex(), 1)))
          .filter(hex -> !council.enemiesAt(hex).isEmpty())
          .mapToObj(council.map().grid()::name)
          .forEach(hex -> since.put(hex, before.get("since").get(hex).asInt(turn)));
      council.desk().setNote(key(council), Data.map("turn", turn, "since", since));
    }
  }

  /**
   * What our losses count for in an attack on a hex: less, the longer it has held and the stronger
   * we are around it.
   */
  public double care(int hex, double balance) {
    double edge = Math.max(0, Math.min(2, balance - 1));
    return 1 / (1 + council.get(Dials.ATTRITION) * turns.getOrDefault(hex, 0) * edge);
  }

  /** Whether the front has stood still for a turn within two hexes of a hex. */
  boolean isNear(int hex) {
    return turns.entrySet().stream()
        .anyMatch(it -> it.getValue() > 0 && council.map().distance(hex, it.getKey()) <= 2);
  }

  private static Data note(Council council) {
    return council.desk().note(key(council));
  }

  private static String key(Council council) {
    return "contact/" + council.power().id();
  }
}
