package org.salient.model;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;
import org.salient.model.map.HexGrid;
import org.salient.model.map.SeaArea;

/** Where a unit is: in a hex, in a sea area's box, aboard another unit, or in a pool. Immutable. */
public final class Location {
  /** The units that can be built. */
  public static final Location FORCE_POOL = pool("force");

  /** The units that are called out when their country goes to war with a major power. */
  public static final Location RESERVE = pool("reserve");

  /** The units that have left the game for good. */
  public static final Location SCRAPPED = pool("scrapped");

  /** The name of the pool of units that are {@linkplain #arriving on their way}. */
  private static final String ARRIVING = "arriving";

  /** Where a unit is once it no longer exists. */
  static final Location NOWHERE = pool("nowhere");

  private enum Kind {
    HEX,
    SEA,
    ABOARD,
    POOL
  }

  private final Kind kind;
  private final String name;
  private final int number;

  private Location(Kind kind, String name, int number) {
    this.kind = kind;
    this.name = name;
    this.number = number;
  }

  /** A hex of the map. */
  public static Location at(int hex) {
    if (hex < 0) {
      throw new IllegalArgumentException("There is no hex " + hex);
    }
    return new Location(Kind.HEX, "", hex);
  }

  /** One box of a sea area. */
  public static Location atSea(SeaArea area, int box) {
    return new Location(Kind.SEA, area.id(), box);
  }

  /** Carried by another unit. */
  public static Location aboard(Unit carrier) {
    return new Location(Kind.ABOARD, carrier.id(), 0);
  }

  /** A pool off the map. A module may name its own. */
  public static Location pool(String name) {
    if (name.contains(":")) {
      throw new IllegalArgumentException("A pool's name has no colon: " + name);
    }
    return new Location(Kind.POOL, name, 0);
  }

  /** Due as a reinforcement in a turn, counted from 1. */
  public static Location arriving(int turn) {
    return new Location(Kind.POOL, ARRIVING, turn);
  }

  /** The hex, or {@link HexGrid#NONE}. */
  public int hex() {
    return kind == Kind.HEX ? number : HexGrid.NONE;
  }

  /** The id of the sea area. */
  public Optional<String> seaArea() {
    return nameIf(Kind.SEA);
  }

  /** The sea box, or -1. */
  public int box() {
    return kind == Kind.SEA ? number : -1;
  }

  /** The id of the carrying unit. */
  public Optional<String> carrier() {
    return nameIf(Kind.ABOARD);
  }

  /** The name of the pool. */
  public Optional<String> pool() {
    return nameIf(Kind.POOL);
  }

  /** The turn in which a reinforcement is due, or 0. */
  public int arrivalTurn() {
    return kind == Kind.POOL ? number : 0;
  }

  /** Whether this is anywhere but in a pool. */
  public boolean isOnMap() {
    return kind != Kind.POOL;
  }

  private Optional<String> nameIf(Kind wanted) {
    return kind == wanted ? Optional.of(name) : Optional.empty();
  }

  /** The text that a cell holds, such as "196,45", "sea:north-sea:2" or "pool:force". */
  String write(HexGrid grid) {
    return kind == Kind.HEX ? grid.name(number) : toString();
  }

  static Location read(Data cell, HexGrid grid) {
    if (cell.isNull()) {
      return NOWHERE;
    }
    String text = cell.asText();
    int colon = text.indexOf(':');
    if (colon < 0) {
      return at(grid.parse(text));
    }
    Kind kind = Kind.valueOf(text.substring(0, colon).toUpperCase(Locale.ROOT));
    int last = kind == Kind.ABOARD ? colon : text.lastIndexOf(':');
    return last == colon
        ? new Location(kind, text.substring(colon + 1), 0)
        : new Location(
            kind, text.substring(colon + 1, last), Integer.parseInt(text.substring(last + 1)));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Location that
        && kind == that.kind
        && number == that.number
        && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode() * 31 + number;
  }

  @Override
  public String toString() {
    return switch (kind) {
      case HEX -> "hex:" + number;
      case SEA -> "sea:" + name + ":" + number;
      case ABOARD -> "aboard:" + name;
      case POOL -> "pool:" + name + (number == 0 ? "" : ":" + number);
    };
  }
}
