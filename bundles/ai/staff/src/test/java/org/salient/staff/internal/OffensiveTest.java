package org.salient.staff.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.staff.internal.Drill.plain;

import org.junit.jupiter.api.Test;
import org.salient.air.internal.AirModule;
import org.salient.api.data.Data;
import org.salient.baseline.internal.GreedyAi;
import org.salient.land.internal.LandModule;
import org.salient.model.air.Air;
import org.salient.model.land.Land;
import org.salient.model.map.MapBuilder;
import org.salient.naval.internal.NavalModule;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestWar;

/** How the staff conducts a doctrine's offensive, and makes use of surprise. */
class OffensiveTest {
  private static final String FOCUSED = "{offensives: {USSR: 20}, dials: {focus: 0.4}}";
  private static final String PAIR =
      """
      a germany infantry corps 8-4 @ 7,3
      b germany infantry corps 8-4 @ 7,3
      """;

  private static TestSetup setUp(String doctrine, TestWar war) {
    return war.set("initiative", Data.map("first", "axis"))
        .setUp(new LandModule(), new AirModule(), new NavalModule())
        .install(Cabinet.with(doctrine))
        .ai("axis", "staff");
  }

  @Test
  void itStrikesTowardsTheGreatObjectiveAndNotAtAWeakerFlank() {
    MapBuilder map = plain().place("Kiev", "10,1", place -> place.city().objective());
    String units = PAIR + "x ussr infantry army 4-3 @ 8,2\ny ussr infantry army 3-3 @ 8,6";

    assertThat(Drill.play(FOCUSED, "axis", map, units).attacked()).containsExactly("8,2");
    assertThat(Drill.play("offensives: {USSR: 20}", "axis", map, units).attacked())
        .containsExactly("8,6");
  }

  @Test
  void itTakesTheGroundThatItFoughtForThoughItsSupplyEndsThere() {
    MapBuilder map = plain().country("Germany", "8-10,0-6").terrain("lake", "10,0-2 10,4-6");
    String units = PAIR.replace("8-4 @ 7,3", "8-0 @ 10,3") + "x ussr infantry army 1-3 @ 11,3";

    assertThat(Drill.play(FOCUSED, "axis", map, units).events(Land.ADVANCE)).hasSize(1);
    assertThat(Drill.play("{}", "axis", map, units).events(Land.ADVANCE)).isEmpty();
  }

  @Test
  void itDoesNotForceTheIssueInSnow() {
    String units = PAIR + "x ussr infantry army 4-3 @ 8,3";
    String doctrine = "{offensives: {USSR: 30}, dials: {patience: %d}}";

    assertThat(inSnow(doctrine.formatted(0), units).attacked()).isNotEmpty();
    assertThat(inSnow(doctrine.formatted(5), units).attacked()).isEmpty();
  }

  private static Drill inSnow(String doctrine, String units) {
    return Drill.play(setUp(doctrine, Drill.war(plain(), units).set("weather", "snow")));
  }

  @Test
  void itJoinsAnAttackThatAnAllyHasDeclared() {
    String units = PAIR + "i italy infantry corps 5-0 @ 7,2\nx ussr infantry army 5-3 @ 8,3";
    TestWar war = Drill.war(plain(), units).powers("germany", "italy", "ussr");

    assertThat(Drill.play(setUp(FOCUSED, war)).attackers()).containsExactly("a", "b", "i");
  }

  @Test
  void itMarchesOnAPortThatTheDoctrineNames() {
    MapBuilder map =
        plain().terrain("sea", "9-10,0").place("Memel", "9,1", place -> place.port("minor"));
    String units = "a germany infantry corps 8-4 @ 7,3\nx ussr garrison army 1-0 @ Moscow";

    assertThat(Drill.play("objectives: {Memel: 9}", "axis", map, units).hex("a")).isEqualTo("9,1");
    assertThat(Drill.play("{}", "axis", map, units).hex("a")).isNotEqualTo("9,1");
  }

  @Test
  void aGarrisonJoinsAnAttackFromItsOwnHex() {
    Drill drill =
        Drill.germany(
            plain().place("Warsaw", "7,3", place -> place.city().objective()),
            """
            a germany infantry corps 8-4 @ Warsaw
            b germany infantry corps 8-4 @ 5,6
            x ussr infantry army 4-3 @ 8,3""");

    assertThat(drill.attackers()).containsExactlyInAnyOrder("a", "b");
    assertThat(drill.events(Land.MOVE)).hasSize(1);
  }

  @Test
  void bombersLeaveAQuietFrontForTheMainEffort() {
    MapBuilder map = plain().place("Kiev", "10,0", place -> place.city().objective());
    String units =
        """
        a germany garrison corps 2-0 @ 7,0
        b germany garrison corps 2-0 @ 7,5
        stuka germany bomber air-to-air=2 tactical=1 range=4 @ 5,6
        w ussr infantry army 9-3 @ 8,0
        x ussr infantry army 9-3 @ 8,5
        y ussr infantry army 9-3 @ 8,6
        z ussr infantry army 9-3 @ 9,6""";

    Drill drill = Drill.play(setUp(FOCUSED, Drill.war(map, units).set("weather", "storm")));

    assertThat(drill.distance("stuka", "8,0")).isLessThanOrEqualTo(3);
  }

  @Test
  void itFliesMoreSupportThanAColumnNeedsIfTheDefenderCanAnswer() {
    String units =
        PAIR
            + """
            s germany bomber air-to-air=2 tactical=4 range=6 @ Posen
            t germany bomber air-to-air=2 tactical=4 range=6 @ Posen
            x ussr infantry army 5-3 @ 8,3
            """;
    String reply = "il2 ussr bomber air-to-air=2 tactical=1 range=12 @ Moscow";

    assertThat(supportFlown(units)).isEqualTo(1);
    assertThat(supportFlown(units + reply)).isEqualTo(2);
  }

  private static long supportFlown(String units) {
    String doctrine = "{weights: {ground-strike: 0}, dials: {air-reserve: 0.1, good-odds: 100}}";
    return Drill.play(setUp(doctrine, Drill.war(plain(), units))).events(Air.MISSION).stream()
        .mapToLong(event -> event.get("units").asList().size())
        .sum();
  }

  @Test
  void noAllyCanSupportSurprisedTroops() {
    String units =
        PAIR
            + """
            x ussr infantry army 4-3 country=Estonia @ 8,5
            ship ussr battleship 8-6 bombard=9 box=4 @ Baltic Sea
            il2 ussr bomber air-to-air=2 tactical=4 range=12 @ Moscow""";
    MapBuilder coast = plain().country("Estonia", "8,5").seaArea("Baltic Sea", "0-19,6");
    TestWar war =
        Drill.war(coast, units)
            .set("control", Data.map("ussr", Data.map("aligned", Data.list("Estonia"))))
            .set("surprise", Data.map("estonia", "germany"))
            .set("turns", 1);

    TestGame game = setUp("{}", war).install(new GreedyAi()).ai("allies", "greedy").start();

    assertThat(game.events(Land.COMBAT).get(0).get("defence").asInt()).isEqualTo(4);
  }
}
