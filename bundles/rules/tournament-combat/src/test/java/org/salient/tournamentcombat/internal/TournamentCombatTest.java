package org.salient.tournamentcombat.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.salient.air.internal.AirModule;
import org.salient.api.Distribution;
import org.salient.api.Distribution.Weighted;
import org.salient.api.Event;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.fractionalodds.internal.FractionalOdds;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.CombatRoll;
import org.salient.model.Decisions;
import org.salient.model.Impulse;
import org.salient.model.air.AirCombat;
import org.salient.model.air.AntiAir;
import org.salient.model.land.Attack;
import org.salient.model.land.CombatResult;
import org.salient.model.land.CombatTable;
import org.salient.model.land.Land;
import org.salient.model.land.LandCombat;
import org.salient.model.naval.Hits;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.SeaBattle;
import org.salient.naval.internal.NavalModule;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.twod10.internal.TwoD10;
import org.salient.wartest.TestSea;
import org.salient.wartest.TestWar;

class TournamentCombatTest {
  private static final String ID = "tournament-combat";

  private static TestSetup install(TestWar war) {
    return war.setUp(
        new LandModule(),
        new NavalModule(),
        new AirModule(),
        new TwoD10(),
        new FractionalOdds(),
        new TournamentCombat());
  }

  private static TestGame border(String rules, int die) {
    TestSetup setup =
        install(
            TestWar.on(TestWar.plain().city("Posen", "3,2").build())
                .unit("a", "germany infantry corps 19-4", "5,2")
                .unit("s", "ussr infantry corps 5-3", "6,2"));
    for (String rule : rules.split(" ", -1)) {
      setup = rule.isEmpty() ? setup : setup.rule(rule);
    }
    return setup.dice("land-combat", die).start().skipTo(Land.ATTACK);
  }

  private static Distribution<CombatResult> odds(State state) {
    Board board = Board.of(state);
    return LandCombat.of(state)
        .odds(Attack.on(board.unit("s").hex(), List.of(board.unit("a"))))
        .results(CombatTable.BLITZ);
  }

  private static <T> List<T> outcomes(Distribution<T> chances) {
    return chances.outcomes().stream().map(Weighted::outcome).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "two-d10", "fractional-odds", "two-d10 fractional-odds"})
  void aLandCombatGivesTheMedianOfTheTableInUseWhateverTheDice(String rules) {
    Distribution<CombatResult> table = odds(border(rules, 1).state());
    CombatResult official = table.median();
    assertThat(outcomes(table)).isSorted().hasSizeGreaterThan(2);
    assertThat(table.probability(it -> it.compareTo(official) < 0)).isLessThan(0.5);
    assertThat(table.probability(it -> it.compareTo(official) > 0)).isLessThanOrEqualTo(0.5);

    for (int die : List.of(1, TestGame.HIGHEST)) {
      TestGame game = border(rules + " " + ID, die);
      assertThat(outcomes(odds(game.view("germany")))).containsExactly(official);
      assertThat(
              outcomes(LandCombat.of(game.state()).chances(19, 5, CombatTable.BLITZ, 0, 0, 1, 1)))
          .containsExactly(official);
      game.answer(Answer.assign(List.of("a"), "6,2")).answer(Answer.one(CombatTable.BLITZ));
      assertThat(game.events(Land.COMBAT).get(0).get("result").asText())
          .isEqualTo(official.toString());
      assertThat(game.events(TournamentCombat.REPORT).get(0).get("report").asText())
          .contains("19 against 5", "Outcomes: " + table.outcomes().size())
          .contains("Official outcome: " + (outcomes(table).indexOf(official) + 1));
      game.reload().verify();
    }
  }

  @Test
  void aTieGoesToTheDefenderWhoeverFires() {
    State state = border(ID, 1).state();
    Distribution<String> even = Distribution.die(2).map(face -> face == 1 ? "miss" : "hit");
    assertThat(outcomes(CombatRoll.fire("x", true, even).chances(state))).containsExactly("miss");
    assertThat(outcomes(CombatRoll.fire("x", false, even).chances(state))).containsExactly("hit");
    assertThat(outcomes(CombatRoll.of("x", even.asEstimate()).chances(state))).hasSize(2);
  }

  @Test
  void theAirAndSeaTablesAreInOrderAndShowTheirMediansOnlyWhileTheRuleIsOn() {
    TestGame game = border(ID, 1);
    List<Distribution<?>> official = tables(game.state());
    game.switchOff(ID).skipUntil(() -> !game.isOn(ID));
    State state = game.state();
    List<Distribution<?>> own = tables(state);
    for (int i = 0; i < own.size(); i++) {
      assertThat(outcomes(official.get(i))).isEqualTo(List.of(own.get(i).median()));
    }
    Comparator<Hits> harm =
        Comparator.comparingInt(Hits::sunk)
            .thenComparingInt(Hits::damaged)
            .thenComparingInt(Hits::aborted);
    for (int n = 1; n < 80; n++) {
      assertThat(outcomes(AirCombat.of(state).chances(n % 13 - 6))).isSorted();
      assertThat(outcomes(AntiAir.of(state).chances(n, 1, 0)))
          .isSortedAccordingTo(Comparator.reverseOrder());
      assertThat(outcomes(NavalCombat.of(state).chances(SeaBattle.SURFACE, n, n, 0)))
          .isSortedAccordingTo(harm)
          .hasSizeGreaterThan(1);
    }
  }

  private static List<Distribution<?>> tables(State state) {
    return List.of(
        LandCombat.of(state).chances(21, 5, CombatTable.ASSAULT, 0, 0),
        AirCombat.of(state).chances(2),
        AntiAir.of(state).chances(12, 2, 0),
        NavalCombat.of(state).salvo(true, SeaBattle.SURFACE, 20, 4, 0).chances(state));
  }

  /** Wars of random orders, in which any combat roll that reached the dice would be journalled. */
  @Test
  void noCombatRollReachesTheDice() {
    Set<String> reported = new TreeSet<>();
    List<String> rolled = new ArrayList<>();
    for (int seed = 1; seed <= 4; seed++) {
      TestGame game = install(seed % 2 == 0 ? fleets() : airForces()).rule(ID).seed(seed).start();
      Random random = new Random(seed);
      while (game.verdict().isNull()) {
        Decision decision = game.decision();
        Answer answer =
            decision.kind().equals(Decisions.ACTION)
                ? Answer.one(Impulse.COMBINED)
                : decision.form().randomAnswer(game.state(), random);
        game.answer(game.refusal(answer).isEmpty() ? answer : decision.defaultAnswer(game.state()));
      }
      for (Event event : game.events(TournamentCombat.REPORT)) {
        reported.add(event.get("report").asText().replaceAll("(?s).*Roll: ([a-z-]+).*", "$1"));
      }
      game.export(game.state().seats().get(0)).stream()
          .filter(it -> it.kind() == Data.Kind.MAP)
          .map(it -> it.get("rolls"))
          .map(Data::toString)
          .forEach(rolled::add);
    }
    assertThat(reported)
        .contains(
            "air-combat",
            "anti-air",
            "ground-strike",
            "strategic-bombing",
            "naval-fire",
            "naval-flak",
            "naval-defence");
    assertThat(String.join("", rolled))
        .contains("weather", "naval-search")
        .doesNotContain(reported);
  }

  private static TestWar fleets() {
    TestWar war = TestSea.war().set("weather", null).set("turns", 4);
    List<String> ships =
        List.of("battleship 7-6 anti-air=3 count=4", "carrier 0-6 air-group=5 anti-air=2 count=4");
    for (int i = 0; i < ships.size(); i++) {
      war.unit("j" + i, "japan " + ships.get(i), "Tokyo")
          .unit("u" + i, "usa " + ships.get(i), "Frisco");
    }
    return war;
  }

  private static TestWar airForces() {
    TestWar war =
        TestWar.on(
                TestWar.plain()
                    .place("Posen", "4,2", it -> it.city().factories(2, 0))
                    .place("Brest", "7,2", it -> it.city().factories(2, 0))
                    .build())
            .set("weather", null)
            .set("turns", 4);
    List<String> units =
        List.of(
            "fighter air-to-air=5 range=8",
            "bomber air-to-air=3 tactical=6 range=9",
            "heavy-bomber air-to-air=6 strategic=9 range=14",
            "infantry corps 5-3 anti-air=4");
    for (int i = 0; i < units.size(); i++) {
      war.unit("g" + i, "germany " + units.get(i), "Posen")
          .unit("s" + i, "ussr " + units.get(i), "Brest");
    }
    return war;
  }
}
