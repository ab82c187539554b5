package org.salient.words;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.BadInputException;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;

/** A hex as a value in a script. */
public final class Hex {
  private static final Pattern NUMBERS = Pattern.compile("\\d{1,4}, ?\\d{1,4}");

  private final WorldMap map;
  private final int index;

  private Hex(WorldMap map, int index) {
    this.map = map;
    this.index = index;
  }

  /** The hex with this number, or null for a number below 0. */
  public static @Nullable Hex of(WorldMap map, int index) {
    return index < 0 ? null : new Hex(map, index);
  }

  /** The hex with this name, such as "196,45", or that of a place; null if the map has none. */
  public static @Nullable Hex named(WorldMap map, String name) {
    if (!NUMBERS.matcher(name).matches()) {
      return map.places().find(name).map(place -> new Hex(map, place.hex())).orElse(null);
    }
    try {
      return new Hex(map, map.locate(name));
    } catch (BadInputException notOnThisMap) {
      return null;
    }
  }

  public int index() {
    return index;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Hex hex && index == hex.index;
  }

  @Override
  public int hashCode() {
    return index;
  }

  @Override
  public String toString() {
    return map.place(index).map(Place::name).orElseGet(() -> map.grid().name(index));
  }
}
