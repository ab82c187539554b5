package org.salient.convoysinflames.internal;

import java.util.List;
import org.salient.air.internal.AirModule;
import org.salient.api.decision.Answer;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Unit;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.naval.internal.NavalModule;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestSea;
import org.salient.wartest.TestWar;

/** Games on the test ocean in 1938, before any of the rule's own counters is in service. */
final class Patrol {
  private Patrol() {}

  static TestWar war() {
    return TestSea.war().set("start", "1938-01");
  }

  static TestSetup setUp(TestWar war) {
    return war.setUp(new LandModule(), new NavalModule(), new AirModule(), new ConvoysInFlames());
  }

  /** With the rule on, up to Japan's first choice of action. */
  static TestGame start(TestWar war) {
    return setUp(war).rule(ConvoysInFlames.ID).start().skipTo(Decisions.ACTION);
  }

  /** Has the Japanese boat "sub" find the convoys of the East with some surprise points. */
  static TestGame attack(TestGame game, int surprise) {
    return game.skipTo(Decisions.ACTION)
        .answer(Answer.one("land"))
        .skipTo(Naval.SEARCH)
        .dice("naval-search", 3, surprise, 10, 10)
        .answer(Answer.assign(List.of("sub"), "east"));
  }

  static TestGame fightOn(TestGame game) {
    return game.skipUntil(() -> NavalCombat.of(game.state()).current().isEmpty());
  }

  static TestGame toTurn(TestGame game, int turn) {
    return game.skipUntil(
        () -> game.state().turn() == turn && game.decision().kind().equals(Decisions.ACTION));
  }

  static Unit unit(TestGame game, String id) {
    return Board.of(game.state()).unit(id);
  }

  static SeaArea area(TestGame game, String id) {
    return Board.of(game.state()).map().seaAreas().named(id);
  }
}
