package org.salient.staff.internal.front;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;
import org.salient.staff.internal.kit.Council;

/**
 * Every front of a power's war on land, cut into stretches. A front is where our ground meets the
 * enemy's with his troops not far off, whether or not we have any there.
 */
final class Stretches {
  /** The hexes on his side of the front, and on ours, that belong to it. */
  private static final int AHEAD = 6;

  private static final int BEHIND = 12;

  /** A stretch runs for this many hexes on either hand of its middle. */
  private static final int HALF_LENGTH = 6;

  /** What a place counts for in the stakes if it is at home, and if it is still to be won. */
  private static final double AT_HOME = 1.5;

  private static final double TO_WIN = 0.5;

  private final Council council;
  private final Board board;
  private final WorldMap map;
  private final int barriers;
  private final List<Stretch> all = new ArrayList<>();
  private final List<Stretch> ofSeed = new ArrayList<>();
  private final Flood rear;

  /** The hexes within reach of some seeds by land, the nearest first. */
  private final class Flood {
    final HexNumbers hexes = new HexNumbers();
    int[] depths;
    int[] seeds;

    /** Enters the hexes that pass one test, and goes on from those that pass the other. */
    Flood(Collection<Integer> from, int reach, IntPredicate enter, IntPredicate leave) {
      from.forEach(hexes::add);
      depths = new int[2 * hexes.size() + HexGrid.DIRECTIONS];
      seeds = new int[depths.length];
      Arrays.setAll(seeds, index -> index);
      for (int at = 0; at < hexes.size() && depths[at] < reach; at++) {
        if (leave.test(hexes.hex(at))) {
          spread(at, enter);
        }
      }
      council.desk().spend(hexes.size() / 4);
    }

    private void spread(int at, IntPredicate enter) {
      if (hexes.size() + HexGrid.DIRECTIONS > depths.length) {
        depths = Arrays.copyOf(depths, 2 * depths.length);
        seeds = Arrays.copyOf(seeds, depths.length);
      }
      int hex = hexes.hex(at);
      for (int side = 0; side < HexGrid.DIRECTIONS; side++) {
        int next = map.neighbour(hex, side);
        if (next >= 0
            && hexes.find(next) < 0
            && (map.side(hex, side) & barriers) == 0
            && enter.test(next)) {
          depths[hexes.size()] = depths[at] + 1;
          seeds[hexes.size()] = seeds[at];
          hexes.add(next);
        }
      }
    }
  }

  Stretches(Council council, List<Unit> enemies) {
    this.council = council;
    board = council.board();
    map = council.map();
    barriers = map.featureMask("sea") | map.featureMask("lake");
    List<Integer> line = cut(border(enemies));
    rear = new Flood(line, BEHIND, this::isOurs, hex -> true);
    survey(rear, BEHIND, true);
    survey(new Flood(line, AHEAD, this::isHis, hex -> true), AHEAD, false);
  }

  private boolean isOurs(int hex) {
    return board.isFriendlyHex(hex, council.power());
  }

  private boolean isHis(int hex) {
    return board.isEnemyHex(hex, council.power());
  }

  /** The first hexes of ours that the enemy would come to. */
  private Set<Integer> border(List<Unit> enemies) {
    List<Integer> camps = enemies.stream().map(Unit::hex).toList();
    Flood advance = new Flood(camps, AHEAD, hex -> isOurs(hex) || isHis(hex), this::isHis);
    Set<Integer> border = new LinkedHashSet<>();
    for (int at = 0; at < advance.hexes.size(); at++) {
      if (isOurs(advance.hexes.hex(at))) {
        border.add(advance.hexes.hex(at));
      }
    }
    return border;
  }

  /** Shares the border among new stretches, and gives its hexes in the order of {@link #ofSeed}. */
  private List<Integer> cut(Set<Integer> border) {
    List<Integer> line = new ArrayList<>();
    while (!border.isEmpty()) {
      Stretch stretch = new Stretch();
      all.add(stretch);
      List<Integer> middle = List.of(border.iterator().next());
      Flood near = new Flood(middle, HALF_LENGTH, hex -> isOurs(hex) || isHis(hex), hex -> true);
      for (int at = 0; at < near.hexes.size(); at++) {
        if (border.remove(near.hexes.hex(at))) {
          stretch.widen();
          line.add(near.hexes.hex(at));
          ofSeed.add(stretch);
        }
      }
    }
    return line;
  }

  private void survey(Flood flood, int reach, boolean ours) {
    Worth worth = council.once(Worth.class, Worth::new);
    for (int at = ours ? 0 : ofSeed.size(); at < flood.hexes.size(); at++) {
      int hex = flood.hexes.hex(at);
      Stretch stretch = ofSeed.get(flood.seeds[at]);
      board.unitsAt(hex).stream().filter(Unit::isLand).forEach(unit -> enlist(stretch, unit));
      double place = worth.ofPlace(hex);
      if (place > 0) {
        double share = council.isHomeOf(council.power(), hex) ? AT_HOME : ours ? 1 : TO_WIN;
        stretch.stake(share * place * (1 - flood.depths[at] / (reach + 1.0)));
        if (ours) {
          double far = flood.depths[at] + 2.0;
          stretch.offer(map.place(hex).orElseThrow(), Math.sqrt(place) / far);
        }
      }
    }
  }

  private void enlist(Stretch stretch, Unit unit) {
    if (council.isEnemy(unit)) {
      stretch.face(unit.strength());
    } else if (board.powers().areFriends(council.power(), unit.power())) {
      stretch.enlist(unit, unit.power().equals(council.power()));
    }
  }

  List<Stretch> all() {
    return all;
  }

  /** The stretch that a hex of ours lies behind, unless it is far from all. */
  Optional<Stretch> behind(int hex) {
    int at = rear.hexes.find(hex);
    return at < 0 ? Optional.empty() : Optional.of(ofSeed.get(rear.seeds[at]));
  }

  /** The places of ours that lie behind any stretch. */
  List<Place> places() {
    return Worth.places(council).stream().filter(it -> rear.hexes.find(it.hex()) >= 0).toList();
  }
}
