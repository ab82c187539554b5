package org.salient.staff.internal.sea;

import java.util.List;
import org.salient.api.data.Data;
import org.salient.model.map.HexGrid;
import org.salient.staff.internal.kit.Council;

/**
 * An invasion in hand, as it is kept in the seat's notes.
 *
 * @param target the hex of the place to take
 * @param beach the hex to land in
 * @param base the port in which the troops gather, or {@link HexGrid#NONE} once they can sail
 * @param punch the strength that must come ashore
 * @param army the strength that must be at hand to follow, our allies' included
 * @param since the turn in which it was first planned
 */
record Operation(
    int target, int beach, int base, double punch, double army, double worth, int since) {
  boolean isGathering() {
    return base != HexGrid.NONE;
  }

  static List<Operation> read(Council council) {
    return council.desk().note(key(council)).asList().stream()
        .map(
            note ->
                new Operation(
                    council.hex(note.get("target").asText()),
                    council.hex(note.get("beach").asText()),
                    note.has("base") ? council.hex(note.get("base").asText()) : HexGrid.NONE,
                    note.get("punch").asInt(),
                    note.get("army").asInt(0),
                    note.get("worth").asInt(),
                    note.get("since").asInt()))
        .filter(it -> council.board().isEnemyHex(it.beach(), council.power()))
        .toList();
  }

  static void write(Council council, List<Operation> operations) {
    List<Data> notes = operations.stream().map(it -> it.data(council.map().grid())).toList();
    council.desk().setNote(key(council), notes.isEmpty() ? null : notes);
  }

  private Data data(HexGrid grid) {
    return Data.map("target", grid.name(target), "beach", grid.name(beach), "since", since)
        .with("base", isGathering() ? grid.name(base) : null)
        .with("punch", (int) Math.ceil(punch))
        .with("army", (int) Math.ceil(army))
        .with("worth", (int) Math.round(worth));
  }

  private static String key(Council council) {
    return "invasions/" + council.power().id();
  }
}
