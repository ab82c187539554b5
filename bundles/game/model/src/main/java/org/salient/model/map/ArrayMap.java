package org.salient.model.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;

/** The map as arrays indexed by hex. */
final class ArrayMap implements WorldMap {
  /** How far away a place can be and still tell a player where a hex is. */
  private static final int NEAR = 4;

  private final HexGrid grid;
  private final List<String> terrains;
  private final byte[] terrain;
  private final boolean[] land;
  private final List<String> weatherZones;
  private final byte[] weather;
  private final List<String> features;
  private final int[] sides;
  private final Catalogue<Place> places;
  private final @Nullable Place[] placeOf;

  /** Filled on demand. Threads that race make equal ones. */
  private final @Nullable String[] descriptions;

  private final List<Place> objectives;
  private final Lands lands;
  private final Seas seas;
  private final List<Label> labels;

  ArrayMap(MapBuilder drawn) {
    grid = drawn.grid;
    terrains = drawn.terrain.ids();
    terrain = drawn.terrain.values();
    land = land(terrains, terrain, drawn.waters);
    weatherZones = drawn.weather.ids();
    weather = drawn.weather.values();
    features = drawn.sides.ids();
    sides = drawn.sides.bits(land);
    descriptions = new String[grid.size()];
    placeOf = new Place[grid.size()];
    List<Place> settled = new ArrayList<>();
    for (PlaceDraft draft : drawn.places.values()) {
      if (!land[draft.hex]) {
        throw draft.error(draft.name + " lies in water, at " + grid.name(draft.hex));
      }
      Place place = MapPlace.of(draft);
      placeOf[draft.hex] = place;
      settled.add(place);
    }
    places = new NameIndex<>("place", settled);
    objectives = settled.stream().filter(Place::isObjective).toList();
    labels = List.copyOf(drawn.labels);
    lands = new Lands(drawn, land, places);
    seas = new Seas(drawn, land, places, this::locate, this::weatherZone);
  }

  private static boolean[] land(List<String> terrains, byte[] terrain, List<String> waters) {
    boolean[] dry = new boolean[terrains.size()];
    for (int index = 0; index < dry.length; index++) {
      dry[index] = !waters.contains(terrains.get(index));
    }
    boolean[] land = new boolean[terrain.length];
    for (int hex = 0; hex < land.length; hex++) {
      land[hex] = dry[terrain[hex]];
    }
    return land;
  }

  @Override
  public HexGrid grid() {
    return grid;
  }

  @Override
  public int size() {
    return land.length;
  }

  @Override
  public int neighbour(int hex, int direction) {
    return grid.neighbour(hex, direction);
  }

  @Override
  public int distance(int from, int to) {
    return grid.distance(from, to);
  }

  @Override
  public int locate(String hexOrPlace) {
    return locate(Data.of(hexOrPlace));
  }

  @Override
  public int locate(Data hexOrPlace) {
    String text = hexOrPlace.asText();
    if (!Words.isHexList(text)) {
      return places.named(hexOrPlace).hex();
    }
    try {
      return grid.parse(text);
    } catch (IllegalArgumentException fault) {
      throw hexOrPlace.error(String.valueOf(fault.getMessage()));
    }
  }

  @Override
  public String describe(int hex) {
    String description = descriptions[hex];
    if (description == null) {
      description = describeAfresh(hex);
      descriptions[hex] = description;
    }
    return description;
  }

  private String describeAfresh(int hex) {
    Place here = placeOf[hex];
    if (here != null) {
      return here.name();
    }
    return Arrays.stream(grid.within(hex, NEAR))
        .mapToObj(this::place)
        .flatMap(Optional::stream)
        .min(
            Comparator.<Place>comparingInt(place -> distance(hex, place.hex()))
                .thenComparingInt(Place::rank))
        .map(place -> grid.name(hex) + " near " + place.name())
        .orElseGet(() -> grid.name(hex));
  }

  @Override
  public List<String> terrains() {
    return terrains;
  }

  @Override
  public String terrain(int hex) {
    return terrains.get(terrain[hex]);
  }

  @Override
  public int terrainIndex(int hex) {
    return terrain[hex];
  }

  @Override
  public boolean isLand(int hex) {
    return land[hex];
  }

  @Override
  public List<String> features() {
    return features;
  }

  @Override
  public int featureMask(String feature) {
    int index = features.indexOf(feature);
    return index < 0 ? 0 : 1 << index;
  }

  @Override
  public int side(int hex, int direction) {
    return sides[hex * HexGrid.DIRECTIONS + direction];
  }

  @Override
  public boolean hasRail(int hex, int direction) {
    return (side(hex, direction) & Sides.RAIL) != 0;
  }

  @Override
  public boolean hasRail(int hex) {
    for (int direction = 0; direction < HexGrid.DIRECTIONS; direction++) {
      if (hasRail(hex, direction)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public List<String> weatherZones() {
    return weatherZones;
  }

  @Override
  public String weatherZone(int hex) {
    return weatherZones.get(weather[hex]);
  }

  @Override
  public int weatherZoneIndex(int hex) {
    return weather[hex];
  }

  @Override
  public Catalogue<Country> countries() {
    return lands.countries;
  }

  @Override
  public Optional<Country> country(int hex) {
    int index = countryIndex(hex);
    return index < 0 ? Optional.empty() : Optional.of(lands.countries.get(index));
  }

  @Override
  public int countryIndex(int hex) {
    return lands.countryIndex[hex];
  }

  @Override
  public Catalogue<Region> regions() {
    return lands.regions;
  }

  @Override
  public Catalogue<Place> places() {
    return places;
  }

  @Override
  public Optional<Place> place(int hex) {
    return Optional.ofNullable(placeOf[hex]);
  }

  @Override
  public boolean isCity(int hex) {
    Place place = placeOf[hex];
    return place != null && place.isCity();
  }

  @Override
  public List<Place> objectives() {
    return objectives;
  }

  @Override
  public Catalogue<SeaArea> seaAreas() {
    return seas.areas;
  }

  @Override
  public List<SeaArea> seaAreas(int hex) {
    return seas.at(hex);
  }

  @Override
  public Catalogue<Passage> passages() {
    return seas.passages;
  }

  @Override
  public List<Passage> passages(SeaArea from, SeaArea to) {
    return seas.between(from, to);
  }

  @Override
  public Optional<Passage> passage(int portHex, SeaArea area) {
    return seas.between(portHex, area);
  }

  @Override
  public List<Label> labels() {
    return labels;
  }
}
