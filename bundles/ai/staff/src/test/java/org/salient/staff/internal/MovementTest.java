package org.salient.staff.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.staff.internal.Drill.plain;

import org.junit.jupiter.api.Test;
import org.salient.model.land.Land;
import org.salient.model.map.MapBuilder;

class MovementTest {

  @Test
  void usesItsWholeMoveTowardsItsObjective() {
    Drill drill = Drill.germany(plain(), "a germany infantry corps 6-4 @ 2,3");

    assertThat(drill.distance("a", "Moscow")).isEqualTo(13);
  }

  @Test
  void goesRoundAMountainWhenThatIsCheaper() {
    Drill drill =
        Drill.germany(plain().terrain("mountain", "3-6,2-6"), "a germany armour corps 9-6 @ 1,1");

    assertThat(drill.column("a")).isEqualTo(7);
  }

  @Test
  void stopsWhereItsSupplyEnds() {
    Drill drill = Drill.germany(plain(), "a germany armour corps 9-6 @ 7,3");

    assertThat(drill.column("a")).isEqualTo(10);
    assertThat(drill.isSupplied("a")).isTrue();
  }

  @Test
  void goesFurtherWhenAnHqCanFollow() {
    Drill drill =
        Drill.germany(
            plain(),
            """
            a germany armour corps 9-6 @ 7,3
            hq germany infantry-hq army 4-3 reorganisation=3 @ 5,3""");

    assertThat(drill.column("a")).isGreaterThan(10);
    assertThat(drill.isSupplied("a")).isTrue();
  }

  @Test
  void takesAnEmptyCityBesideItsWay() {
    Drill drill = Drill.germany(plain().city("Minsk", "8,1"), "a germany infantry corps 6-4 @ 7,3");

    assertThat(drill.hex("a")).isEqualTo("8,1");
  }

  @Test
  void overrunsAWeakUnit() {
    Drill drill =
        Drill.germany(
            plain(),
            """
            a germany armour corps 9-6 @ 7,3
            b germany armour corps 9-6 @ 7,3
            x ussr infantry army 2-3 @ 8,3""");

    assertThat(drill.events(Land.OVERRUN)).hasSize(1);
    assertThat(drill.isOnMap("x")).isFalse();
  }

  @Test
  void takesTheTrainFromFarAwayAndMarchesFromNearBy() {
    MapBuilder map = plain().city("Minsk", "10,3");
    Drill drill =
        Drill.ussr(
            map.city("Smolensk", "12,3"),
            """
            far ussr infantry army 4-1 @ Moscow
            near ussr infantry army 4-4 @ Smolensk
            a germany infantry corps 6-4 @ 6,3""");

    assertThat(drill.events(Land.RAIL_MOVE))
        .singleElement()
        .satisfies(event -> assertThat(event.get("units").asTexts()).containsExactly("far"));
    assertThat(drill.column("far")).isLessThanOrEqualTo(12);
  }

  @Test
  void anHqPutsUnitsBackInSupplyBeforeTheyMove() {
    Drill drill =
        Drill.germany(
            plain().country("Germany", "8-13,0-6"),
            """
            a germany infantry corps 6-4 @ 12,3
            hq germany infantry-hq army 4-3 reorganisation=3 @ 6,3""");

    assertThat(drill.events(Land.MOVE).get(0).get("units").asTexts()).containsExactly("hq");
    assertThat(drill.isSupplied("a")).isTrue();
    assertThat(drill.isSpent("a")).isFalse();
  }

  @Test
  void anHqThatCannotReachSupplyStaysPut() {
    Drill drill =
        Drill.germany(
            plain().country("Germany", "15-17,0-1"),
            "hq germany infantry-hq army 4-2 reorganisation=3 @ 16,0");

    assertThat(drill.hex("hq")).isEqualTo("16,0");
  }
}
