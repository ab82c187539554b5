package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.kit.Guards;

/**
 * Once a turn, sets weak units aside for the ports and beaches that enemy transports can reach, so
 * that a war on land does not leave the coasts bare, and for occupied cities near the enemy.
 */
public final class CoastGuard {
  /** What a post is worth besides its place: a major port, a port at home, any other, a beach. */
  private static final double MAJOR_PORT = 30;

  private static final double HOME_PORT = 12;
  private static final double PORT = 6;
  private static final double BEACH = 1;

  /** The posts that are worth guarding against each enemy transport. */
  private static final int POSTS_PER_SHIP = 2;

  /** The hexes that a weaker unit may march further, for each point of strength that it saves. */
  private static final int THRIFT = 4;

  private static final int FURTHEST = 16;

  /** The enemy could walk into an empty city from so many hexes away within a turn. */
  private static final int RAID = 7;

  private final Council council;
  private final Board board;
  private final Chart chart;
  private final Coasts coasts;
  private final Map<Integer, Double> posts = new LinkedHashMap<>();
  private int mostLift;

  private CoastGuard(Council council) {
    this.council = council;
    board = council.board();
    chart = Chart.nextTurn(council);
    coasts = Coasts.of(council.state());
  }

  /** Chooses the guards, unless that has been done in this turn. */
  public static void review(Council council) {
    if (!Guards.areCurrent(council)
        && !council.board().powers().isNeutral(council.power())
        && SeaBehaviours.hasSea(council)) {
      Guards.post(council, new CoastGuard(council).choose());
    }
  }

  private Map<Unit, Integer> choose() {
    Worth worth = new Worth(council);
    council.map().seaAreas().forEach(area -> survey(area, worth));
    List<Unit> spare = new ArrayList<>(council.army());
    double share = council.get(SeaDials.COAST_GUARD) * spare.size();
    long limit = Math.min((long) Math.ceil(share), (long) POSTS_PER_SHIP * mostLift);
    spare.removeIf(
        it ->
            Worth.isHq(it)
                || it.has("motorised")
                || it.has("marine")
                || Guards.isEngaged(council, it));
    Map<Unit, Integer> guards = new LinkedHashMap<>();
    occupy(worth, spare, guards);
    List<Integer> order = new ArrayList<>(posts.keySet());
    order.sort(Comparator.comparing(posts::get, Comparator.reverseOrder()));
    int drawn = 0;
    for (int hex : order) {
      Optional<Unit> guard =
          drawn < limit && !guards.containsValue(hex) ? guardFor(hex, spare) : Optional.empty();
      if (guard.isPresent()) {
        spare.remove(guard.get());
        guards.put(guard.get(), hex);
        drawn += guard.get().hex() == hex && !hasWarOnLand(hex) ? 0 : 1;
      }
    }
    return guards;
  }

  /** Posts a guard in each city abroad that the enemy could walk into, the greatest first. */
  private void occupy(Worth worth, List<Unit> spare, Map<Unit, Integer> guards) {
    double limit = council.get(SeaDials.REAR_GUARD) * council.army().size();
    if (limit == 0) {
      return;
    }
    Troops enemies =
        new Troops(
            coasts,
            board.onMap().stream()
                .filter(it -> it.isLand() && it.hex() >= 0 && council.isEnemy(it))
                .toList());
    List<Integer> cities =
        board.map().places().stream()
            .filter(it -> it.isCity() && isOurs(it.hex()) && !isHome(it.hex()))
            .map(Place::hex)
            .filter(hex -> enemies.near(hex, RAID) > 0)
            .filter(
                hex ->
                    board.unitsAt(hex).stream()
                        .noneMatch(it -> it.isLand() && Guards.isEngaged(council, it)))
            .sorted(Comparator.comparingDouble(hex -> -worth.ofPlace(hex)))
            .toList();
    for (int city : cities) {
      spare.stream()
          .filter(it -> guards.size() < limit && coasts.within(it.hex(), city, RAID))
          .filter(it -> it.hex() == city || !cities.contains(it.hex()))
          .min(
              Comparator.comparingInt(
                  it -> 2 * board.map().distance(it.hex(), city) + it.strength()))
          .ifPresent(guard -> guards.put(guard, city));
      spare.removeAll(guards.keySet());
    }
  }

  private Optional<Unit> guardFor(int hex, List<Unit> spare) {
    return spare.stream()
        .filter(it -> it.hex() == hex || (it.move() > 0 && !holdsAGreaterPost(it, hex)))
        .filter(it -> coasts.within(it.hex(), hex, FURTHEST))
        .min(
            Comparator.comparingInt(
                it -> council.map().distance(it.hex(), hex) + THRIFT * it.strength()));
  }

  private boolean holdsAGreaterPost(Unit unit, int hex) {
    return board.map().place(unit.hex()).filter(Place::isObjective).isPresent()
        && board.unitsAt(unit.hex()).stream().filter(Unit::isLand).count() == 1
        && board.map().place(hex).filter(Place::isObjective).isEmpty();
  }

  /** The garrison of an island is no loss to any front. */
  private boolean hasWarOnLand(int hex) {
    return board.onMap().stream()
        .filter(it -> it.isLand() && it.hex() >= 0 && council.isEnemy(it))
        .anyMatch(it -> coasts.within(hex, it.hex(), Integer.MAX_VALUE));
  }

  private void survey(SeaArea area, Worth worth) {
    int lift = chart.theirs(area).lift + chart.theirReserve(area).lift;
    if (lift == 0) {
      return;
    }
    for (Place port : area.ports()) {
      if (isOurs(port.hex()) && coasts.relevance(port.hex()) == 1) {
        double kind = port.isMajorPort() ? MAJOR_PORT : isHome(port.hex()) ? HOME_PORT : PORT;
        posts.put(port.hex(), kind + worth.ofPlace(port.hex()));
        mostLift = Math.max(mostLift, lift);
      }
    }
    List<Integer> beaches =
        IntStream.of(area.coast())
            .filter(hex -> isOurs(hex) && isHome(hex))
            .filter(hex -> board.map().place(hex).filter(Place::isPort).isEmpty())
            .boxed()
            .sorted(Comparator.comparingDouble(hex -> -gateway(hex, worth)))
            .toList();
    if (!beaches.isEmpty()) {
      double wanted = council.get(SeaDials.BEACH_GUARD) * invaders(area, beaches.get(0));
      beaches.stream()
          .limit((long) Math.ceil(wanted))
          .forEach(hex -> posts.putIfAbsent(hex, BEACH));
      mostLift = Math.max(mostLift, lift);
    }
  }

  /** The worth of the places that a beach lies next to. */
  private double gateway(int hex, Worth worth) {
    return worth.ofPlace(hex) + coasts.neighbours(hex).mapToDouble(worth::ofPlace).sum();
  }

  /** The enemy's land units that are afloat in a sea, or wait on its far shore. */
  private long invaders(SeaArea area, int beach) {
    return board.onMap().stream()
        .filter(it -> it.isLand() && council.isEnemy(it))
        .filter(
            it ->
                it.hex() < 0
                    ? it.location()
                        .carrier()
                        .map(board::unit)
                        .flatMap(chart::areaOf)
                        .equals(Optional.of(area))
                    : !coasts.within(it.hex(), beach, Integer.MAX_VALUE)
                        && area.ports().stream()
                            .anyMatch(port -> coasts.within(it.hex(), port.hex(), 3)))
        .count();
  }

  private boolean isOurs(int hex) {
    return board.controller(hex).equals(Optional.of(council.power()));
  }

  private boolean isHome(int hex) {
    return council.isHomeOf(council.power(), hex);
  }
}
