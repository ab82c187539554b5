package org.salient.staff.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.naval.Naval;
import org.salient.wartest.TestWar;

/** Ferries, garrisons and invasions. */
class LandingTest {
  private static final String GUNS = "b japan battleship 8-6 bombard=5 @ Tokyo\n";

  @Test
  void itSailsWithCoverThenBombardsAndInvades() {
    SeaDrill drill =
        SeaDrill.japan(
            GUNS
                + """
                t japan transport 0-5 @ Tokyo
                u japan transport 0-5 @ Tokyo
                m japan marine corps 5-3 @ Tokyo
                n japan infantry corps 4-3 @ Tokyo
                """);

    assertThat(drill.where("t")).isEqualTo("east");
    assertThat(drill.where("b")).isEqualTo("east");
    assertThat(drill.where("m")).isEqualTo("Midway");
    assertThat(drill.unitsIn(Naval.INVASION)).contains("m");
    assertThat(drill.unitsIn(Naval.BOMBARD)).contains("b");
  }

  private static final String MARINES =
      """
      t japan transport 0-6 @ Tokyo
      m japan marine corps 6-3 @ Tokyo
      u japan transport 0-6 @ Tokyo
      n japan marine corps 5-3 @ Tokyo
      """;

  @Test
  void aCombinedActionLandsTroopsBeforeTheFleetInPortCanAnswer() {
    String fleet =
        "x usa battleship 9-6 @ Frisco\ny usa battleship 9-6 @ Frisco\ng usa garrison corps 9-1 @ Frisco";
    SeaDrill drill = SeaDrill.japan(GUNS + MARINES + fleet);

    assertThat(drill.game().events(Naval.MOVE)).hasSize(1);
    assertThat(drill.where("m")).isEqualTo("Midway");
  }

  @Test
  void aCampaignsObjectiveGetsTheStrongerGuard() {
    TestWar war =
        SeaDrill.war(
                """
                t usa transport 0-4 @ Bayou
                g usa garrison corps 1-1 @ Bayou
                h usa infantry corps 5-3 @ Bayou
                x japan transport 0-5 @ Truk
                y japan garrison corps 9-1 @ Truk
                """)
            .set("turns", 3)
            .set("victory", Data.map("objectives", List.of("Midway")));

    assertThat(SeaDrill.play(SeaDrill.setUp(war, "allies")).until(2).where("h"))
        .isEqualTo("Midway");
  }

  @Test
  void inACampaignTheTransportsOfACombinedActionHaveAnEscort() {
    TestWar war =
        SeaDrill.war(MARINES + "c japan cruiser 3-6 @ Tokyo")
            .set("turns", 3)
            .set("victory", Data.map("objectives", List.of("Midway")));
    SeaDrill drill = SeaDrill.play(SeaDrill.setUp(war, "axis"));

    assertThat(drill.where("m")).isEqualTo("Midway");
    assertThat(drill.where("c")).isEqualTo("east");
    assertThat(drill.box("c")).isEqualTo(drill.box("t"));
  }

  @Test
  void troopsDoNotSailIntoAStrongerFleet() {
    SeaDrill drill =
        SeaDrill.japan(
            GUNS
                + """
                t japan transport 0-5 @ Tokyo
                u japan transport 0-5 @ Tokyo
                m japan marine corps 6-3 @ Tokyo
                n japan marine corps 6-3 @ Tokyo
                x usa battleship 9-6 @ East # 4
                y usa battleship 9-6 @ East # 4
                z usa carrier 0-6 air-group=6 @ East # 4
                """);

    assertThat(drill.where("t")).isNotEqualTo("east");
  }

  @Test
  void troopsDoNotLandAtHopelessOdds() {
    SeaDrill drill =
        SeaDrill.japan(
            """
            t japan transport 0-5 @ East # 1
            m japan infantry corps 3-3 @ aboard t
            x usa infantry corps 8-3 @ Midway
            y usa infantry corps 8-3 @ Frisco
            """);

    assertThat(drill.game().events(Naval.INVASION)).isEmpty();
  }

  @Test
  void anInvasionThatIsOutOfReachIsGatheredForAndSurvivesAReload() {
    SeaDrill drill =
        SeaDrill.japan(
            """
            t japan transport 0-3 @ Tokyo
            u japan transport 0-3 @ Tokyo
            m japan marine corps 6-3 @ 3,0
            n japan infantry corps 5-3 @ 4,0
            b japan battleship 8-6 bombard=5 @ Tokyo
            """);

    drill.until(2).game().reload();
    drill.game().skipUntil(() -> !drill.game().events(Naval.INVASION).isEmpty());

    assertThat(drill.unitsIn(Naval.INVASION)).containsExactly("m", "n");
    assertThat(drill.game().events(Naval.MOVE)).anyMatch(it -> it.text().contains("from Truk"));
  }

  @Test
  void aThreatenedIslandGetsAGarrison() {
    SeaDrill drill =
        SeaDrill.usa(
            """
            t usa transport 0-4 @ Bayou
            g usa garrison corps 1-1 @ Bayou
            x japan transport 0-5 @ Truk
            y japan infantry corps 9-3 @ Truk
            h usa garrison corps 8-1 @ Frisco
            i usa garrison corps 8-1 @ Frisco
            """);

    drill.until(2);

    assertThat(
            Board.of(drill.game().state())
                .unitsAt(Board.of(drill.game().state()).map().locate("Midway")))
        .anyMatch(Unit::isLand);
  }

  @Test
  void anIdleCorpsMarchesToAThreatenedPort() {
    SeaDrill drill = SeaDrill.usa("g usa infantry corps 4-4 @ 17,0\nx japan transport 0-5 @ Truk");

    assertThat(drill.where("g")).isEqualTo("Frisco");
  }
}
