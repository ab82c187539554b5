package org.salient.politics.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.State;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Queries;
import org.salient.model.Unit;
import org.salient.model.land.Stacking;
import org.salient.model.map.WorldMap;
import org.salient.model.politics.Politics;
import org.salient.model.politics.WorldAffairs;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

class DeclarationsTest {
  @Test
  void aDeclarationStartsAWarAndSurprisesTheVictimForOneImpulse() {
    TestGame game = World.declare(World.start(World.war()), "italy", "war:france");
    Power italy = World.power(game, "italy");

    assertThat(World.atWar(game, "italy", "france")).isTrue();
    assertThat(World.atWar(game, "italy", "commonwealth")).isFalse();
    assertThat(Impulse.of(game.state()).isSurprised("france", italy)).isTrue();
    assertThat(game.events(Politics.WAR).get(0).get("headline").asBoolean()).isTrue();

    game.reload().skipUntil(() -> Impulse.of(game.state()).number() == 2);
    assertThat(Impulse.of(game.state()).isSurprised("france", italy)).isFalse();
    game.verify();
  }

  @Test
  void aNeutralThatIsAttackedCallsOutItsReserves() {
    TestGame game = World.start(World.war().unit("r", "ussr infantry corps 4-3", "reserve"));
    World.endTurn(game);
    assertThat(World.unit(game, "r").isOnMap()).isFalse();

    World.endTurn(World.declare(game, "japan", "war:ussr"));
    assertThat(World.unit(game, "r").isOnMap()).isTrue();
  }

  @Test
  void whatIsForbiddenSaysWhy() {
    TestGame game = World.start(World.withEntry(1, 0));
    String cases =
        """
        germany | war | italy | no opponent
        germany | war | france | already
        china | war | germany | cannot start a war
        usa | war | japan | too low for war
        usa | war | mexico | while it is neutral
        germany | war | bolivia | no border or sea
        germany | war | poland | not a neutral country
        japan | war | netherlands-east-indies | not a neutral country
        germany | alignment | hungary | Once Bessarabia is ceded
        germany | alignment | sweden | will not join Germany
        germany | claim | bessarabia | no such claim
        ussr | claim | baltic-states | After Eastern Poland
        germany | vichy-collapse | vichy | no Vichy France
        germany | peace | france | no such treaty
        """;
    for (String row : cases.lines().toList()) {
      String[] cells = row.split(" \\| ", -1);
      assertThat(World.objection(game, cells[0], cells[1], cells[2]))
          .as(row)
          .hasValueSatisfying(reason -> assertThat(reason).contains(cells[3]));
    }
  }

  @Test
  void restSilencesTheQuestionUntilTheNextTurn() {
    TestGame game = World.declare(World.start(World.war()), "germany", Politics.REST);
    World.upTo(game, "germany", Politics.DECLARE);
    assertThat(game.state().turn()).isEqualTo(2);
  }

  @Test
  void aScenarioWithoutPoliticsIsAskedNothing() {
    TestGame game = World.start(World.war().set("modules", null));
    game.skipUntil(
        () -> {
          assertThat(game.decision().kind()).isNotEqualTo(Politics.DECLARE);
          return game.state().turn() == 2;
        });
    assertThat(game.state().table(PoliticsModule.ID)).isEmpty();
    assertThat(WorldAffairs.of(game.state()).has("pacts")).isFalse();
  }

  @Test
  void anAttackedMinorGoesToTheNearestEnemyThatWantsItAndIsSetUp() {
    TestGame game = World.start(World.war().set("force-pools", true));
    World.declare(game, "germany", "war:belgium");
    assertThat(game.decision().seat()).isEqualTo("france");

    game.answer(Answer.one(Politics.NO));
    assertThat(game.decision().kind()).isEqualTo(Politics.SET_UP_MINOR);
    String first = game.decision().form().options().get(0).id();
    WorldMap map = Board.of(game.state()).map();
    assertThat(game.refusal(Answer.assign(List.of(first), map.grid().name(map.locate("Paris")))))
        .isPresent();
    game.answer(Answer.assign(List.of(first), map.grid().name(map.locate("Antwerp"))));
    game.reload().answer(Answer.DONE);

    assertThat(World.standing(game, "belgium")).isEqualTo("aligned commonwealth");
    assertThat(World.standing(game, "belgian-congo")).isEqualTo("aligned commonwealth");
    assertThat(World.unit(game, first).hex()).isEqualTo(map.locate("Antwerp"));
    assertThat(Board.of(game.state()).unitsAt(map.locate("Brussels"))).anyMatch(Unit::isLand);
    assertThat(Impulse.of(game.state()).isSurprised("belgium", World.power(game, "germany")))
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "yes, 1, aligned commonwealth, true",
    "no, 1, neutral, false",
    "no, 99, conquered italy, false"
  })
  void aMinorAttackedByANeutralIsProtectedOrOverawedOrStandsFirm(
      String protects, int strength, String standing, boolean war) {
    TestGame game =
        World.start(World.war().unit("a", "italy infantry corps " + strength + "-3", "Tirana"));
    World.declare(game, "italy", "war:greece");
    while (game.decision().kind().equals(Politics.PROTECT)) {
      game.answer(Answer.one(game.decision().seat().equals("commonwealth") ? protects : "no"));
    }
    assertThat(World.standing(game, "greece")).isEqualTo(standing);
    assertThat(World.atWar(game, "italy", "commonwealth")).isEqualTo(war);
  }

  @Test
  void theSovietClaimsMoveBordersAndDriveRomaniaToGermany() {
    TestGame game =
        World.start(World.withPact("1939-09").unit("pole", "poland infantry corps 3-3", "Lwów"));
    World.declare(game, "ussr", "claim:eastern-poland");
    assertThat(World.holder(game, "Lwów")).isEqualTo("ussr");
    Unit pole = World.unit(game, "pole");
    assertThat(Board.of(game.state()).isFriendlyHex(pole.hex(), pole.power())).isTrue();

    World.declare(World.endTurn(game), "ussr", "claim:baltic-states");
    assertThat(World.standing(game, "latvia")).isEqualTo("conquered ussr");
    assertThat(World.objection(game, "germany", Politics.ALIGNMENT, "romania")).isPresent();

    World.declare(World.endTurn(game), "ussr", "claim:bessarabia")
        .answer("germany", Answer.one(Politics.YES));
    World.declare(game, "germany", "alignment:romania");
    assertThat(World.holder(game, "Bucharest")).isEqualTo("germany");
    assertThat(World.holder(game, "Kishinev")).isEqualTo("ussr");
  }

  @Test
  void aRefusedClaimEarnsChitsAndIsNotMadeAgain() {
    TestGame game = World.start(World.withPact("1939-09"));
    World.declare(game, "ussr", "claim:eastern-poland");
    World.declare(World.endTurn(game), "ussr", "claim:bessarabia")
        .answer("germany", Answer.one(Politics.NO));
    game.answer("ussr", Answer.one(Politics.OFFENCE));

    Data soviet = WorldAffairs.of(game.state()).get("pacts").get(0).get("parties").get(1);
    assertThat(soviet.get("offence").get("count").asInt()).isEqualTo(3);
    assertThat(World.holder(game, "Kishinev")).isEqualTo("nobody");
    assertThat(Claims.status(game.state(), "bessarabia")).isEqualTo("refused");
  }

  @ParameterizedTest(name = "in {0}, {1} armoured corps against two corps: {2}")
  @CsvSource({
    "1939-11, 4, false",
    "1940-05, 3, false",
    "1940-05, 4, true",
    "1941-05, 1, false",
    "1941-05, 2, true",
    "1942-05, 1, true"
  })
  void aPactIsBrokenByAGarrisonThatShrinksWithTheYears(String date, int corps, boolean broken) {
    TestWar war =
        World.withPact(date).set("control", Data.map("germany", Data.map("conquered", "Poland")));
    war.unit("s1", "ussr infantry corps 4-3", "Minsk")
        .unit("s2", "ussr infantry corps 4-3", "Minsk");
    for (int each = 0; each < corps; each++) {
      war.unit("g" + each, "germany armour corps 8-5", "facing Minsk");
    }
    TestGame game = World.upTo(World.start(war), "germany", Politics.DECLARE);

    assertThat(game.refusal(Answer.one("war:ussr")).isEmpty()).isEqualTo(broken);
    if (broken) {
      game.answer(Answer.one("war:ussr"));
      assertThat(World.atWar(game, "germany", "ussr")).isTrue();
      assertThat(WorldAffairs.of(game.state()).get("pacts").size()).isZero();
    }
  }

  @Test
  void hiddenDefensiveChitsFoilAnAttemptWhichThenWaitsForTheNextTurn() {
    TestGame game = World.setUp(World.withPact("1940-01")).dice("chit", 1, 1, 10).start();
    World.declare(World.endTurn(game), "germany", "war:ussr");

    assertThat(game.events("pact-holds")).hasSize(1);
    assertThat(World.objection(game, "germany", Politics.WAR, "ussr").orElseThrow())
        .contains("once in a turn");
  }

  @Test
  void peaceKeepsTheFrontAndBringsAPact() {
    TestGame game = World.take(World.start(World.war()), "japan", List.of("Canton"));
    World.declare(game, "japan", "peace:china").answer("china", Answer.one(Politics.YES));

    assertThat(World.atWar(game, "japan", "china")).isFalse();
    assertThat(World.holder(game, "Canton")).isEqualTo("japan");
    assertThat(World.objection(game, "japan", Politics.WAR, "china").orElseThrow())
        .contains("year in which it was signed");
  }

  @Test
  void chinasFactionsNeitherStackNorShareCities() {
    TestGame game =
        World.start(
            World.war()
                .unit("red", "china infantry corps 3-3 faction=communist", "Yenan")
                .unit("blue", "china infantry corps 3-3", "Chungking"));
    State state = game.state();
    WorldMap map = Board.of(state).map();
    List<Integer> cities = List.of(map.locate("Yenan"), map.locate("Chungking"));
    Unit red = World.unit(game, "red");
    Unit blue = World.unit(game, "blue");

    assertThat(Stacking.of(state).hasRoom(red.hex(), List.of(blue))).isFalse();
    assertThat(state.query(Queries.ARRIVAL_HEXES, red, cities)).containsExactly(red.hex());
    assertThat(state.query(Queries.ARRIVAL_HEXES, blue, cities)).containsExactly(blue.hex());
  }

  @Test
  void aFaultyScenarioIsRefused() {
    Map<String, Data> cases =
        Map.of(
            "pacts", Data.map("pact", List.of()),
            "Sweden", Data.map("off-limits", List.of("Swedn")),
            "europe", Data.map("us-entry", Data.map("entry", Data.map("eurpe", 1))),
            "opposite sides",
                Data.map("pacts", List.of(World.PACT.with("powers", List.of("germany", "italy")))),
            "after the scenario starts",
                Data.map("pacts", List.of(World.PACT.with("signed", "1941-04"))));
    cases.forEach(
        (cause, settings) ->
            assertThatThrownBy(
                    () -> World.start(World.war().set("modules", World.politics(settings))))
                .isInstanceOf(BadInputException.class)
                .message()
                .containsIgnoringCase(cause));
  }
}
