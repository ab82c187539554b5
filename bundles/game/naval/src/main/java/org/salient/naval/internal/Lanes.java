package org.salient.naval.internal;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Predicate;
import org.salient.api.Derived;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Location;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.map.Passage;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Ships;

/** Which waters are open to a power's ships and to its supply. */
final class Lanes implements Board.Observer {
  private static final Derived<Lanes> KEY = Derived.of("naval.lanes", Lanes::new);

  private final Sea sea;
  private final BitSet keyHexes = new BitSet();
  private final Map<Navigation.Lane, List<Integer>> ports = new HashMap<>();

  /** By power, and then by the two areas. A row is null until it is asked for. */
  private final Map<Power, int[][]> distances = new HashMap<>();

  private Lanes(State state) {
    sea = Sea.of(state);
    sea.map.passages().forEach(it -> Arrays.stream(it.keyHexes()).forEach(keyHexes::set));
    sea.board.observe(this);
  }

  static Lanes of(State state) {
    return state.get(KEY);
  }

  @Override
  public void unitChanged(Unit unit, Location from) {
    if (from.box() >= 0 || unit.location().box() >= 0) {
      ports.clear();
    }
  }

  @Override
  public void controlChanged(int hex) {
    if (keyHexes.get(hex)) {
      politicsChanged();
    } else if (sea.map.place(hex).filter(Place::isPort).isPresent()) {
      ports.clear();
    }
  }

  @Override
  public void politicsChanged() {
    ports.clear();
    distances.clear();
  }

  @Override
  public void weatherChanged() {
    ports.clear();
  }

  private boolean isOpen(Power power, Passage passage) {
    int[] keys = passage.keyHexes();
    int friendly = 0;
    int hostile = 0;
    for (int hex : keys) {
      friendly += sea.board.isFriendlyHex(hex, power) ? 1 : 0;
      hostile += sea.board.isEnemyHex(hex, power) ? 1 : 0;
    }
    if (sea.tables.privatePassages.contains(passage.id())) {
      return friendly == keys.length;
    }
    return passage.closedOnlyByAll() ? hostile < keys.length : hostile == 0;
  }

  boolean isOpen(Power power, SeaArea from, SeaArea to) {
    List<Passage> passages = sea.map.passages(from, to);
    return passages.isEmpty() || passages.stream().anyMatch(it -> isOpen(power, it));
  }

  boolean isFrozen(int port) {
    return sea.map.place(port).filter(Place::isIced).isPresent() && sea.climate(port).ice();
  }

  /** Whether ships can pass between a port and an area that it touches. */
  boolean connects(Power power, int port, SeaArea area) {
    return !isFrozen(port) && sea.map.passage(port, area).map(it -> isOpen(power, it)).orElse(true);
  }

  List<SeaArea> approaches(Power power, int port) {
    return sea.map.seaAreas(port).stream().filter(area -> connects(power, port, area)).toList();
  }

  int distance(Power power, SeaArea from, SeaArea to) {
    int[][] rows = distances.computeIfAbsent(power, key -> new int[sea.map.seaAreas().size()][]);
    if (rows[from.index()] == null) {
      rows[from.index()] = spread(power, from, any -> true);
    }
    return rows[from.index()][to.index()];
  }

  /** The steps to each area through those that pass a test, or -1. */
  private int[] spread(Power power, SeaArea from, Predicate<SeaArea> passable) {
    int[] steps = new int[sea.map.seaAreas().size()];
    Arrays.fill(steps, -1);
    steps[from.index()] = 0;
    Queue<SeaArea> queue = new ArrayDeque<>(List.of(from));
    while (!queue.isEmpty()) {
      SeaArea area = queue.remove();
      for (SeaArea next : area.neighbours()) {
        if (steps[next.index()] < 0 && isOpen(power, area, next) && passable.test(next)) {
          steps[next.index()] = steps[area.index()] + 1;
          queue.add(next);
        }
      }
    }
    return steps;
  }

  boolean isEnemyHeld(Power power, SeaArea area) {
    boolean enemy = false;
    for (Unit unit : sea.board.unitsAt(area)) {
      if (sea.powers.atWar(power, unit.power())) {
        enemy |= Ships.isCombatant(unit) || Sea.isNavalBomber(unit);
      } else if (sea.powers.areFriends(power, unit.power())
          && ((Ships.isShip(unit) && !unit.has(Ships.SUBMARINE)) || Sea.isNavalBomber(unit))) {
        return false;
      }
    }
    return enemy;
  }

  boolean carriesSupply(Power power, SeaArea area) {
    return sea.state.query(
        Navigation.CARRIES_SUPPLY, new Navigation.Lane(power, area), !isEnemyHeld(power, area));
  }

  /** The friendly ports that supply reaches from an area. Connected areas share one list. */
  List<Integer> supplyPorts(Power power, SeaArea from) {
    Navigation.Lane lane = new Navigation.Lane(power, from);
    List<Integer> known = ports.get(lane);
    if (known != null) {
      return known;
    } else if (!carriesSupply(power, from)) {
      ports.put(lane, List.of());
      return List.of();
    }
    int[] steps = spread(power, from, area -> carriesSupply(power, area));
    List<SeaArea> open = sea.map.seaAreas().stream().filter(it -> steps[it.index()] >= 0).toList();
    BitSet found = new BitSet();
    for (SeaArea area : open) {
      for (Place port : area.ports()) {
        if (sea.board.isFriendlyHex(port.hex(), power) && connects(power, port.hex(), area)) {
          found.set(port.hex());
        }
      }
    }
    List<Integer> hexes = List.copyOf(found.stream().boxed().toList());
    open.forEach(area -> ports.put(new Navigation.Lane(power, area), hexes));
    return hexes;
  }
}
