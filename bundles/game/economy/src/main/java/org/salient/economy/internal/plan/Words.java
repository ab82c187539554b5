package org.salient.economy.internal.plan;

import java.util.List;
import org.salient.model.Board;
import org.salient.model.Phrases;
import org.salient.model.economy.Pin;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;

/** Phrases for reasons and the log. */
public final class Words {
  private Words() {}

  /** "1 more convoy in the Bay of Biscay". */
  static String moreConvoys(List<SeaArea> areas) {
    String each = areas.size() > 1 ? "each of " : "";
    return "1 more convoy in " + each + Phrases.series(areas.stream().map(Phrases::sea).toList());
  }

  /** What a pin asks for: "Use at Liverpool, by way of the North Atlantic". */
  public static String pin(Board board, Pin pin) {
    WorldMap map = board.map();
    String what =
        switch (pin.action()) {
          case Pin.USE -> "Use " + place(map, pin, "in any factory");
          case Pin.SAVE -> "Save " + place(map, pin, "in any store");
          case Pin.TRADE -> "Send to " + Agreements.name(board, pin.where());
          case Pin.AUTO -> "Route automatically";
          default -> "Remove the pin";
        };
    List<String> seas =
        pin.route().stream().map(id -> Phrases.sea(map.seaAreas().named(id))).toList();
    return seas.isEmpty() ? what : what + ", by way of " + Phrases.series(seas);
  }

  private static String place(WorldMap map, Pin pin, String anywhere) {
    return pin.where().isEmpty() ? anywhere : "at " + map.describe(map.locate(pin.where()));
  }
}
