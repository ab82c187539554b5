package org.salient.staff.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.air.internal.AirModule;
import org.salient.model.air.Air;
import org.salient.model.map.MapBuilder;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;
import org.salient.naval.internal.NavalModule;

class AirTest {
  private static final String STUKA = "germany bomber air-to-air=2 tactical=4 range=6";

  private static Drill germany(MapBuilder map, String units) {
    return Drill.play(Drill.setUp(Drill.war(map, units), "axis").install(new AirModule()));
  }

  private static List<String> raided(Drill drill) {
    return drill.events(Air.MISSION).stream().map(event -> event.get("hex").asText("sea")).toList();
  }

  @Test
  void itBombsTheHexThatItAttacksAndNotOneInTheRear() {
    Drill drill =
        germany(
            Drill.plain(),
            """
            a germany armour corps 9-6 @ 7,3
            b germany infantry corps 6-4 @ 7,3
            stuka %s @ Posen
            front ussr infantry army 4-3 @ 8,3
            rear ussr infantry army 6-3 @ 12,3
            """
                .formatted(STUKA));

    assertThat(raided(drill)).containsExactly("8,3");
    assertThat(drill.attacked()).containsExactly("8,3");
  }

  @Test
  void aLoneBomberStaysAwayFromAStrongFighter() {
    Drill drill =
        germany(
            Drill.plain().city("Minsk", "11,3"),
            """
            a germany infantry corps 6-4 @ 7,3
            stuka %s @ Posen
            front ussr infantry army 4-3 @ 8,3
            guard ussr fighter air-to-air=8 range=8 @ Minsk
            """
                .formatted(STUKA));

    assertThat(raided(drill)).isEmpty();
  }

  @Test
  void heavyBombersGoForFactories() {
    Drill drill =
        germany(
            Drill.plain().place("Tula", "16,3", place -> place.city().factories(3, 0)),
            """
            heavy germany heavy-bomber air-to-air=3 strategic=9 tactical=1 range=14 @ Posen
            rear ussr infantry army 4-3 @ 14,1
            """);

    assertThat(raided(drill)).containsExactly("16,3");
  }

  @Test
  void aFighterFarBehindTheFrontComesUpButNotTooNear() {
    Drill drill =
        germany(
            Drill.plain(),
            """
            a germany infantry corps 4-3 @ 7,3
            fighter germany fighter air-to-air=6 range=6 @ Berlin
            front ussr infantry army 9-3 @ 8,3
            """);

    assertThat(drill.distance("fighter", "8,3")).isBetween(2, 3);
  }

  @Test
  void paratroopsWaitForTheirAircraftAndSeizeAnEmptyObjective() {
    Drill drill =
        germany(
            Drill.plain()
                .place("Kiev", "9,1", place -> place.city().objective())
                .terrain("lake", "8,0-2"),
            """
            a germany garrison corps 4-0 @ 7,1
            paras germany paratroop corps 12-2 @ Posen
            ju52 germany transport-plane air-to-air=1 range=8 @ Posen
            far ussr infantry army 4-3 @ Moscow
            """);

    assertThat(drill.events(Air.PARADROP))
        .singleElement()
        .extracting(it -> it.get("hex").asText())
        .isEqualTo("9,1");
  }

  @Test
  void navalBombersStrikeAFleetInPort() {
    MapBuilder map =
        WorldMap.builder(12, 6)
            .country("Germany", "0-5,0-3")
            .country("USSR", "6-11,0-3")
            .seaArea("Baltic Sea", "0-11,4-5")
            .place("Berlin", "3,2", place -> place.capital().objective())
            .place("Riga", "8,3", place -> place.capital().port(Place.MINOR_PORT));
    String units =
        """
        torpedo germany naval-bomber air-to-air=2 air-to-sea=4 range=7 @ Berlin
        a germany infantry corps 4-3 @ Berlin
        one ussr battleship 6-4 @ Riga
        two ussr battleship 6-4 @ Riga
        """;

    Drill drill =
        Drill.play(
            Drill.setUp(Drill.war(map, units), "axis").install(new AirModule(), new NavalModule()));

    assertThat(raided(drill)).containsExactly("8,3");
  }
}
