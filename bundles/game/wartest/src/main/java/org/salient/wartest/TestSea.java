package org.salient.wartest;

import org.salient.model.map.MapBuilder;
import org.salient.model.map.WorldMap;

/**
 * A small ocean for tests of the war at sea, with Japan against the USA from May 1942.
 *
 * <p>Four sea areas lie in a row, in rows 1 and 2: West, Middle, East and, beyond the Narrows, the
 * Gulf. Japan holds the north coast of the West, with Tokyo, and the USA that of the East and the
 * Gulf, with Frisco, Sitka (which freezes), Gate (the key to the Narrows) and Bayou. To the south
 * lie Japan's Truk on the Middle, the USA's Midway on the East, and neutral Lima on the Gulf.
 */
public final class TestSea {
  private TestSea() {}

  /** The map, to draw on. */
  public static MapBuilder ocean() {
    return WorldMap.builder(24, 4)
        .seaArea("West", "0-5,1-2")
        .seaArea("Middle", "6-11,1-2", area -> area.neighbour("West").neighbour("East"))
        .seaArea("East", "12-17,1-2")
        .seaArea("Gulf", "19-23,1-2")
        .country("Japan", "0-4,0")
        .country("USA", "13-23,0")
        .country("Carolines", "8-9,3", country -> country.owner("Japan"))
        .country("Hawaii", "14-15,3", country -> country.owner("USA"))
        .country("Peru", "21-22,3")
        .place("Tokyo", "1,0", place -> place.capital().port("major").factories(2, 0))
        .place("Frisco", "14,0", place -> place.capital().port("major").factories(2, 0))
        .place("Sitka", "16,0", place -> place.port("minor").iced())
        .place("Gate", "18,0", place -> place.rank(3))
        .place("Bayou", "21,0", place -> place.port("major"))
        .place("Truk", "8,3", place -> place.port("minor").objective())
        .place("Midway", "14,3", place -> place.port("minor").objective())
        .place("Lima", "21,3", place -> place.port("minor"))
        .passage("Narrows", "East", "Gulf", passage -> passage.key("Gate"));
  }

  /** The war on that map, with no units yet. */
  public static TestWar war() {
    return TestWar.on(ocean().build()).powers("japan", "usa").set("start", "1942-05");
  }
}
