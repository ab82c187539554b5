package org.salient.staff.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.salient.staff.internal.Drill.plain;
import static org.salient.staff.internal.Drill.play;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.model.Board;
import org.salient.model.map.MapBuilder;
import org.salient.model.map.WorldMap;
import org.salient.testkit.Explanation;

/** The principles of land play that concern several units at once, each in a small position. */
class PrinciplesTest {
  private static final String PAIR =
      """
      a germany infantry corps 8-4 @ 7,3
      b germany infantry corps 8-4 @ 7,3
      """;
  private static final String HQ = "hq germany infantry-hq army 4-3 reorganisation=3 @ 7,2\n";

  /** Makes every attack at the threshold odds, whatever it is expected to cost. */
  private static final String BY_THE_BOOK = "dials: {good-odds: 100}";

  private static List<String> shaded(Drill drill, String picture, String label) {
    WorldMap map = Board.of(drill.game().state()).map();
    return drill.game().explanations().stream()
        .flatMap(it -> it.pictures().get(picture).get("shades").asList().stream())
        .filter(shade -> shade.get("label").asText().equals(label))
        .flatMap(shade -> shade.get("hexes").asList().stream())
        .map(hex -> map.describe(hex.asInt()))
        .toList();
  }

  @Test
  void everyUnitHasAnObjectiveAndEveryAnswerAReason() {
    Drill drill =
        Drill.germany(
            plain(),
            """
            a germany infantry corps 8-4 @ 1,0
            b germany infantry corps 3-4 @ 2,6
            x ussr infantry army 3-3 @ Moscow""");

    assertThat(shaded(drill, "objectives/germany", "To take")).containsExactly("Moscow");
    assertThat(drill.game().explanations())
        .noneMatch(Explanation::isDefault)
        .extracting(Explanation::reason)
        .filteredOn("Advances on Moscow. (manoeuvre)"::equals)
        .hasSize(2);
  }

  @Test
  void theMapOfTheEnemysReachFollowsTheZonesOfControlOfThePlan() {
    MapBuilder map = plain().terrain("lake", "8-19,0-1 8-19,5-6").city("Minsk", "12,3");
    String panzer = "a germany armour corps 9-6 @ 7,3\n";

    Drill open = Drill.ussr(map, panzer + "x ussr infantry army 6-1 @ 14,3");
    Drill barred = Drill.ussr(map, panzer + "x ussr infantry army 6-1 @ 10,3");

    assertThat(shaded(open, "threats/ussr", "The enemy can get here")).contains("Minsk");
    assertThat(shaded(barred, "threats/ussr", "The enemy can get here"))
        .isNotEmpty()
        .doesNotContain("Minsk");
  }

  @Test
  void aUnitStandsWhereItCouldNotAloneIfAnotherCanJoinIt() {
    MapBuilder map = plain().terrain("lake", "8-19,0-1 8-19,5-6 8,2 8,4").city("Minsk", "12,3");
    String lone =
        PAIR
            + "p germany garrison corps 2-0 @ Posen\ng ussr garrison army 6-0 @ Minsk\nx ussr infantry army 2-4 @ 8,3\n";

    Drill alone = Drill.ussr(map, lone);
    Drill joined = Drill.ussr(map, lone + "y ussr infantry army 3-0 @ 8,3");

    assertThat(alone.column("x")).isGreaterThan(8);
    assertThat(joined.hex("x")).isEqualTo("8,3");
  }

  @Test
  void aDefenderClosesUpToItsNeighbours() {
    String units =
        PAIR
            + """
            x ussr infantry army 6-1 @ 10,3
            y ussr garrison army 6-0 @ 11,4
            z ussr garrison army 6-0 @ 9,4""";

    Drill drill = play("dials: {shoulder: 5}", "allies", plain().city("Minsk", "13,3"), units);

    assertThat(drill.distance("x", "11,4")).isEqualTo(1);
    assertThat(drill.distance("x", "9,4")).isEqualTo(1);
  }

  @Test
  void aDoctrineCanHoldItsLineTwoToAHex() {
    String units = PAIR + "x ussr infantry army 4-0 @ 9,3\ny ussr infantry army 4-3 @ 11,4";
    MapBuilder map = plain().city("Minsk", "13,3");

    Drill spread = play("dials: {}", "allies", map, units);
    Drill doubled = play("dials: {doubling: 20}", "allies", map, units);

    assertThat(spread.hex("x")).isNotEqualTo(spread.hex("y"));
    assertThat(doubled.hex("x")).isEqualTo(doubled.hex("y"));
  }

  @Test
  void aThreatenedObjectiveGetsTheUnitsThatMakeItSafe() {
    Drill drill =
        Drill.ussr(
            plain().place("Kiev", "9,3", place -> place.city().objective()),
            PAIR
                + """
                c germany infantry corps 8-4 @ 7,2
                d germany infantry corps 8-4 @ 7,4
                m ussr militia army 1-2 @ Kiev
                x ussr infantry army 5-3 @ 11,2
                y ussr infantry army 5-3 @ 11,4""");

    assertThat(List.of(drill.hex("x"), drill.hex("y"))).containsOnly("9,3");
  }

  @Test
  void anAttackThatWouldUncoverTheCapitalIsUndoneWhole() {
    String units =
        """
        a germany infantry corps 8-4 @ 1,2
        b germany infantry corps 8-4 @ 1,3
        x ussr infantry army 3-3 @ 4,5
        """;
    String raider = "y ussr armour army 7-6 @ 4,0";

    MapBuilder map = plain().country("USSR", "4-7,0 4-7,5-6");

    Drill free = play("dials: {fortress: 999}", "axis", map, units);
    Drill tied = play("dials: {fortress: 999}", "axis", map, units + raider);

    assertThat(free.attacked()).containsExactly("4,5");
    assertThat(tied.attacked()).isEmpty();
    assertThat(Math.min(tied.distance("a", "Berlin"), tied.distance("b", "Berlin"))).isLessThan(3);
  }

  @Test
  void atEvenOddsItAttacksASingleUnitBeforeAStack() {
    Drill drill =
        play(
            BY_THE_BOOK,
            "axis",
            plain(),
            PAIR
                + """
                x ussr infantry army 4-3 @ 8,4
                y ussr infantry army 2-3 @ 8,3
                z ussr infantry army 2-3 @ 8,3""");

    assertThat(drill.attacked()).containsExactly("8,4");
  }

  @Test
  void aBlitzBelowTheThresholdIsMadeIfTheDefenderCannotRetreat() {
    String units =
        """
        a germany armour corps 7-6 @ 7,3
        b germany infantry corps 7-4 @ 7,3
        x ussr infantry army 6-3 @ 8,3
        """;

    assertThat(
            play(BY_THE_BOOK, "axis", plain().terrain("lake", "7,2 8,2 8,4 9,2"), units).attacked())
        .isEmpty();
    assertThat(
            play(BY_THE_BOOK, "axis", plain().terrain("lake", "7,2 8,2 8,4 9,2 9,3"), units)
                .attacked())
        .containsExactly("8,3");
  }

  @Test
  void anHqJoinsAnAssaultToBringItToTenToOne() {
    Drill drill =
        Drill.germany(
            plain().city("Brest", "8,3"),
            PAIR.replace("8-4", "6-4")
                + HQ.replace("4-3", "8-0")
                + "x ussr infantry army 2-3 @ 8,3");

    assertThat(drill.attackers()).containsExactlyInAnyOrder("a", "b", "hq");
  }

  @Test
  void lateInATurnAnHqAttacksAtAnyOdds() {
    String units = PAIR + HQ.replace("4-3", "8-0") + "x ussr infantry army 4-3 @ 8,3";

    assertThat(play("dials: {}", "axis", plain(), units).attackers()).doesNotContain("hq");
    assertThat(play("dials: {hq-free-impulse: 1}", "axis", plain(), units).attackers())
        .contains("hq");
  }

  @Test
  void anHqInReachOfTheEnemyJoinsAStackInACity() {
    Drill drill =
        Drill.ussr(
            plain().city("Minsk", "10,3"),
            PAIR
                + """
                x ussr garrison army 4-0 @ Minsk
                hq ussr infantry-hq army 2-1 @ 9,3""");

    assertThat(drill.hex("hq")).isEqualTo("10,3");
  }

  @Test
  void theStrongerSideWearsDownALineThatNoSingleAttackWouldPayToBreak() {
    MapBuilder pass = plain().terrain("lake", "8,0-2 8,4-6").city("Brest", "8,3");
    String units =
        PAIR
            + """
            c germany infantry corps 8-4 @ 7,2
            d germany infantry corps 8-4 @ 7,2
            x ussr infantry army 6-3 @ Brest
            y ussr infantry army 6-3 @ Brest""";
    Drill drill = Drill.play(Drill.setUp(Drill.war(pass, units).set("turns", 6), "axis"));

    drill.game().skipUntil(() -> !drill.attacked().isEmpty());

    assertThat(drill.game().state().turn()).isBetween(2, 4);
  }

  @Test
  void aLoneCorpsDoesNotStakeItselfOnAGreatPlace() {
    MapBuilder map = plain().place("Kiev", "8,3", place -> place.city().objective());
    String units = "a germany infantry corps 2-4 @ 7,3\nx ussr infantry army 1-3 @ Kiev\n";

    assertThat(Drill.germany(map, units).attacked()).isEmpty();
    assertThat(Drill.germany(map, units + "b germany militia corps 1-4 @ 7,3").attacked())
        .containsExactly("8,3");
  }

  @Test
  void theEasyLevelIsSlowToAttack() {
    String units = PAIR + "x ussr infantry army 3-3 @ 8,3";

    assertThat(attacks("staff:medium", units)).isTrue();
    assertThat(attacks("staff:easy", units)).isFalse();
  }

  private static boolean attacks(String ai, String units) {
    return !Drill.play(Drill.setUp(Drill.war(plain(), units), "axis").ai("axis", ai))
        .attacked()
        .isEmpty();
  }
}
