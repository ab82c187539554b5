package org.salient.cli.internal.study;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.host.LogLine;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.map.HexGrid;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.Naval;
import org.salient.model.politics.Diplomacy;

/**
 * Something that a study looks for in each game. A scenario lists them, and no rule or AI reads
 * them.
 */
record Milestone(String id, Data terms) {

  static List<Milestone> of(Data scenario) {
    return scenario.get("modules").get("study").asMap().entrySet().stream()
        .map(entry -> new Milestone(entry.getKey(), entry.getValue()))
        .toList();
  }

  Milestone {
    terms.allowOnly("title", "power", "when", "landing", "from", "until", "share");
    terms.get("landing").allowOnly("by", "in", "overland");
    if (terms.has("when") == terms.has("landing")) {
      throw terms.error("A milestone needs either 'when' or 'landing'.");
    }
  }

  String title() {
    return terms.get("title").asText(id);
  }

  /** The percentage of games in which it is expected. */
  int share() {
    return terms.get("share").asInt(0);
  }

  /** Whether it has been reached at the end of a turn with this log. */
  boolean isReached(State state, List<LogLine> log) {
    Board board = Board.of(state);
    if (terms.has("when")) {
      List<String> ids = board.powers().all().stream().map(it -> it.id()).toList();
      String power = terms.get("power").asId("power", ids);
      return Diplomacy.of(state).holds(board.powers().get(power), terms.get("when"));
    }
    return log.stream()
        .filter(line -> line.type().equals(Naval.BEACHHEAD))
        .anyMatch(line -> isLanding(board.map(), line.details()));
  }

  /** Whether a date, or none, lies within the milestone's span. */
  boolean isInTime(Calendar calendar, String date) {
    if (date.isEmpty()) {
      return false;
    }
    int turn = calendar.turn(Data.of(date));
    return (!terms.has("from") || turn >= calendar.turn(terms.get("from")))
        && (!terms.has("until") || turn <= calendar.turn(terms.get("until")));
  }

  private boolean isLanding(WorldMap map, Data event) {
    Data landing = terms.get("landing");
    int hex = map.locate(event.get("hex"));
    return event.get("won").asBoolean()
        && landing.get("by").asTexts().contains(event.get("power").asText())
        && landing.get("in").asList().stream()
            .anyMatch(name -> map.countries().named(name).contains(hex))
        && (!landing.has("overland")
            || landmass(map, map.locate(landing.get("overland"))).get(hex));
  }

  private static BitSet landmass(WorldMap map, int start) {
    int water = map.featureMask("sea") | map.featureMask("strait");
    BitSet land = new BitSet();
    land.set(start);
    Deque<Integer> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      int hex = open.remove();
      for (int side = 0; side < HexGrid.DIRECTIONS; side++) {
        int next = map.neighbour(hex, side);
        if (next >= 0
            && !land.get(next)
            && map.isLand(next)
            && (map.side(hex, side) & water) == 0) {
          land.set(next);
          open.add(next);
        }
      }
    }
    return land;
  }
}
