package org.salient.staff.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.model.map.MapBuilder;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.Naval;
import org.salient.naval.internal.NavalModule;

/** Guards for coasts, and landings against an army. */
class CoastTest {
  private static final String EASTERN_FRONT =
      """
      a germany infantry corps 8-4 @ 11,5
      m germany militia corps 3-3 @ 5,5
      x ussr infantry army 4-3 @ 14,5
      """;
  private static final String EXPEDITION =
      """
      t ussr transport 0-6 @ Kronstadt
      u ussr transport 0-6 @ Kronstadt
      p ussr marine corps 8-3 @ Kronstadt
      q ussr marine corps 8-3 @ Kronstadt
      """;

  /** A sea with a Soviet island in the north, and Germany along its southern shore. */
  private static MapBuilder baltic() {
    return WorldMap.builder(18, 10)
        .seaArea("Baltic Sea", "0-17,1-3")
        .country("USSR", "0-17,0 13-17,4-9")
        .country("Germany", "0-12,4-9")
        .place("Kronstadt", "4,0", place -> place.city().port("major"))
        .place("Moscow", "17,8", place -> place.capital().objective())
        .place("Berlin", "6,7", place -> place.capital().objective());
  }

  private static Drill play(String side, MapBuilder map, String units) {
    return Drill.play(Drill.setUp(Drill.war(map, units), side).install(new NavalModule()));
  }

  private static MapBuilder withPort(String size) {
    return baltic().place("Kiel", "3,4", place -> place.city().port(size));
  }

  @Test
  void aPortIsGuardedInSpiteOfAWarOnLandOnlyIfTheEnemyCanShipTroops() {
    assertThat(play("axis", withPort("major"), EASTERN_FRONT).column("m")).isGreaterThan(5);
    assertThat(play("axis", withPort("major"), EASTERN_FRONT + EXPEDITION).hex("m"))
        .isEqualTo("3,4");
    assertThat(play("axis", withPort("minor"), EASTERN_FRONT + EXPEDITION).hex("m"))
        .isEqualTo("3,4");
  }

  @Test
  void aHomeBeachIsGuardedWhileTroopsWaitAcrossTheSea() {
    MapBuilder map = baltic().city("Hamburg", "3,5").place("Kiel", "12,0", place -> place.rank(5));
    String ships = "t ussr transport 0-6 @ Kronstadt";

    Drill threatened = play("axis", map, EASTERN_FRONT + EXPEDITION);

    assertThat(threatened.hex("m")).endsWith(",4");
    assertThat(threatened.distance("m", "Hamburg")).isEqualTo(1);
    assertThat(play("axis", map, EASTERN_FRONT + ships).column("m")).isGreaterThan(5);
  }

  private static String reserves(int corps) {
    StringBuilder units = new StringBuilder();
    for (int index = 0; index < corps; index++) {
      units.append("r%d germany infantry corps 8-4 @ %d,8\n".formatted(index, index));
    }
    return units.toString();
  }

  @Test
  void twoCorpsDoNotLandWhereAnArmyWouldComeForThem() {
    assertThat(play("allies", withPort("major"), EXPEDITION + reserves(1)).events(Naval.MOVE))
        .anyMatch(it -> it.get("units").asTexts().contains("t"));
    assertThat(play("allies", withPort("major"), EXPEDITION + reserves(6)).events(Naval.MOVE))
        .isEmpty();
  }

  @Test
  void anArmyLandsOnSeveralBeachesAtOnce() {
    StringBuilder army = new StringBuilder(reserves(3));
    for (int index = 0; index < 10; index++) {
      army.append("t%d ussr transport 0-6 @ Kronstadt\n".formatted(index));
      army.append("m%d ussr marine corps 8-3 @ %d,0\n".formatted(index, index));
    }
    Drill drill = play("allies", withPort("major"), army.toString());

    drill.game().skipUntil(() -> !drill.events(Naval.INVASION).isEmpty());

    List<String> beaches =
        drill.events(Naval.INVASION).stream().map(it -> it.get("hex").asText()).toList();
    assertThat(beaches).contains("3,4").hasSizeGreaterThan(1);
  }
}
