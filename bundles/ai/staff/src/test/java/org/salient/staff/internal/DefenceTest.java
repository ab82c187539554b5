package org.salient.staff.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.staff.internal.Drill.plain;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.salient.api.decision.Answer;
import org.salient.land.internal.LandModule;
import org.salient.model.Events;
import org.salient.model.land.CombatTable;
import org.salient.model.land.Land;
import org.salient.model.map.MapBuilder;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

class DefenceTest {
  private static final String INVADERS =
      """
      a germany infantry corps 8-4 @ 7,2
      b germany infantry corps 8-4 @ 7,3
      c germany infantry corps 8-4 @ 7,4
      """;

  private static MapBuilder russia() {
    return plain().city("Minsk", "12,3");
  }

  @Test
  void neverAbandonsACityThatTheEnemyCanReach() {
    Drill drill =
        Drill.ussr(plain().city("Brest", "9,3"), INVADERS + "x ussr infantry army 4-3 @ Brest");

    assertThat(drill.hex("x")).isEqualTo("9,3");
  }

  @Test
  void prefersTheLowerDefensiveRatio() {
    Drill drill =
        Drill.ussr(
            plain().city("Minsk", "14,3").terrain("mountain", "10,3"),
            INVADERS + "x ussr infantry army 5-3 @ 10,2");

    assertThat(drill.hex("x")).isEqualTo("10,3");
  }

  @Test
  void aLineThatNoUnitWouldLeaveAloneFallsBackBehindARiverTogether() {
    MapBuilder map = plain().city("Minsk", "12,3");
    StringBuilder units = new StringBuilder();
    for (int row = 0; row < 7; row++) {
      map.side("river", row * 20 + 10, 4);
      if (row > 0) {
        map.side("river", row * 20 + 10, 5);
      }
      units.append("g%d germany infantry corps 7-4 @ 7,%d\n".formatted(row, row));
      units.append("s%d ussr infantry army 4-2 @ 9,%d\n".formatted(row, row));
    }

    Drill together = Drill.ussr(map, units.toString());
    Drill singly = Drill.play("dials: {stand-fast: 999}", "allies", map, units.toString());

    List<String> line = IntStream.range(0, 7).mapToObj(row -> "s" + row).toList();
    assertThat(line).allMatch(id -> together.column(id) == 10 || together.column(id) == 11);
    assertThat(line).anyMatch(id -> singly.column(id) == 9);
  }

  @Test
  void leavesAHexWhereItCouldBeAttackedAtGoodOdds() {
    Drill drill = Drill.ussr(russia(), INVADERS + "x ussr infantry army 3-4 @ 8,3");

    assertThat(drill.column("x")).isGreaterThan(8);
  }

  @Test
  void leavesAPocketWhileThereIsAWayOut() {
    Drill drill =
        Drill.ussr(
            russia().country("Germany", "8-10,0-1 8-10,5-6"),
            """
            a germany infantry corps 8-4 @ 10,0
            b germany infantry corps 8-4 @ 10,6
            c germany infantry corps 8-4 @ 6,3
            hq germany infantry-hq army 4-3 @ 7,3
            x ussr infantry army 6-4 @ 9,3""");

    assertThat(drill.column("x")).isGreaterThan(10);
  }

  @Test
  void retreatsAwayFromTheEnemyAndIntoACity() {
    TestWar war =
        Drill.war(
            plain().city("Brest", "9,2"),
            """
            a germany armour corps 9-6 @ 7,3
            b germany infantry corps 7-4 @ 7,3
            x ussr infantry army 4-3 @ 8,3""");
    TestGame game =
        war.setUp(new LandModule())
            .install(new GeneralAi(new GeneralStaff()))
            .ai("allies", "staff")
            .dice("land-combat", 4)
            .start();

    game.skipTo(Land.ATTACK).answer(Answer.assign(List.of("a", "b"), "8,3"));
    game.skipTo(Land.TABLE).answer(Answer.one(CombatTable.BLITZ));

    assertThat(new Drill(game).hex("x")).isEqualTo("9,2");
  }

  @Test
  void placesAReinforcementInTheThreatenedCity() {
    TestWar war =
        Drill.war(
            plain().city("Brest", "10,3").city("Tula", "16,5"),
            INVADERS + "x ussr infantry army 4-3 @ pool reserve");

    Drill drill = Drill.play(Drill.setUp(war, "allies"));

    assertThat(drill.events(Events.REINFORCEMENT))
        .singleElement()
        .satisfies(event -> assertThat(event.get("hex").asText()).isEqualTo("10,3"));
  }
}
