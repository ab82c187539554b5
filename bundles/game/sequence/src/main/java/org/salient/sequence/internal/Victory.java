package org.salient.sequence.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Events;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Score;
import org.salient.model.Unit;
import org.salient.model.map.Place;

/** Objectives won and lost, and the verdict. */
final class Victory {
  private static final String DRAW = "draw";

  private Victory() {}

  /** Finds any fault in the scenario's {@code victory} before play rather than at its end. */
  static void validate(State state, Data given) {
    given.allowOnly("objectives", "bids", "outright", Awards.LOSSES, Awards.PRODUCTION);
    Awards.validate(state);
    String[] sides = Powers.of(state).sides().toArray(String[]::new);
    for (String key : List.of("bids", "outright")) {
      given.get(key).allowOnly(sides).asMap().values().forEach(Data::asInt);
    }
    given.get("objectives").asList().forEach(Board.of(state).map().places()::named);
  }

  static void reportCity(Play play, Event change) {
    Board board = Board.of(play);
    Optional<Place> place = board.map().place(board.map().locate(change.get("hex").asText()));
    if (play.turn() == 0 || place.isEmpty()) {
      return;
    }
    boolean objective = Score.of(play).objectives().contains(place.get());
    Power taker = board.powers().get(change.get("power").asText());
    if (objective || place.get().isCity()) {
      play.emit(
          Event.of(Events.CITY_TAKEN, fall(board, place.get(), taker, objective))
              .headline(taker.id(), place.get().id())
              .with("hex", change.get("hex"))
              .with("power", taker.id())
              .with("objective", objective));
    }
  }

  /** Irregulars hold ground for a power that may be far away, so the log credits them instead. */
  private static String fall(Board board, Place place, Power taker, boolean objective) {
    List<Unit> troops = board.unitsAt(place.hex()).stream().filter(Unit::isLand).toList();
    if (troops.isEmpty() || !troops.stream().allMatch(unit -> unit.has("irregular"))) {
      return taker.name() + " takes " + place.name() + (objective ? ", an objective." : ".");
    }
    String victors = troops.get(0).type().name().toLowerCase(Locale.ROOT);
    return place.name() + (objective ? ", an objective," : "") + " falls to " + victors + ".";
  }

  static void check(Play play) {
    Score score = Score.of(play);
    Powers powers = Powers.of(play);
    Map<String, Integer> points = new LinkedHashMap<>();
    Map<String, Integer> held = new LinkedHashMap<>();
    for (String side : powers.sides()) {
      points.put(side, score.points(side));
      held.put(side, score.heldBy(side).size());
    }
    String standing = standing(play);
    play.emit(Event.of(Events.STANDING, standing).with("points", points).with("objectives", held));
    Data needed = play.scenario().get("victory").get("outright");
    Optional<String> outright =
        powers.sides().stream()
            .filter(side -> score.heldBy(side).size() >= needed.get(side).asInt(Integer.MAX_VALUE))
            .findFirst();
    if (outright.isPresent() || play.turn() >= Calendar.of(play).turns()) {
      Optional<String> winner = outright.or(score::leader);
      String kind = outright.isPresent() ? "Outright victory" : "Victory";
      String text = winner.map(it -> kind + " for the " + powers.sideName(it)).orElse("A draw");
      play.finish(
          Data.map("winner", winner.orElse(DRAW), "text", text + ". " + standing)
              .with("objectives", held)
              .with("points", points));
    }
  }

  private static String standing(State state) {
    Score score = Score.of(state);
    Powers powers = Powers.of(state);
    boolean pointsOnly = score.objectives().isEmpty();
    List<String> parts = new ArrayList<>();
    for (String side : powers.sides()) {
      int bid = score.bid(side);
      int awarded = score.awarded(side);
      String held =
          score.heldBy(side).size() + (awarded == 0 ? "" : " and " + awarded + " other points");
      parts.add(
          powers.sideName(side)
              + " "
              + (pointsOnly ? String.valueOf(awarded) : held)
              + (bid == 0 ? "" : " (" + bid + " expected)"));
    }
    return (pointsOnly ? "Points: " : "Objectives: ") + String.join(", ", parts) + ".";
  }
}
