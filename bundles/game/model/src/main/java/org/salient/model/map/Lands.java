package org.salient.model.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The finished countries and regions of a map. */
final class Lands {
  final Catalogue<Country> countries;
  final Catalogue<Region> regions;
  final int[] countryIndex;

  Lands(MapBuilder drawn, boolean[] land, Catalogue<Place> places) {
    List<CountryDraft> drafts = List.copyOf(drawn.countries.values());
    IdentityHashMap<CountryDraft, Integer> indexes = new IdentityHashMap<>();
    BitSet[] hexes = new BitSet[drafts.size()];
    for (int index = 0; index < drafts.size(); index++) {
      indexes.put(drafts.get(index), index);
      hexes[index] = new BitSet();
    }
    countryIndex = new int[land.length];
    Arrays.fill(countryIndex, -1);
    for (int hex = 0; hex < land.length; hex++) {
      if (land[hex] && drawn.countryOf[hex] != null) {
        countryIndex[hex] = indexes.getOrDefault(drawn.countryOf[hex], -1);
        hexes[countryIndex[hex]].set(hex);
      }
    }
    @Nullable Place[] capitals = capitals(drawn, places, drafts);
    Map<Integer, List<Place>> settled =
        places.stream().collect(Collectors.groupingBy(place -> countryIndex[place.hex()]));
    List<Country> finished = new ArrayList<>();
    for (int index = 0; index < drafts.size(); index++) {
      finished.add(
          new MapCountry(
              drafts.get(index),
              drawn.grid,
              hexes[index],
              index,
              capitals[index],
              settled.getOrDefault(index, List.of())));
    }
    countries = new NameIndex<>("country", finished);
    for (CountryDraft draft : drafts) {
      draft.mention(draft.owner).asId("country", drawn.countries.keySet());
    }
    List<Region> overlays = new ArrayList<>();
    for (RegionDraft draft : drawn.regions.values()) {
      BitSet members = new BitSet();
      draft.hexes.stream().filter(hex -> land[hex]).forEach(members::set);
      draft.countries.forEach(
          country -> members.or(hexes[countries.named(draft.mention(country)).index()]));
      overlays.add(new MapRegion(draft, drawn.grid, members));
    }
    regions = new NameIndex<>("region", overlays);
  }

  private @Nullable Place[] capitals(
      MapBuilder drawn, Catalogue<Place> places, List<CountryDraft> drafts) {
    @Nullable Place[] capitals = new Place[drafts.size()];
    for (PlaceDraft draft : drawn.places.values()) {
      if (!draft.capital) {
        continue;
      }
      Place place = places.named(draft.id);
      int index = countryIndex[place.hex()];
      if (index < 0) {
        throw draft.error("the capital " + place + " lies in no country");
      }
      if (capitals[index] != null) {
        throw draft.error(
            drafts.get(index).name + " has two capitals: " + capitals[index] + " and " + place);
      }
      capitals[index] = place;
    }
    return capitals;
  }

  private static final class MapRegion extends HexArea implements Region {
    MapRegion(RegionDraft draft, HexGrid grid, BitSet hexes) {
      super(draft, grid, hexes);
    }
  }

  private static final class MapCountry extends HexArea implements Country {
    private final int index;
    private final String owner;
    private final String status;
    private final @Nullable Place capital;
    private final List<Place> places;

    MapCountry(
        CountryDraft draft,
        HexGrid grid,
        BitSet hexes,
        int index,
        @Nullable Place capital,
        List<Place> places) {
      super(draft, grid, hexes);
      this.index = index;
      this.owner = draft.owner;
      this.status = draft.status;
      this.capital = capital;
      this.places = List.copyOf(places);
    }

    @Override
    public int index() {
      return index;
    }

    @Override
    public String owner() {
      return owner;
    }

    @Override
    public String status() {
      return status;
    }

    @Override
    public Optional<Place> capital() {
      return Optional.ofNullable(capital);
    }

    @Override
    public List<Place> places() {
      return places;
    }
  }
}
