package org.salient.staff.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.land.internal.LandModule;
import org.salient.model.Decisions;
import org.salient.model.Impulse;
import org.salient.model.map.MapBuilder;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.Naval;
import org.salient.naval.internal.NavalModule;
import org.salient.politics.internal.PoliticsModule;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

/** Where an army is sent overseas, in what strength, and who stays behind. */
class ExpeditionTest {
  /** A Soviet island in the north, a German island in the sea, and a continent to the south. */
  private static MapBuilder strait() {
    return WorldMap.builder(50, 44)
        .seaArea("Strait", "0-49,1 0-49,3-4 0-9,2 11-49,2")
        .country("USSR", "0-49,0")
        .country("Rugen", "10,2", country -> country.owner("Germany"))
        .country("Germany", "0-49,5-43")
        .place("Kronstadt", "4,0", place -> place.capital().port("major").objective())
        .place("Kiel", "4,5", place -> place.city().port("major").objective())
        .place("Berlin", "40,40", place -> place.capital().objective());
  }

  /** So many marines on the island's coast, each with a ship. */
  private static String marines(int corps) {
    return IntStream.range(0, corps)
        .mapToObj(
            it ->
                "t%d ussr transport 0-6 @ Kronstadt\nm%d ussr marine corps 6-3 @ %d,0\n"
                    .formatted(it, it, 5 + it))
        .collect(Collectors.joining());
  }

  private static Drill play(String doctrine, TestWar war) {
    return Drill.play(
        war.set("initiative", Data.map("first", "allies"))
            .setUp(new LandModule(), new NavalModule())
            .install(Cabinet.with(doctrine))
            .ai("allies", "staff"));
  }

  private static List<String> beaches(Drill drill) {
    drill.game().skipUntil(() -> drill.game().state().turn() > 1);
    return drill.events(Naval.INVASION).stream().map(it -> it.get("hex").asText()).toList();
  }

  @Test
  void aFortressIsBesiegedByEnoughTroopsOrNotAtAll() {
    String fortress = "x germany garrison corps 9-1 @ Kiel\n";

    assertThat(beaches(play("{}", Drill.war(strait(), fortress + marines(2))))).isEmpty();
    assertThat(beaches(play("{}", Drill.war(strait(), fortress + marines(5)))))
        .hasSizeGreaterThan(1)
        .doesNotContain("4,5");
  }

  @Test
  void anIslandComesBeforeAContinentThatIsASideshow() {
    MapBuilder map = strait().place("Sassnitz", "10,2", place -> place.port("minor").objective());
    String plain = "objectives: {Kiel: 2}\n";
    String sideshow = plain + "dials: {sideshow: 0.3}\n";

    assertThat(beaches(play(plain, Drill.war(map, marines(2))))).containsExactly("4,5");
    assertThat(beaches(play(sideshow, Drill.war(map, marines(2))))).containsExactly("10,2");
    assertThat(beaches(play(sideshow + "offensives: {Germany: 8}", Drill.war(map, marines(2)))))
        .containsExactly("4,5");
  }

  @Test
  void infantryFollowsIntoABeachheadThatHasNoPort() {
    Drill drill =
        play(
            "dials: {invasions: 0}",
            Drill.war(
                    strait(),
                    """
                    x germany garrison corps 9-1 @ Kiel
                    a ussr infantry corps 6-3 @ 6,5
                    b ussr infantry corps 6-3 @ 8,0
                    t ussr transport 0-6 @ Kronstadt
                    """)
                .set("control", Data.map("ussr", Data.map("hexes", List.of("6,5")))));

    drill.game().skipUntil(() -> drill.game().state().turn() > 1);

    assertThat(drill.events(Naval.UNLOAD)).hasSize(1);
    assertThat(drill.distance("b", "Kiel")).isLessThanOrEqualTo(3);
  }

  @Test
  void anArmyIsTakenOffACoastThatTheDoctrineGivesUp() {
    String units =
        """
        x germany infantry corps 9-3 @ 8,7
        g ussr garrison corps 6-1 @ Kronstadt
        y germany transport 0-6 @ Kiel
        a ussr infantry corps 6-3 @ 9,5
        t ussr transport 0-6 @ Kronstadt
        """;
    for (String given : List.of("", "Germany")) {
      TestWar war =
          Drill.war(strait(), units)
              .set("control", Data.map("ussr", Data.map("hexes", List.of("9,5"))));
      Drill drill = play("dials: {invasions: 0}\nevacuates: [" + given + "]", war);

      assertThat(drill.events(Naval.EMBARK)).hasSize(given.isEmpty() ? 0 : 1);
    }
  }

  @Test
  void theOnlyGuardOfABaseAbroadIsNotShippedToTheFront() {
    MapBuilder map = strait().place("Sassnitz", "10,2", place -> place.port("minor").objective());
    TestWar war =
        Drill.war(
                map,
                """
                x germany garrison corps 9-1 @ Kiel
                a ussr infantry corps 6-3 @ 6,5
                g ussr infantry corps 3-3 @ Sassnitz
                t ussr transport 0-6 @ Kronstadt
                """)
            .set("control", Data.map("ussr", Data.map("hexes", List.of("6,5", "10,2"))));
    Drill drill = play("dials: {invasions: 0}", war);
    drill.game().skipUntil(() -> drill.game().state().turn() > 1);

    assertThat(drill.hex("g")).isEqualTo("10,2");
  }

  @Test
  void troopsStayInAPlaceThatTheDoctrineGuardsAgainstANeighbourAtPeace() {
    for (String guards : List.of("", "{target: italy, odds: 1, focus: Alexandria}")) {
      TestGame game =
          Cabinet.war()
              .set("control", Data.map("commonwealth", Data.map("aligned", List.of("Egypt"))))
              .unit("i", "italy infantry corps 9-3", "Tobruk")
              .unit("c", "commonwealth infantry corps 5-3", "Alexandria")
              .unit("t", "commonwealth transport 0-6", "Alexandria")
              .setUp(new LandModule(), new NavalModule(), new PoliticsModule())
              .install(Cabinet.with("politics: {guards: [" + guards + "]}"))
              .start();
      Cabinet.upTo(game, "commonwealth", Decisions.ACTION).answer(Answer.one(Impulse.NAVAL));

      assertThat(Cabinet.answer(game, "commonwealth", Naval.MOVE).isDone())
          .isEqualTo(!guards.isEmpty());
    }
  }

  @Test
  void aWeakUnitIsSetAsideForAnOccupiedCityThatTheEnemyCouldWalkInto() {
    TestWar war =
        Drill.war(
                strait()
                    .city("Hanover", "20,20")
                    .place("Essen", "24,12", place -> place.city().objective()),
                """
                x germany infantry corps 2-3 @ 14,20
                a ussr infantry corps 9-3 @ 22,15
                m ussr militia corps 2-3 @ 21,18
                t ussr transport 0-6 @ Kronstadt
                """)
            .set(
                "control", Data.map("ussr", Data.map("hexes", List.of("20,20", "22,15", "21,18"))));

    assertThat(play("dials: {rear-guard: 0.5}", war).hex("m")).isEqualTo("20,20");
  }
}
