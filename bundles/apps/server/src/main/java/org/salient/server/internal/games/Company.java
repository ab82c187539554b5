package org.salient.server.internal.games;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.salient.api.data.Data;
import org.salient.host.Pending;

/** Who has a game open, and how its people stand. */
final class Company {
  private final HostedGame game;
  private final List<Caller> present = new CopyOnWriteArrayList<>();

  Company(HostedGame game) {
    this.game = game;
  }

  void attend(Caller caller, boolean comes) {
    if (comes) {
      present.add(caller);
    } else {
      present.remove(caller);
    }
  }

  /**
   * The company as some seats see it.
   *
   * @param open the decisions that people must answer themselves
   */
  Data toData(OpenGame current, Hosting hosting, List<String> seats, List<Pending> open) {
    List<String> all = current.game().summary().scenario().seatIds();
    Map<String, String> deadlines = new TreeMap<>();
    for (Pending pending : open) {
      String seat = pending.decision().seat();
      hosting.deadlines().of(pending).ifPresent(time -> deadlines.put(seat, time.toString()));
    }
    Map<String, Integer> unread = new TreeMap<>();
    seats.forEach(seat -> unread.put(seat, current.deputies().book().unread(seat).size()));
    return Data.map(
        "terms", hosting.terms().toData(),
        "guests", all.stream().filter(game::isGuest).toList(),
        "online", all.stream().filter(this::isOnline).toList(),
        "deadlines", deadlines,
        "undo", current.takebacks().toData(),
        "unread", unread);
  }

  private boolean isOnline(String seat) {
    return present.stream().anyMatch(caller -> game.holds(caller, seat));
  }
}
