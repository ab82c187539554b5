package org.salient.staff.internal.kit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.salient.api.data.Data;
import org.salient.model.Unit;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Place;

/**
 * How the army is shared between its fronts, as the seat's notes have it.
 *
 * @param errands the units that are sent somewhere, whatever objective is nearest to them
 * @param kept the units that their fronts cannot spare for another war
 * @param ease by the chief place of each front, how many times better off it is than the worst
 */
public record Errands(Map<Unit, Errand> errands, Set<Unit> kept, Map<Integer, Double> ease) {
  private static final double TENTHS = 10;

  /** Why a unit is sent, and how near to the place is near enough. */
  public enum Purpose {
    REINFORCE(2, "Leaves a front that can spare it for the one at %s."),
    GUARD(0, "Goes to guard %s, as the enemy draws near."),
    QUARTER(0, "The front has no room for it, so it waits in %s."),
    CAMP(1, "The front has no room for it, so it waits by %s.");

    private final int slack;
    private final String reason;

    Purpose(int slack, String reason) {
      this.slack = slack;
      this.reason = reason;
    }

    public int slack() {
      return slack;
    }
  }

  /** One unit's errand, given in a turn. */
  public record Errand(Purpose purpose, Place place, int turn) {
    public String reason() {
      return purpose.reason.replace("%s", place.name());
    }
  }

  public static Errands of(Council council) {
    Data note = council.desk().note(key(council));
    Errands read = new Errands(new LinkedHashMap<>(), new HashSet<>(), new LinkedHashMap<>());
    for (Data entry : note.get("errands").asList()) {
      Place place = council.map().place(council.hex(entry.get(1).asText())).orElseThrow();
      if (council.board().isFriendlyHex(place.hex(), council.power())) {
        Errand errand =
            new Errand(Purpose.valueOf(entry.get(0).asText()), place, entry.get(2).asInt());
        units(council, entry.get(3)).forEach(unit -> read.errands.put(unit, errand));
      }
    }
    read.kept.addAll(units(council, note.get("kept")));
    for (Data entry : note.get("ease").asList()) {
      read.ease.put(council.hex(entry.get(0).asText()), entry.get(1).asInt() / TENTHS);
    }
    return read;
  }

  private static List<Unit> units(Council council, Data ids) {
    return ids.asTexts().stream()
        .flatMap(id -> council.board().find(id).stream())
        .filter(unit -> unit.hex() >= 0)
        .toList();
  }

  /** Whether a unit is on its way to another front. */
  public boolean isReinforcing(Unit unit) {
    Errand errand = errands.get(unit);
    return errand != null && errand.purpose() == Purpose.REINFORCE;
  }

  public void file(Council council) {
    HexGrid grid = council.map().grid();
    Map<Errand, List<String>> parties = new LinkedHashMap<>();
    errands.forEach(
        (unit, errand) -> parties.computeIfAbsent(errand, key -> new ArrayList<>()).add(unit.id()));
    List<Data> sent = new ArrayList<>();
    parties.forEach(
        (errand, ids) ->
            sent.add(
                Data.list(
                    errand.purpose().name(), grid.name(errand.place().hex()), errand.turn(), ids)));
    List<Data> fronts = new ArrayList<>();
    ease.forEach((hex, times) -> fronts.add(Data.list(grid.name(hex), Math.round(TENTHS * times))));
    List<String> staying = kept.stream().map(Unit::id).sorted().toList();
    boolean empty = sent.isEmpty() && fronts.isEmpty() && staying.isEmpty();
    council
        .desk()
        .setNote(
            key(council),
            empty ? null : Data.map("errands", sent, "kept", staying, "ease", fronts));
  }

  private static String key(Council council) {
    return "errands/" + council.power().id();
  }
}
