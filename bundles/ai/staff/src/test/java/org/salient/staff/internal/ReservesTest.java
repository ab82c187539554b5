package org.salient.staff.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.staff.internal.Drill.plain;
import static org.salient.staff.internal.Drill.units;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.salient.land.internal.LandModule;
import org.salient.model.land.Land;
import org.salient.model.map.MapBuilder;
import org.salient.model.map.WorldMap;

/** What the staff does with the units that its line has no room for. */
class ReservesTest {
  private static final MapBuilder PASS = plain().terrain("lake", "7-8,0-2 7-8,4-6");

  @Test
  void theyLeaveRoomBehindAFullLine() {
    Drill drill =
        Drill.germany(
            PASS,
            units(2, "line", "germany garrison corps 4-0", "7,3")
                + units(4, "r", "germany infantry corps 8-4", "3,3 3,2")
                + units(2, "x", "ussr garrison army 9-0", "8,3"));

    assertThat(IntStream.range(0, 4).mapToObj(it -> "r" + it).filter(it -> drill.column(it) == 6))
        .isNotEmpty()
        .extracting(drill::hex)
        .doesNotHaveDuplicates();
  }

  @Test
  void anArmyWithIdleReservesTradesLossesWithAnEqualOne() {
    assertThat(attacksWithinFiveTurns(0)).isFalse();
    assertThat(attacksWithinFiveTurns(8)).isTrue();
  }

  private static boolean attacksWithinFiveTurns(int reserves) {
    String units =
        units(2, "a", "germany infantry corps 9-0", "7,3")
            + units(2, "x", "ussr garrison army 3-0", "8,3")
            + units(1, "y", "ussr garrison army 12-0", "9,3")
            + units(reserves, "r", "germany garrison corps 20-0", "6,3 6,4 5,3 5,4")
            + units(reserves, "s", "ussr garrison army 20-0", "10,3 10,4 9,2 10,2");
    String doctrine = "dials: {loss-aversion: 1.5, tempo: 0}";
    Drill drill =
        Drill.play(
            Drill.war(PASS, units)
                .set("turns", 6)
                .setUp(new LandModule())
                .install(Cabinet.with(doctrine))
                .ai("axis", "staff"));
    drill.game().skipUntil(() -> !drill.attacked().isEmpty() || drill.game().state().turn() > 5);
    return !drill.attacked().isEmpty();
  }

  @Test
  void theyGoByRailToAVitalPlaceThatTheEnemyCanSee() {
    MapBuilder map =
        WorldMap.builder(12, 24)
            .country("Germany", "0-4,0-23")
            .country("USSR", "5-11,0-23")
            .place("Berlin", "0,12", place -> place.capital())
            .place("Moscow", "9,2", place -> place.capital().objective())
            .place("Kiev", "7,20", place -> place.city())
            .rail("7,20 9,2");
    String units =
        units(6, "a", "germany garrison corps 9-0", "4,1 4,2 4,3")
            + "b germany garrison corps 9-0 @ 4,20\n"
            + units(4, "m", "ussr garrison army 5-0", "6,3 6,2")
            + units(2, "k", "ussr garrison army 7-0", "6,20")
            + "x ussr infantry army 5-3 @ Kiev";
    String doctrine =
        "{objectives: {Moscow: 24}, dials: {superiority: 2, surplus: 100, citadel: %d}}";

    assertThat(Drill.play(doctrine.formatted(0), "allies", map, units).events(Land.RAIL_MOVE))
        .isEmpty();
    assertThat(Drill.play(doctrine.formatted(3), "allies", map, units).distance("x", "Moscow"))
        .isLessThanOrEqualTo(4);
  }
}
