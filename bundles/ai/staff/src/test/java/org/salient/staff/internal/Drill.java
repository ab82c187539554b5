package org.salient.staff.internal;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.salient.api.Event;
import org.salient.api.data.Data;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Unit;
import org.salient.model.land.Land;
import org.salient.model.land.Supply;
import org.salient.model.map.MapBuilder;
import org.salient.model.map.WorldMap;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestWar;

/** A small position in which the staff plays one side's first impulse. */
record Drill(TestGame game) {

  /** 20 by 7 clear hexes: Germany up to column 7, then the USSR, and a railway along row 3. */
  static MapBuilder plain() {
    return WorldMap.builder(20, 7)
        .country("Germany", "0-7,0-6")
        .country("USSR", "8-19,0-6")
        .place("Berlin", "0,3", place -> place.capital().objective())
        .place("Moscow", "19,3", place -> place.capital().objective())
        .city("Posen", "6,3")
        .rail("0,3 19,3");
  }

  /** A war with units written as "id power type size factors @ hex", one on each line. */
  static TestWar war(MapBuilder map, String units) {
    TestWar war = TestWar.on(map.build());
    for (String line : units.strip().lines().toList()) {
      String[] halves = line.strip().split(" @ ", -1);
      String[] words = halves[0].split(" ", 2);
      war.unit(words[0], words[1], halves[1]);
    }
    return war;
  }

  /** So many like units, two to each of some hexes. */
  static String units(int count, String id, String kind, String hexes) {
    String[] places = hexes.split(" ", -1);
    return IntStream.range(0, count)
        .mapToObj(it -> "%s%d %s @ %s\n".formatted(id, it, kind, places[it / 2]))
        .collect(Collectors.joining());
  }

  static TestSetup setUp(TestWar war, String side) {
    return war.set("initiative", Data.map("first", side))
        .setUp(new LandModule())
        .install(new GeneralAi(new GeneralStaff()))
        .ai(side, "staff");
  }

  static Drill play(TestSetup setUp) {
    return new Drill(setUp.start().skipTo(Decisions.ACTION));
  }

  /** Plays a side with a doctrine of the test's choosing. */
  static Drill play(String doctrine, String side, MapBuilder map, String units) {
    TestWar war = war(map, units).set("initiative", Data.map("first", side));
    return play(war.setUp(new LandModule()).install(Cabinet.with(doctrine)).ai(side, "staff"));
  }

  static Drill germany(MapBuilder map, String units) {
    return play(setUp(war(map, units), "axis"));
  }

  static Drill ussr(MapBuilder map, String units) {
    return play(setUp(war(map, units), "allies"));
  }

  private Unit unit(String id) {
    return Board.of(game.state()).unit(id);
  }

  String hex(String id) {
    return Board.of(game.state()).map().grid().name(unit(id).hex());
  }

  int column(String id) {
    return Board.of(game.state()).map().grid().column(unit(id).hex());
  }

  int distance(String id, String hex) {
    WorldMap map = Board.of(game.state()).map();
    return map.distance(unit(id).hex(), map.locate(hex));
  }

  boolean isSupplied(String id) {
    return Supply.of(game.state()).isSupplied(unit(id));
  }

  boolean isSpent(String id) {
    return unit(id).isSpent();
  }

  boolean isOnMap(String id) {
    return unit(id).isOnMap();
  }

  /** The hexes that were attacked, in order. */
  List<String> attacked() {
    return game.events(Land.COMBAT).stream().map(event -> event.get("hex").asText()).toList();
  }

  /** The units that took part in any attack. */
  List<String> attackers() {
    return game.events(Land.COMBAT).stream()
        .flatMap(it -> it.get("units").asTexts().stream())
        .toList();
  }

  List<Event> events(String type) {
    return game.events(type);
  }
}
