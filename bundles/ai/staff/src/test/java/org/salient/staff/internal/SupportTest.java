package org.salient.staff.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.air.internal.AirModule;
import org.salient.model.air.Air;
import org.salient.model.map.MapBuilder;
import org.salient.naval.internal.NavalModule;

/** Aircraft and ships in the reckoning of a land attack. */
class SupportTest {
  private static final String PAIR =
      """
      a germany infantry corps 8-4 @ 7,5
      b germany infantry corps 8-4 @ 7,5
      """;
  private static final String WEAK = PAIR + "x ussr infantry army 4-3 @ 8,5\n";
  private static final String STRONG = PAIR + "x ussr infantry army 6-3 @ 8,5\n";
  private static final String STUKAS =
      """
      s germany bomber air-to-air=2 tactical=8 range=6 @ Posen
      t germany bomber air-to-air=2 tactical=8 range=6 @ Posen
      """;

  private static final String STURMOVIK = "il2 ussr bomber air-to-air=2 tactical=4 range=6 @ Minsk";

  private static Drill play(String units) {
    return play("staff", units);
  }

  private static Drill play(String ai, String units) {
    MapBuilder coast =
        Drill.plain()
            .city("Minsk", "11,3")
            .seaArea("Black Sea", "0-19,6")
            .place("Stettin", "3,5", place -> place.port("major"))
            .place("Odessa", "16,5", place -> place.port("major"));
    return Drill.play(
        Drill.setUp(Drill.war(coast, units), "axis")
            .ai("axis", ai)
            .install(new AirModule(), new NavalModule()));
  }

  @Test
  void enemyBombersThatWouldSpoilTheOddsPutOffAnAttack() {
    assertThat(play(WEAK).attacked()).containsExactly("8,5");
    assertThat(play(WEAK + STURMOVIK).attacked()).isEmpty();
  }

  @Test
  void theMediumLevelOverlooksThem() {
    String units = WEAK.replace("4-3", "3-3") + STURMOVIK;

    assertThat(play(units).attacked()).isEmpty();
    assertThat(play("staff:medium", units).attacked()).containsExactly("8,5");
  }

  @Test
  void ourBombersMakeAnAttackGoodUnlessFightersWouldStopThem() {
    String fighter = "yak ussr fighter air-to-air=9 range=12 @ Minsk";

    assertThat(play(STRONG).attacked()).isEmpty();
    assertThat(play(STRONG + STUKAS).attacked()).containsExactly("8,5");
    assertThat(play(STRONG + STUKAS + fighter).attacked()).isEmpty();
  }

  @Test
  void theGunsOfBothFleetsCount() {
    String ship = " battleship 8-6 bombard=14 box=4 @ Black Sea";

    assertThat(play(STRONG + "s germany" + ship).attacked()).containsExactly("8,5");
    assertThat(play(WEAK + "s ussr" + ship).attacked()).isEmpty();
  }

  @Test
  void paratroopsGoToTheirAircraftInsteadOfTheLine() {
    Drill drill =
        play(
            WEAK
                + """
                paras germany paratroop corps 5-3 @ 5,4
                ju52 germany transport-plane air-to-air=1 range=8 @ 3,4
                """);

    assertThat(drill.hex("paras")).isEqualTo("3,4");
  }

  @Test
  void paratroopsJumpIntoAnAttackThatTheyMakeSure() {
    Drill drill =
        play(
            PAIR
                + """
                x ussr infantry army 3-3 @ 8,5
                paras germany paratroop corps 8-3 @ 4,4
                ju52 germany transport-plane air-to-air=1 range=8 @ 4,4
                """);

    assertThat(drill.events(Air.PARADROP)).hasSize(1);
    assertThat(drill.attackers()).containsExactlyInAnyOrderElementsOf(List.of("a", "b", "paras"));
  }
}
