package org.salient.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.salient.api.Derived;
import org.salient.api.Editor;
import org.salient.api.State;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;

/** The major powers of one state: their sides and seats, who fights whom and who cooperates. */
public final class Powers {
  private static final Derived<Powers> KEY = Derived.of("powers", Powers::new);

  private final Data document;
  private final List<String> sides;
  private final Map<String, Power> byId = new LinkedHashMap<>();
  private final List<Power> all;
  private final @Nullable String[] seats;
  private final boolean[][] war;
  private final int[] enemyCount;
  private final boolean[][] friends;
  private final boolean[][] cooperation;
  private List<Power> inPlay = List.of();
  private Map<String, List<Power>> inPlayBySide = Map.of();

  private Powers(State state) {
    document = state.content().get("powers");
    sides = List.copyOf(document.get("sides").asMap().keySet());
    if (sides.size() != 2) {
      throw document.get("sides").error("A war needs exactly two sides.");
    }
    document
        .get("powers")
        .asMap()
        .forEach((id, facts) -> byId.put(id, new Power(id, byId.size(), facts, sides)));
    all = List.copyOf(byId.values());
    seats = new String[all.size()];
    war = new boolean[all.size()][all.size()];
    enemyCount = new int[all.size()];
    friends = new boolean[all.size()][all.size()];
    cooperation = new boolean[all.size()][all.size()];
    Tables.follow(state, Tables.SEAT, (id, before, seat) -> seatChanged(get(id), seat));
    Tables.follow(state, Tables.WAR, (pair, before, after) -> warChanged(pair, after));
    Tables.follow(
        state, Tables.COOPERATION, (pair, before, after) -> relate(cooperation, pair, after));
  }

  public static Powers of(State state) {
    return state.get(KEY);
  }

  private void seatChanged(Power changed, Data seat) {
    seats[changed.index()] = seat.isNull() ? null : seat.asText();
    inPlay = all.stream().filter(power -> seats[power.index()] != null).toList();
    inPlayBySide =
        inPlay.stream()
            .collect(Collectors.groupingBy(Power::side, Collectors.toUnmodifiableList()));
  }

  private void warChanged(String pair, Data cell) {
    relate(war, pair, cell);
    all.forEach(power -> enemyCount[power.index()] = enemies(power).size());
    for (Power one : all) {
      for (Power other : all) {
        friends[one.index()][other.index()] =
            one.side().equals(other.side()) && !isNeutral(one) && !isNeutral(other);
      }
    }
  }

  private void relate(boolean[][] relation, String pair, Data cell) {
    int slash = pair.indexOf('/');
    int one = get(pair.substring(0, slash)).index();
    int other = get(pair.substring(slash + 1)).index();
    relation[one][other] = !cell.isNull();
    relation[other][one] = !cell.isNull();
  }

  /** Every power that the content defines, in play or not. */
  public List<Power> all() {
    return all;
  }

  /** The powers that have a seat. */
  public List<Power> inPlay() {
    return inPlay;
  }

  /** The powers of one side that have a seat. */
  public List<Power> inPlay(String side) {
    return inPlayBySide.getOrDefault(side, List.of());
  }

  /** The powers that a seat plays, which is usually one. */
  public List<Power> playedBy(String seat) {
    return all.stream().filter(power -> seat.equals(seats[power.index()])).toList();
  }

  public Optional<Power> find(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /**
   * The power with this id.
   *
   * @throws BadInputException if there is none
   */
  public Power get(String id) {
    Power power = byId.get(id);
    if (power == null) {
      throw BadInputException.unknown("power", id, byId.keySet());
    }
    return power;
  }

  /** The seat that decides for a power, which must be in play. */
  public String seat(Power power) {
    String seat = seats[power.index()];
    if (seat == null) {
      throw new IllegalStateException(power.name() + " is not in play");
    }
    return seat;
  }

  /** The ids of the two sides. */
  public List<String> sides() {
    return sides;
  }

  /** The other side. */
  public String opponent(String side) {
    return sides.get(side.equals(sides.get(0)) ? 1 : 0);
  }

  /** A side's name, such as "Axis". */
  public String sideName(String side) {
    return document.get("sides").get(side).get("name").asText(side);
  }

  /** A side's colour, as "#rrggbb". */
  public String sideColour(String side) {
    return document.get("sides").get(side).get("colour").asText("#999999");
  }

  /** The colour of a unit's counter: its country's if that has one, or else its power's. */
  public String colour(Unit unit) {
    return document.get("colours").get(unit.country()).asText(unit.power().colour());
  }

  public boolean atWar(Power one, Power other) {
    return atWar(one.index(), other.index());
  }

  boolean atWar(int one, int other) {
    return war[one][other];
  }

  /** The powers that one is at war with. */
  public List<Power> enemies(Power power) {
    return all.stream().filter(other -> atWar(power, other)).toList();
  }

  /** Whether a power is at war with no other power. */
  public boolean isNeutral(Power power) {
    return enemyCount[power.index()] == 0;
  }

  /** Whether two powers may use each other's hexes: the same, or on one side and both at war. */
  public boolean areFriends(Power one, Power other) {
    return areFriends(one.index(), other.index());
  }

  boolean areFriends(int one, int other) {
    return one == other || friends[one][other];
  }

  /** Whether two powers' own units work together. A neutral cooperates with no other power. */
  public boolean cooperate(Power one, Power other) {
    return one.index() == other.index()
        || (cooperation[one.index()][other.index()] && areFriends(one, other));
  }

  /**
   * Whether two units may stack, attack together and share an HQ. A minor country's units work only
   * with each other and with those of the power that commands them. A faction keeps to itself.
   */
  public boolean cooperate(Unit one, Unit other) {
    if (!one.faction().equals(other.faction())) {
      return false;
    }
    boolean oneMinor = one.isMinor();
    boolean otherMinor = other.isMinor();
    if (!oneMinor && !otherMinor) {
      return cooperate(one.power(), other.power());
    }
    return one.power().equals(other.power())
        && (oneMinor != otherMinor || one.country().equals(other.country()));
  }

  /** Brings a power into play under a seat, or with null takes it out. */
  public static void setSeat(Editor editor, Power power, @Nullable String seat) {
    editor.set(Tables.SEAT, power.id(), seat);
  }

  /** Starts or ends a war between two powers. It is for the caller to tell the players. */
  public static void setWar(Editor editor, Power one, Power other, boolean atWar) {
    editor.set(Tables.WAR, pair(one, other), atWar ? true : null);
  }

  /** Lets two powers cooperate whenever neither is neutral, or ends that. */
  public static void setCooperation(Editor editor, Power one, Power other, boolean cooperate) {
    editor.set(Tables.COOPERATION, pair(one, other), cooperate ? true : null);
  }

  private static String pair(Power one, Power other) {
    return one.id().compareTo(other.id()) < 0 ? one + "/" + other : other + "/" + one;
  }
}
