package org.salient.staff.internal.kit;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.salient.api.data.Data;
import org.salient.model.Unit;

/** The units that are set aside to guard coasts, as the seat's notes have them. */
public final class Guards {
  /** With the enemy this near, a guard fights like any other unit. */
  private static final int ALARM = 2;

  private Guards() {}

  /** Each guard with its post. */
  public static Map<Unit, Integer> of(Council council) {
    Map<Unit, Integer> posts = new LinkedHashMap<>();
    for (Data post : council.desk().note(key(council)).get("posts").asList()) {
      council
          .board()
          .find(post.get(0).asText())
          .filter(unit -> unit.hex() >= 0 && !isEngaged(council, unit))
          .ifPresent(unit -> posts.put(unit, council.hex(post.get(1).asText())));
    }
    posts.values().removeIf(hex -> !council.board().isFriendlyHex(hex, council.power()));
    return posts;
  }

  public static boolean isEngaged(Council council, Unit unit) {
    return IntStream.of(council.map().grid().within(unit.hex(), ALARM))
        .anyMatch(hex -> !council.enemiesAt(hex).isEmpty());
  }

  /** Whether the guards have been chosen in this turn. */
  public static boolean areCurrent(Council council) {
    return council.desk().note(key(council)).get("turn").asInt(0) == council.state().turn();
  }

  public static void post(Council council, Map<Unit, Integer> posts) {
    Data all =
        Data.of(
            posts.entrySet().stream()
                .map(it -> Data.list(it.getKey().id(), council.map().grid().name(it.getValue())))
                .toList());
    council.desk().setNote(key(council), Data.map("turn", council.state().turn(), "posts", all));
  }

  private static String key(Council council) {
    return "guards/" + council.power().id();
  }
}
