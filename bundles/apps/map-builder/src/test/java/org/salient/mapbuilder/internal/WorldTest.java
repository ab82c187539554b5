package org.salient.mapbuilder.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.host.Documents;
import org.salient.mapbuilder.internal.generator.Tables;
import org.salient.model.map.Country;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;
import org.salient.storage.ContentFiles;

/** The committed map, against what any atlas of 1939 shows. */
class WorldTest {
  private static final WorldMap MAP = committed();

  private static WorldMap committed() {
    Documents files = ContentFiles.onClassPath(WorldTest.class.getClassLoader());
    Map<String, Data> documents = new HashMap<>();
    files.names().stream()
        .filter(name -> name.startsWith("map/"))
        .forEach(name -> documents.put(name, files.get(name)));
    return WorldMap.read(Content.of(documents));
  }

  @Test
  void wasBuiltFromTodaysTables() {
    Content tables = Tables.read(null);
    List<Data> rows =
        tables.names("places/").stream().flatMap(n -> tables.get(n).asList().stream()).toList();

    assertThat(MAP.places()).hasSameSizeAs(rows);
    for (Data row : rows) {
      Place place = MAP.places().named(row.get("id").asText(Names.fold(row.get("name").asText())));
      assertThat(MAP.country(place.hex())).contains(MAP.countries().named(row.get("country")));
      assertThat(List.of(place.factories(), place.resources(), place.oil()))
          .as(place.name())
          .containsExactly(
              row.get("factories").asInt(0),
              row.get("resources").asInt(0),
              row.get("oil").asInt(0));
    }
    assertThat(MAP.seaAreas()).hasSize(tables.get("sea-areas").size());
  }

  @Test
  void everyBaseAndEveryTerritoryHasAHex() {
    Content tables = Tables.read(null);

    assertThat(tables.get("bases").asList())
        .allSatisfy(base -> assertThat(MAP.places().find(base.get("name").asText())).isPresent());
    assertThat(tables.get("borders").get("territories").asMap().keySet())
        .allSatisfy(name -> assertThat(MAP.countries().named(name).size()).isPositive());
  }

  @Test
  void allLandHasACountryAndEverySovereignACapital() {
    assertThat(IntStream.range(0, MAP.size()).filter(h -> MAP.isLand(h) && MAP.countryIndex(h) < 0))
        .isEmpty();
    assertThat(MAP.countries())
        .filteredOn(country -> country.owner().equals(country.id()) && country.capital().isEmpty())
        .extracting(Country::id)
        .containsExactly("antarctica");
  }

  @ParameterizedTest
  @CsvSource({
    "Lille,france",
    "Strasbourg,france",
    "Saarbrücken,germany",
    "Bratislava,slovakia",
    "Gdansk,danzig",
    "Gdynia,poland",
    "Lviv,poland",
    "Vilnius,poland",
    "Wroclaw,germany",
    "Vyborg,finland",
    "Chișinău,romania",
    "Volgograd,ussr",
    "Rijeka,italy",
    "Shenyang,manchukuo"
  })
  void aCityLiesInItsCountryOf1939WhateverItIsCalledNow(String city, String country) {
    assertThat(MAP.country(MAP.locate(city)).map(Country::id)).contains(country);
  }

  @ParameterizedTest
  @CsvSource({
    "London,Calais",
    "Belfast,Glasgow",
    "Palermo,Rome",
    "Malta,Palermo",
    "Copenhagen,Odense",
    "Odense,Kiel",
    "Copenhagen,Malmö",
    "Colombo,Madras",
    "Palembang,Kuala Lumpur",
    "Singapore,Johore",
    "Batavia,Palembang",
    "Toyohara,Vladivostok",
    "Hainan,Canton",
    "Fukuoka,Tokyo",
    "Sapporo,Tokyo",
    "Samar,Manila",
    "Cagliari,Ajaccio",
    "Wellington,Dunedin"
  })
  void noArmyWalksOffAnIsland(String island, String beyond) {
    assertThat(Routes.byLand(MAP, MAP.locate(island), MAP.locate(beyond))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Gibraltar,Tangier",
    "Istanbul,Ankara",
    "Gallipoli,Izmir",
    "Kerch,Taman",
    "Assab,Aden",
    "Helsinki,Tallinn",
    "Sharjah,Bandar Abbas"
  })
  void theWayRoundANarrowSeaIsLong(String shore, String facing) {
    int from = MAP.locate(shore);
    int to = MAP.locate(facing);

    assertThat(Routes.byLand(MAP, from, to)).hasSizeGreaterThan(MAP.distance(from, to) + 8);
  }

  @ParameterizedTest
  @CsvSource({
    "Lisbon,Vladivostok", "Cape Town,Kuala Lumpur", "Anchorage,Punta Arenas", "Aalborg,Reggio",
    "Anadyr,Murmansk", "Kalamata,Athens", "Messina,Palermo", "Plymouth,Inverness"
  })
  void aLandMassIsInOnePiece(String from, String to) {
    assertThat(Routes.byLand(MAP, MAP.locate(from), MAP.locate(to))).isNotEmpty();
  }

  @Test
  void theOnlyWayIntoTheCrimeaIsPerekop() {
    assertThat(Routes.byLand(MAP, MAP.locate("Melitopol"), MAP.locate("Kerch")))
        .contains(MAP.locate("Perekop"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Paris",
        "Madrid",
        "Palermo",
        "Moscow",
        "Baku",
        "Murmansk",
        "Archangel",
        "Vladivostok",
        "Narvik",
        "Copenhagen",
        "Baghdad",
        "Sevastopol",
        "Shanghai"
      })
  void aTrainRunsFromBerlin(String to) {
    assertThat(Routes.byRail(MAP, MAP.locate("Berlin"), MAP.locate(to))).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Peking,Lhasa",
    "Peking,Urumchi",
    "Dar es Salaam,Lusaka",
    "Riyadh,Dhahran",
    "London,Paris",
    "Bangkok,Rangoon",
    "Darwin,Alice Springs",
    "Tripoli,Alexandria"
  })
  void noTrainRunsWhereNoneDidIn1939(String from, String to) {
    assertThat(Routes.byRail(MAP, MAP.locate(from), MAP.locate(to))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"Kiev,Konotop", "Stalingrad,Uralsk", "Cologne,Essen", "Warsaw,Białystok"})
  void aRiverLiesBetweenACityAndTheFarBank(String city, String farBank) {
    int river = MAP.featureMask("river");
    List<Integer> way = Routes.byLand(MAP, MAP.locate(city), MAP.locate(farBank));

    assertThat(IntStream.range(1, way.size()))
        .anyMatch(
            i ->
                (MAP.side(way.get(i), MAP.grid().direction(way.get(i), way.get(i - 1))) & river)
                    != 0);
  }

  @Test
  void everyMineWellAndFactoryHasAWayOut() {
    List<Place> outlets = MAP.places().stream().filter(Place::isPort).toList();

    assertThat(MAP.places())
        .filteredOn(place -> place.resources() + place.oil() + place.factories() > 0)
        .filteredOn(place -> !place.isPort())
        .allMatch(place -> MAP.hasRail(place.hex()))
        .allMatch(
            place ->
                outlets.stream()
                    .filter(port -> MAP.hasRail(port.hex()))
                    .sorted(Comparator.comparingInt(p -> MAP.distance(p.hex(), place.hex())))
                    .anyMatch(port -> !Routes.byRail(MAP, place.hex(), port.hex()).isEmpty()));
  }

  @Test
  void aCongoResourceReachesLiverpoolOnFourConvoys() {
    assertThat(Routes.byRail(MAP, MAP.locate("Elisabethville"), MAP.locate("Luanda"))).isNotEmpty();
    assertThat(Routes.bySea(MAP, MAP.locate("Luanda"), MAP.locate("Liverpool")))
        .extracting(SeaArea::name)
        .containsExactly("Gulf of Guinea", "Cape Verde Basin", "Cape St Vincent", "Bay of Biscay");
  }

  @ParameterizedTest
  @CsvSource({
    "india,2,0",
    "australia,1,0",
    "canada,3,0",
    "south-africa,1,0",
    "sweden,3,0",
    "hungary,1,0",
    "turkey,1,0",
    "ussr,5,2",
    "usa,2,2",
    "romania,0,3",
    "netherlands-east-indies,0,4",
    "venezuela,0,2",
    "persia,0,1",
    "iraq,0,1"
  })
  void aTraderHasWhatItSendsAbroadIn1939(String country, int resources, int oil) {
    assertThat(total(country, Place::resources)).isGreaterThanOrEqualTo(resources);
    assertThat(total(country, Place::oil)).isGreaterThanOrEqualTo(oil);
  }

  @Test
  void shipsReachEverySeaButTheCaspian() {
    int london = MAP.locate("London");

    assertThat(MAP.seaAreas())
        .filteredOn(area -> Routes.bySea(MAP, london, area.labelHex()).isEmpty())
        .extracting(SeaArea::id)
        .containsExactly("caspian-sea");
  }

  @ParameterizedTest
  @CsvSource({
    "Colón,panama-canal",
    "Panama City,panama-canal",
    "Port Said,suez-canal",
    "Suez,suez-canal",
    "Kiel,kiel-canal",
    "Gibraltar,strait-of-gibraltar",
    "Istanbul,turkish-straits"
  })
  void aPortOnAPassageSendsShipsBothWays(String port, String passage) {
    assertThat(MAP.seaAreas(MAP.locate(port))).containsAll(MAP.passages().named(passage).ends());
  }

  @Test
  void noPortIsACanalOfItsOwn() {
    assertThat(MAP.places())
        .filteredOn(Place::isPort)
        .allMatch(
            port -> {
              List<SeaArea> areas = MAP.seaAreas(port.hex());
              return areas.stream()
                  .anyMatch(
                      home ->
                          areas.stream()
                              .allMatch(a -> a.equals(home) || home.neighbours().contains(a)));
            });
    assertThat(MAP.seaAreas(MAP.locate("Hamburg")))
        .extracting(SeaArea::id)
        .containsOnly("north-sea");
  }

  @ParameterizedTest
  @CsvSource({
    "eastern-poland,Brest-Litovsk,Lublin", "eastern-poland,Lwów,Warsaw",
    "bessarabia,Kishinev,Iași", "finnish-borderlands,Viipuri,Helsinki",
    "transylvania,Cluj,Brașov", "south-dobruja,Silistra,Constanța",
    "vichy-france,Marseille,Bordeaux", "occupied-china,Shanghai,Chungking",
    "italian-east-africa,Asmara,Djibouti", "great-britain,Glasgow,Belfast"
  })
  void aRegionEndsBetweenTwoPlaces(String region, String inside, String outside) {
    assertThat(MAP.regions().named(region).hexes())
        .contains(MAP.locate(inside))
        .doesNotContain(MAP.locate(outside));
  }

  @ParameterizedTest
  @CsvSource({
    "Moscow,arctic",
    "Berlin,north-temperate",
    "Tobruk,mediterranean",
    "Rangoon,north-monsoon",
    "Guadalcanal,south-monsoon",
    "Sydney,south-temperate"
  })
  void hasSixWeatherZones(String place, String zone) {
    assertThat(MAP.weatherZone(MAP.locate(place))).isEqualTo(zone);
  }

  @ParameterizedTest
  @CsvSource({"japan,Nagoya", "norway,Trondheim", "usa,Kansas City", "germany,Erfurt"})
  void aCountryIsLabelledInItsHeart(String country, String heart) {
    int label = MAP.countries().named(country).labelHex();

    assertThat(MAP.distance(label, MAP.locate(heart))).isLessThan(7);
  }

  @Test
  void thePacificWraps() {
    assertThat(MAP.distance(MAP.locate("Midway"), MAP.locate("Pearl Harbor"))).isLessThan(25);
    assertThat(Routes.bySea(MAP, MAP.locate("Tokyo"), MAP.locate("San Francisco")))
        .hasSizeBetween(4, 6);
  }

  private static int total(String country, ToIntFunction<Place> amount) {
    Country land = MAP.countries().named(country);
    return MAP.places().stream().filter(place -> land.contains(place.hex())).mapToInt(amount).sum();
  }
}
