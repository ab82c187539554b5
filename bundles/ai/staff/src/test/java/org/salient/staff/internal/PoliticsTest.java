package org.salient.staff.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Impulse;
import org.salient.model.land.Land;
import org.salient.model.map.WorldMap;
import org.salient.model.politics.Politics;
import org.salient.politics.internal.PoliticsModule;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

class PoliticsTest {
  private static final String GERMANY = "germany";
  private static final String EAST = "politics: {wars: [{target: ussr, odds: 1.5, army: 1}]}";

  private static TestWar border() {
    return Cabinet.war()
        .unit("g", "germany infantry corps 9-4", "Wilno")
        .unit("s", "ussr infantry army 4-3", "Minsk");
  }

  private static String declaration(String doctrine, TestWar war) {
    return Cabinet.answer(Cabinet.with(doctrine).start(war), GERMANY, Politics.DECLARE).option();
  }

  @Test
  void itDeclaresWarWhenTheOddsOnTheBorderAreMet() {
    assertThat(declaration(EAST, border())).isEqualTo("war:ussr");
    assertThat(declaration(EAST, border().unit("t", "ussr infantry army 4-3", "Minsk")))
        .isEqualTo("done");
  }

  @Test
  void itDoesNotAttackAStrongerArmyHoweverThinTheBorderIs() {
    assertThat(declaration(EAST, border().unit("t", "ussr infantry army 9-3", "Sverdlovsk")))
        .isEqualTo("done");
  }

  @Test
  void itWaitsForFineWeatherUnlessTheAimSaysOtherwise() {
    assertThat(declaration(EAST, border().set("weather", "snow"))).isEqualTo("done");
    assertThat(
            declaration(EAST.replace("army: 1", "weather: any"), border().set("weather", "snow")))
        .isEqualTo("war:ussr");
  }

  @Test
  void anAimWhoseConditionsFailIsNotPursued() {
    assertThat(declaration(EAST.replace("army: 1", "when: {conquered: France}"), border()))
        .isEqualTo(Politics.REST);
  }

  @Test
  void itGathersItsArmyOnTheVictimsBorder() {
    TestGame game =
        Cabinet.with("politics: {wars: [{target: belgium, odds: 9}]}")
            .start(Cabinet.war().unit("g", "germany infantry corps 9-4", "Berlin"));
    Cabinet.upTo(game, GERMANY, Decisions.ACTION).answer(Answer.one(Impulse.LAND));

    Answer march = Cabinet.answer(game, GERMANY, Land.MOVE);

    WorldMap map = Board.of(game.state()).map();
    assertThat(map.distance(map.locate(march.target()), map.locate("Liège")))
        .isLessThan(map.distance(map.locate("Berlin"), map.locate("Liège")) - 2);
  }

  @Test
  void whereMovesAreFewTheFrontHasThemBeforeThoseWhoGather() {
    for (String action : List.of(Impulse.LAND, Impulse.COMBINED)) {
      TestWar war =
          Cabinet.war()
              .unit("east", "germany infantry corps 9-4", "Warsaw")
              .unit("s", "ussr infantry army 4-3", "Minsk")
              .unit("west", "germany infantry corps 9-4", "Frankfurt")
              .unit("f", "france infantry corps 2-3", "Metz");
      TestGame game = Cabinet.with("politics: {guards: [{target: ussr, odds: 1}]}").start(war);
      Cabinet.upTo(game, GERMANY, Decisions.ACTION).answer(Answer.one(action));

      assertThat(Cabinet.answer(game, GERMANY, Land.MOVE).units())
          .containsExactly(action.equals(Impulse.LAND) ? "east" : "west");
    }
  }

  @Test
  void aMusterGathersMoreThanTheOddsAsk() {
    for (int muster = 0; muster <= 1; muster++) {
      TestGame game =
          Cabinet.with("politics: {wars: [{target: ussr, odds: 0.5, muster: " + muster + "}]}")
              .start(
                  border()
                      .set("weather", "snow")
                      .unit("far", "germany infantry corps 9-4", "Berlin"));
      Cabinet.upTo(game, GERMANY, Decisions.ACTION).answer(Answer.one(Impulse.LAND));

      Answer march = Cabinet.answer(game, GERMANY, Land.MOVE);
      if (!march.isDone() && march.units().contains("g")) {
        march = Cabinet.answer(game.answer(march), GERMANY, Land.MOVE);
      }

      assertThat(!march.isDone() && march.units().contains("far") && isEastOfBerlin(game, march))
          .isEqualTo(muster == 1);
    }
  }

  @Test
  void aMusterLeavesEnoughToContainAnEnemyWhoIsAshore() {
    String doctrine = "{politics: {wars: [{target: ussr, odds: 9}]}, dials: {containment: %d}}";
    TestWar war =
        border()
            .set("weather", "snow")
            .set(
                "control", Data.map("germany", Data.map("conquered", List.of("Poland", "Belgium"))))
            .unit("far", "germany infantry corps 9-4", "Frankfurt")
            .unit("f", "france infantry corps 6-4", "Paris");
    for (int containment = 0; containment <= 1; containment++) {
      Cabinet cabinet = Cabinet.with(doctrine.formatted(containment));
      TestGame game =
          war.setUp(new LandModule(), new PoliticsModule())
              .install(cabinet)
              .ai("germany", "staff")
              .start();

      WorldMap map = Board.of(game.state()).map();
      int paris = map.locate("Paris");
      game.skipUntil(() -> Impulse.of(game.state()).number() > 1);

      assertThat(
              map.distance(Board.of(game.state()).unit("far").hex(), paris)
                  > map.distance(map.locate("Frankfurt"), paris))
          .isEqualTo(containment == 0);
    }
  }

  private static boolean isEastOfBerlin(TestGame game, Answer march) {
    WorldMap map = Board.of(game.state()).map();
    return map.grid().column(map.locate(march.target())) > map.grid().column(map.locate("Berlin"));
  }

  @Test
  void itGoesToWarOnlyForACountryThatItHasGuaranteed() {
    for (String guaranteed : List.of("Greece", "Turkey")) {
      TestGame game =
          Cabinet.with("politics: {guarantees: [" + guaranteed + "]}").start(Cabinet.war());
      Cabinet.upTo(game, "italy", Politics.DECLARE).answer(Answer.one("war:greece"));

      assertThat(Cabinet.answer(game, "commonwealth", Politics.PROTECT).option())
          .isEqualTo(guaranteed.equals("Greece") ? Politics.YES : Politics.NO);
    }
  }

  @Test
  void itsChitsUndermineOnlyAPactThatItMeansToBreak() {
    Data pact = Data.map("powers", List.of(GERMANY, "ussr"), "signed", "1939-08");
    TestWar war = border().set("modules", Data.map("politics", Data.map("pacts", List.of(pact))));

    assertThat(Cabinet.answer(Cabinet.with(EAST).start(war), GERMANY, Politics.PACT_CHITS).option())
        .isEqualTo(Politics.OFFENCE);
    assertThat(Cabinet.answer(Cabinet.with("{}").start(war), GERMANY, Politics.PACT_CHITS).option())
        .isEqualTo(Politics.DEFENCE);
  }
}
