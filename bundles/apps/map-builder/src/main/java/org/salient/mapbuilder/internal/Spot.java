package org.salient.mapbuilder.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.model.map.Area;
import org.salient.model.map.Catalogue;
import org.salient.model.map.Country;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Named;
import org.salient.model.map.Passage;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;

/**
 * What a person names on the command line: a hex, a place, or something larger.
 *
 * @param hex the hex that stands for it: a country's capital, the middle of a sea, a canal's key
 * @param named what has the name, or nothing for a bare hex
 */
record Spot(String name, int hex, @Nullable Named named) {

  /** A place comes before a sea area, a country, a region or a passage of the same name. */
  static Spot find(WorldMap map, String typed) {
    if (typed.contains(",") && typed.chars().noneMatch(Character::isLetter)) {
      int hex = map.locate(typed);
      return new Spot(map.describe(hex), hex, map.place(hex).orElse(null));
    }
    List<Catalogue<? extends Named>> catalogues =
        List.of(map.places(), map.seaAreas(), map.countries(), map.regions(), map.passages());
    for (Catalogue<? extends Named> catalogue : catalogues) {
      Optional<? extends Named> found = catalogue.find(typed);
      if (found.isPresent()) {
        return new Spot(found.get().name(), hexOf(found.get()), found.get());
      }
    }
    List<String> near = new ArrayList<>();
    catalogues.forEach(catalogue -> catalogue.search(typed, 2).forEach(it -> near.add(it.id())));
    String hint =
        near.isEmpty()
            ? " Give a name, or a hex as column,row."
            : " Did you mean '" + String.join("' or '", near.stream().distinct().toList()) + "'?";
    throw new BadInputException("Unknown place '" + typed + "'." + hint);
  }

  private static int hexOf(Named named) {
    int hex = HexGrid.NONE;
    if (named instanceof Place place) {
      hex = place.hex();
    } else if (named instanceof Country country && country.capital().isPresent()) {
      hex = country.capital().get().hex();
    } else if (named instanceof Area area) {
      hex = area.labelHex();
    } else if (named instanceof Passage passage && passage.keyHexes().length > 0) {
      hex = passage.keyHexes()[0];
    }
    if (hex == HexGrid.NONE) {
      throw new BadInputException(named.name() + " has no hex on the map.");
    }
    return hex;
  }

  /** A hex as JSON gives it: its column and its row. */
  static Data json(WorldMap map, int hex) {
    return Data.list(map.grid().column(hex), map.grid().row(hex));
  }

  static List<String> ids(Stream<? extends Named> things) {
    return things.map(Named::id).toList();
  }
}
