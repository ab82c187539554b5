package org.salient.model.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MapBuilderTest {
  private final MapBuilder builder =
      WorldMap.builder(6, 4)
          .draw("~~~~~~", "..ff..", ".m....", "~~~~~~")
          .country("Germany", "0-2,0-3")
          .country("Poland", "3-5,0-3")
          .place("Berlin", "0,1", p -> p.capital().port("minor").factories(2, 1))
          .place("Łódź", "5,2", p -> p.city().port("major").aliases(List.of("Litzmannstadt")))
          .seaArea("Baltic Sea", "0-5,0")
          .seaArea("Black Sea", "0-5,3");

  @Test
  void drawsTerrainAndLeavesWaterOutOfCountries() {
    WorldMap map = builder.build();

    assertThat(map.terrain(map.locate("2,1"))).isEqualTo("forest");
    assertThat(map.isLand(map.locate("2,0"))).isFalse();
    assertThat(map.country(map.locate("2,0"))).isEmpty();
    assertThat(map.countries().named("germany").size()).isEqualTo(6);
    assertThat(map.countries().named("germany").capital()).contains(map.places().named("berlin"));
  }

  @Test
  void aFortShowsOnlyFromTheHexThatItProtects() {
    WorldMap map = builder.side("fort", "2,1", "2,2").side("river", "2,1", "2,2").build();

    assertThat(map.side(map.locate("2,1"), 3))
        .isEqualTo(map.featureMask("fort") | map.featureMask("river"));
    assertThat(map.side(map.locate("2,2"), 0)).isEqualTo(map.featureMask("river"));
  }

  @Test
  void aStraitReplacesTheSeaOnItsSide() {
    WorldMap map = builder.side("sea", "2,1", "2,2").side("strait", "2,2", "2,1").build();

    assertThat(map.side(map.locate("2,1"), 3)).isEqualTo(map.featureMask("strait"));
  }

  @Test
  void aRailwayKeepsToItsRow() {
    WorldMap map = builder.rail("0,1 5,1").build();

    assertThat(IntStream.range(0, map.size()).filter(map::hasRail).toArray())
        .isEqualTo(map.grid().parseAll("0-5,1"));
  }

  @Test
  void findsPlacesHoweverTheyAreTyped() {
    Catalogue<Place> places = builder.build().places();

    assertThat(List.of("lodz", "LÓDŹ", " Łódź ", "litzmann stadt"))
        .allSatisfy(name -> assertThat(places.named(name).id()).isEqualTo("lodz"));
    assertThat(places.search("ber", 5)).extracting(Place::id).containsExactly("berlin");
    assertThatThrownBy(() -> places.named("Belrin")).hasMessageContaining("Did you mean 'berlin'?");
  }

  @Test
  void aPortOnACanalUsesBothEndsButNeedsTheCanalForTheFarOne() {
    WorldMap map = builder.passage("Cut", "baltic-sea", "black-sea", p -> p.key("Berlin")).build();
    SeaArea baltic = map.seaAreas().named("Baltic Sea");
    SeaArea black = map.seaAreas().named("Black Sea");
    int berlin = map.locate("Berlin");

    assertThat(map.seaAreas(berlin)).containsExactly(baltic, black);
    assertThat(map.passage(berlin, baltic)).isEmpty();
    assertThat(map.passage(berlin, black)).contains(map.passages().named("cut"));
    assertThat(black.neighbours()).containsExactly(baltic);
    assertThat(map.passages(black, baltic)).hasSize(1);
  }

  @Test
  void describesAHexByTheNearestPlace() {
    WorldMap map = builder.build();

    assertThat(map.describe(map.locate("1,1"))).isEqualTo("1,1 near Berlin");
  }

  @Test
  void refusesWhatDoesNotFit() {
    assertThatThrownBy(() -> builder.city("Spandau", "0,1")).hasMessageContaining("holds Berlin");
    assertThatThrownBy(() -> builder.side("river", "0,1", "3,1")).hasMessageContaining("adjacent");
    assertThatThrownBy(() -> builder.city("Atlantis", "1,0").build())
        .hasMessageContaining("Atlantis lies in water");
  }
}
