package org.salient.staff.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.staff.internal.Drill.plain;
import static org.salient.staff.internal.Drill.units;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.salient.model.land.Land;
import org.salient.model.map.MapBuilder;
import org.salient.model.map.WorldMap;

/** How the staff shares an army between its fronts, and what it keeps behind them. */
class AllocationTest {
  /** Germany between two fronts, with a railway from one to the other. */
  private static MapBuilder twoFronts() {
    return WorldMap.builder(40, 5)
        .country("USSR", "0-2,0-4 37-39,0-4")
        .country("Germany", "3-36,0-4")
        .place("Moscow", "39,2", place -> place.capital())
        .place("Berlin", "32,2", place -> place.capital().objective())
        .city("Minsk", "0,2")
        .city("Essen", "5,2")
        .rail("5,2 32,2");
  }

  private static String fronts(int westernEnemy) {
    return "line germany garrison corps 30-0 @ 3,2\n"
        + units(2, "r", "germany infantry corps 6-3", "Essen")
        + "w ussr garrison army %d-0 @ 2,2\n".formatted(westernEnemy)
        + "east germany garrison corps 20-0 @ Berlin\n"
        + units(2, "x", "ussr garrison army 30-0", "37,2");
  }

  @Test
  void aQuietFrontSendsItsReservesToOneThatIsInDanger() {
    Drill drill = Drill.germany(twoFronts(), fronts(15));

    assertThat(List.of("r0", "r1")).anyMatch(unit -> drill.distance(unit, "Berlin") <= 4);
  }

  @Test
  void aFrontThatIsInAsMuchDangerKeepsThem() {
    assertThat(Drill.germany(twoFronts(), fronts(150)).events(Land.RAIL_MOVE)).isEmpty();
  }

  @Test
  void aLineIsThinnedForAFrontThatHasBroken() {
    String units =
        units(2, "r", "germany infantry corps 9-3", "3,2")
            + "w ussr garrison army 4-0 @ 2,2\n"
            + "east germany garrison corps %d-0 @ Berlin\n"
            + units(2, "x", "ussr garrison army 30-0", "37,2");
    MapBuilder map = twoFronts().terrain("mountain", "2,2").terrain("lake", "2,0-1 2,3-4");

    assertThat(Drill.germany(map, units.formatted(9)).column("r1")).isGreaterThan(3);
    assertThat(Drill.germany(map, units.formatted(30)).column("r1")).isEqualTo(3);
  }

  @Test
  void theCapitalGetsAGuardWhileTheEnemyIsStillFarOff() {
    String units =
        """
        militia germany militia corps 2-3 @ 2,3
        a germany garrison corps 6-0 @ 7,3
        x ussr garrison army %d-0 @ 8,3""";

    assertThat(Drill.germany(plain(), units.formatted(9)).hex("militia")).isEqualTo("0,3");
    assertThat(Drill.germany(plain(), units.formatted(2)).column("militia")).isGreaterThan(2);
  }

  @Test
  void theWeakestOfACrowdGoIntoQuarters() {
    MapBuilder pass = plain().terrain("lake", "7-8,0-2 7-8,4-6").city("Stettin", "2,1");
    String units =
        units(2, "line", "germany garrison corps 9-0", "7,3")
            + units(6, "g", "germany garrison corps 9-0", "6,3 6,4 5,3")
            + units(2, "weak", "germany infantry corps 2-3", "4,1")
            + units(2, "x", "ussr garrison army 15-0", "8,3");

    Drill drill = Drill.germany(pass, units);

    assertThat(IntStream.range(0, 2).mapToObj(it -> drill.hex("weak" + it))).containsOnly("2,1");
  }
}
