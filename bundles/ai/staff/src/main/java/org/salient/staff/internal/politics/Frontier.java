package org.salient.staff.internal.politics;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Weather;
import org.salient.model.map.Country;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;
import org.salient.model.politics.Diplomacy;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.kit.Ways;

/** The border with the object of an aim: where our troops would stand, and what faces them. */
final class Frontier {
  /** Troops this near to the border count on either side of it. */
  static final int DEPTH = 3;

  /** What an enemy beyond a minor country counts, who may come to its aid. */
  private static final double RESCUER = 0.5;

  /** With a {@code focus}, only the border within this many hexes of it counts. */
  private static final int THEATRE = 14;

  private final Council council;
  private final Policy.Aim aim;
  private final List<Integer> posts;
  private final double opposition;

  Frontier(Council council, Policy.Aim aim) {
    this.council = council;
    this.aim = aim;
    Board board = council.board();
    Optional<Power> major = board.powers().find(aim.target());
    if (major.isPresent()) {
      posts = posts(Borders.of(council.state()).hexes(major.get()));
      opposition = near(board.onMap(major.get()), DEPTH + 1);
    } else {
      Country country = board.map().countries().named(aim.target());
      posts = posts(IntStream.of(country.hexes()).filter(hex -> board.controllerIndex(hex) < 0));
      List<Unit> enemies = board.onMap().stream().filter(council::isEnemy).toList();
      opposition = Diplomacy.of(council.state()).army(country) + RESCUER * near(enemies, DEPTH);
    }
  }

  private List<Integer> posts(IntStream ground) {
    WorldMap map = council.map();
    Optional<Place> focus = map.places().find(aim.terms().get("focus").asText(""));
    BitSet found = new BitSet();
    ground
        .filter(hex -> focus.isEmpty() || map.distance(hex, focus.get().hex()) <= THEATRE)
        .forEach(hex -> Ways.steps(council, hex, found::set));

    return found.stream().boxed().toList();
  }

  Policy.Aim aim() {
    return aim;
  }

  /** The friendly hexes from which a unit can step over the border. */
  List<Integer> posts() {
    return posts;
  }

  /** The strength that the aim asks for. */
  double need() {
    return aim.number("odds", 0) * Math.max(1, opposition);
  }

  /** Our strength that is at the border and able to attack. */
  double gathered() {
    return near(council.army().stream().filter(unit -> !unit.isSpent()).toList(), DEPTH - 1);
  }

  double opposition() {
    return opposition;
  }

  /** Whether the sun shines on most of the border. */
  boolean isFine() {
    Weather weather = Weather.of(council.state());
    return 2 * posts.stream().filter(hex -> weather.at(hex).equals(Weather.FINE)).count()
        > posts.size();
  }

  private double near(List<Unit> units, int range) {
    WorldMap map = council.map();
    return units.stream()
        .filter(unit -> unit.isLand() && unit.hex() >= 0)
        .filter(unit -> posts.stream().anyMatch(post -> map.distance(post, unit.hex()) <= range))
        .mapToInt(Unit::strength)
        .sum();
  }
}
