package org.salient.model.map;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Content;
import org.salient.api.data.Data;

/**
 * An immutable map, safe to share between threads and games. Every question about a hex is an array
 * look-up.
 *
 * <p>Terrain, hexside features and weather zones are ids that the map's data defines. Each also has
 * a dense index, so that a rule can turn its table into an array once and keep strings out of its
 * loops. Indexes depend on the modules in use: never save one.
 */
@ProviderType
public interface WorldMap {
  /** The hexside feature of two hexes that a railway joins. */
  String RAIL = "rail";

  /**
   * The map in the documents under {@code map/}, with the changes that other modules lay over them.
   * It is read once and cached by the content.
   *
   * @throws BadInputException if a document is faulty
   */
  static WorldMap read(Content content) {
    return content.read(MapReader.READER);
  }

  /** Starts a map of clear hexes that does not wrap. */
  static MapBuilder builder(int columns, int rows) {
    return builder(new HexGrid(columns, rows, false));
  }

  /** Starts a map of clear hexes. */
  static MapBuilder builder(HexGrid grid) {
    return new MapBuilder(grid);
  }

  /** The geometry. */
  HexGrid grid();

  /** The number of hexes. */
  int size();

  /** The next hex in a direction from 0 to 5, or {@link HexGrid#NONE}. */
  int neighbour(int hex, int direction);

  /** The number of steps between two hexes, the short way round. */
  int distance(int from, int to);

  /**
   * The hex that a file or a player means by {@code "column,row"} or by the name of a place.
   *
   * @throws BadInputException if there is none, with a message that suggests the nearest
   */
  int locate(String hexOrPlace);

  /** As {@link #locate(String)} for a value from a file, whose line an error then names. */
  int locate(Data hexOrPlace);

  /** A hex in words for players: "Minsk", "196,45 near Minsk", or "10,120" far from anywhere. */
  String describe(int hex);

  /** The ids of all terrain. */
  List<String> terrains();

  /** The id of a hex's terrain. */
  String terrain(int hex);

  /** The position of a hex's terrain in {@link #terrains()}. */
  int terrainIndex(int hex);

  /** Whether a hex is neither sea nor lake. */
  boolean isLand(int hex);

  /** The ids of all hexside features. Feature number {@code n} is bit {@code n} of a side. */
  List<String> features();

  /** The bit of a feature in {@link #side}, or 0 if this map has no such feature. */
  int featureMask(String feature);

  /**
   * The features on one side of a hex, as bits. Both hexes see the same, except that a one-sided
   * feature (a fort) shows only from the hex that it protects. Between two land hexes {@code sea}
   * and {@code lake} mean that only water lies on the side, and {@code strait} that a ferry crosses
   * it; a side has at most one of the three.
   */
  int side(int hex, int direction);

  /** Whether one side of a hex has a feature. */
  default boolean hasFeature(int hex, int direction, String feature) {
    return (side(hex, direction) & featureMask(feature)) != 0;
  }

  /** Whether a railway crosses one side of a hex. */
  boolean hasRail(int hex, int direction);

  /** Whether a railway crosses any side of a hex. */
  boolean hasRail(int hex);

  /** The ids of all weather zones. */
  List<String> weatherZones();

  /** The id of a hex's weather zone. */
  String weatherZone(int hex);

  /** The position of a hex's zone in {@link #weatherZones()}. */
  int weatherZoneIndex(int hex);

  /** All countries and possessions. */
  Catalogue<Country> countries();

  /** The country of a hex in 1939. Water has none. */
  Optional<Country> country(int hex);

  /** The position of a hex's country in {@link #countries()}, or -1. */
  int countryIndex(int hex);

  /** All regions. */
  Catalogue<Region> regions();

  /** All places. */
  Catalogue<Place> places();

  /** The place in a hex. */
  Optional<Place> place(int hex);

  /** Whether a hex holds a city. */
  boolean isCity(int hex);

  /** The places that count towards victory. */
  List<Place> objectives();

  /** All sea areas. */
  Catalogue<SeaArea> seaAreas();

  /** The one area of a sea hex, all those that a coastal hex touches, and none for the rest. */
  List<SeaArea> seaAreas(int hex);

  /** All straits and canals that can be closed to ships. */
  Catalogue<Passage> passages();

  /** The passages between two neighbouring areas, of which a ship needs one; none if open water. */
  List<Passage> passages(SeaArea from, SeaArea to);

  /**
   * The passage that a ship needs between a port and an area that it touches, as from Colón to the
   * Gulf of Panama; none if the port lies on that area's own shore.
   */
  Optional<Passage> passage(int portHex, SeaArea area);

  /** The names of rivers, ranges and the like. */
  List<Label> labels();
}
