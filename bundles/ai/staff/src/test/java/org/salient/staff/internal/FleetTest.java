package org.salient.staff.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.salient.model.Board;
import org.salient.model.land.Supply;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.ConvoyChain;
import org.salient.model.naval.Convoys;
import org.salient.model.naval.Naval;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestWar;

/** Task forces, submarines, escorts and convoys. */
class FleetTest {
  private static final String CRUISER = "cruiser 3-6 ";
  private static final String BATTLESHIP = "battleship 8-6 ";

  private static String convoys(String power, String area, int points) {
    return IntStream.rangeClosed(1, points)
        .mapToObj(it -> "%s-%d %s convoy 0-3 @ %s # 0\n".formatted(area, it, power, area))
        .collect(Collectors.joining());
  }

  @Test
  void aStrongerFleetSailsAgainstAWeakerOneAndSearchesForIt() {
    SeaDrill drill =
        SeaDrill.japan(
            """
            a japan battleship 8-6 @ Tokyo
            b japan battleship 8-6 @ Tokyo
            x usa cruiser 3-6 @ Middle # 3
            y usa transport 0-4 @ Middle # 3
            """);

    assertThat(drill.game().events(Naval.MOVE).get(0).text()).contains("Middle, box 4");
    assertThat(drill.game().events(Naval.SEARCHED)).isNotEmpty();
  }

  @Test
  void aWeakerFleetStaysInPort() {
    SeaDrill drill =
        SeaDrill.japan(
            """
            a japan cruiser 3-6 @ Tokyo
            x usa battleship 8-6 @ Middle # 4
            y usa battleship 8-6 @ Middle # 4
            z usa transport 0-4 @ Middle # 3
            """);

    assertThat(drill.where("a")).isEqualTo("Tokyo");
  }

  @Test
  void aCarrierSailsWithAScreen() {
    SeaDrill drill =
        SeaDrill.japan(
            "a japan carrier 0-6 air-group=5 @ Tokyo\nb japan cruiser 2-6 @ Tokyo\n"
                + convoys("usa", "East", 4));

    assertThat(drill.game().events(Naval.MOVE).get(0).get("units").asTexts()).contains("a", "b");
  }

  @Test
  void submarinesGoWhereTheConvoysAreUnescorted() {
    SeaDrill drill =
        SeaDrill.japan(
            "s japan submarine 4-6 @ Truk\n"
                + "x usa cruiser 2-5 asw=9 @ Middle # 0\n"
                + convoys("usa", "Middle", 4)
                + convoys("usa", "East", 4));

    assertThat(drill.game().events(Naval.MOVE).get(0).text()).contains("to the East");
    assertThat(drill.game().events(Naval.SEARCHED)).isNotEmpty();
  }

  @Test
  void aCruiserJoinsTheConvoysThatSubmarinesThreatenAndTheBattleshipDoesNot() {
    SeaDrill drill =
        SeaDrill.usa(
            "c usa "
                + CRUISER
                + "@ Frisco\nb usa "
                + BATTLESHIP
                + "@ Frisco\n"
                + "s japan submarine 5-6 @ East # 3\n"
                + convoys("usa", "East", 6));

    assertThat(drill.where("c")).isEqualTo("east");
    assertThat(drill.box("c")).isZero();
    assertThat(drill.where("b")).isEqualTo("Frisco");
  }

  @Test
  void spareConvoyPointsLayTheChainThatTheEconomyWants() {
    TestWar war = SeaDrill.war("p usa convoy 0-3 @ Frisco\nq usa convoy 0-3 @ Frisco");
    SeaDrill drill = SeaDrill.play(wanting(SeaDrill.setUp(war, "allies"), "East", "Gulf"));

    assertThat(List.of(drill.where("p"), drill.where("q")))
        .containsExactlyInAnyOrder("east", "gulf");
  }

  @Test
  void aChainThatCannotBeMadeWholeIsNotBegun() {
    TestWar war = SeaDrill.war("p usa convoy 0-3 @ Frisco");
    SeaDrill drill = SeaDrill.play(wanting(SeaDrill.setUp(war, "allies"), "East", "Gulf"));

    assertThat(drill.where("p")).isEqualTo("Frisco");
  }

  @Test
  void anIdlePointAtSeaMendsAGap() {
    TestWar war = SeaDrill.war(convoys("usa", "East", 2));
    SeaDrill drill = SeaDrill.play(wanting(SeaDrill.setUp(war, "allies"), "East", "Gulf"));

    assertThat(List.of(drill.where("east-1"), drill.where("east-2")))
        .containsExactlyInAnyOrder("east", "gulf");
  }

  private static TestSetup wanting(TestSetup setUp, String... areas) {
    return setUp.rule(
        "trade",
        registrar ->
            registrar.contribute(
                ConvoyChain.WANTED,
                (state, power, chains) -> {
                  List<SeaArea> chain =
                      Stream.of(areas).map(Board.of(state).map().seaAreas()::named).toList();
                  chains.set(List.of(new ConvoyChain(chain, Convoys.OIL, 1)), "Trade");
                }));
  }

  @Test
  void aWarshipReopensTheSupplyOfAnIsland() {
    SeaDrill drill =
        SeaDrill.japan(
            """
            g japan infantry corps 6-3 @ Truk
            a japan cruiser 4-6 @ Tokyo
            x usa cruiser 3-6 @ West # 1
            """);

    assertThat(drill.unitsIn(Naval.MOVE)).containsExactly("a");
    assertThat(Supply.of(drill.game().state()).isSupplied(Board.of(drill.game().state()).unit("g")))
        .isTrue();
  }

  @Test
  void aFleetGoesHomeToAMajorPortAndConvoysStayOut() {
    SeaDrill drill =
        SeaDrill.usa("b usa " + BATTLESHIP + "@ East # 1\n" + convoys("usa", "East", 1));
    drill.game().skipUntil(() -> !drill.game().events(Naval.RETURN).isEmpty());

    assertThat(drill.game().events(Naval.RETURN).get(0).text()).contains("Frisco");
    assertThat(drill.unitsIn(Naval.RETURN)).containsExactly("b");
  }
}
