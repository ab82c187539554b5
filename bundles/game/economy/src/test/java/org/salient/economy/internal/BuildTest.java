package org.salient.economy.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.Event;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Decisions;
import org.salient.model.Location;
import org.salient.model.Powers;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Production;
import org.salient.model.naval.Ships;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestEmpire;
import org.salient.wartest.TestWar;

class BuildTest {
  private static final String GERMANY = "germany";
  private static final Answer INFANTRY = Answer.one("new:infantry:3:2");

  /** Germany has 12 build points in each turn. */
  private static TestWar war() {
    TestWar war = Wars.with(TestEmpire.war(), "multiples", Data.map(GERMANY, 4));
    for (int strength = 1; strength <= 8; strength++) {
      war.unit(
          "inf" + strength,
          "germany infantry corps %d-3 year=%d".formatted(strength, 1935 + strength),
          "pool force");
    }
    return war;
  }

  private static TestGame toBuild(TestGame game) {
    return TestEmpire.skipTo(game, GERMANY, Economy.BUILD);
  }

  private static Location where(TestGame game, String unit) {
    return Board.of(game.state()).unit(unit).location();
  }

  private static List<String> offers(TestGame game) {
    return game.decision().form().options().stream().map(Option::id).toList();
  }

  @Test
  void aUnitIsDrawnAtRandomAndArrivesAfterItsBuildTime() {
    TestGame game = toBuild(Wars.start(war())).dice("force-pool", 5).answer(INFANTRY);

    assertThat(where(game, "inf5")).isEqualTo(Location.arriving(3));
    assertThat(game.decision().details().get("points").asInt()).isEqualTo(9);
    assertThat(game.events(Economy.UNIT_BUILT).get(0).text())
        .isEqualTo("Germany builds inf5 (5-3) for 3 points, due in Sep/Oct 1941.");
    assertThat(where(TestEmpire.skipToTurn(game.reload(), 4), "inf5").isOnMap()).isTrue();
  }

  @Test
  void gearingAllowsOneMoreThanLastTurn() {
    TestGame game = toBuild(Wars.start(war())).answer(INFANTRY).answer(Answer.DONE);

    toBuild(game).answer(INFANTRY).answer(INFANTRY);

    assertThat(game.state().turn()).as("nothing more could be bought").isEqualTo(3);
    assertThat(game.events(Economy.UNIT_BUILT)).hasSize(3);
  }

  @Test
  void aDeclarationOfWarWaivesGearing() {
    TestGame game = TestEmpire.skipToTurn(Wars.start(war()), 2).skipTo(Decisions.ACTION);
    game.edit(play -> play.emit(Event.of("war", "War.").headline(Wars.CW, GERMANY)));

    toBuild(game).answer(INFANTRY).answer(INFANTRY).answer(INFANTRY);

    assertThat(offers(game)).contains(INFANTRY.option());
  }

  @Test
  void aShipIsPaidForTwice() {
    TestGame game = toBuild(Wars.start(war().unit("u1", "germany submarine 3-4", "pool force")));
    game.answer(Answer.one("new:submarine:1:3"));
    assertThat(where(TestEmpire.skipToTurn(game, 3), "u1")).isEqualTo(Economy.SLIPWAY);
    assertThat(where(TestEmpire.skipToTurn(game, 4), "u1")).isEqualTo(Economy.CONSTRUCTION_POOL);

    toBuild(game).answer(Answer.one("finish:u1"));

    assertThat(where(game, "u1")).isEqualTo(Location.arriving(7));
  }

  @Test
  void aDamagedShipWaitsUntilItsRepairIsPaidFor() {
    TestGame game = Wars.start(war().unit("bb", "germany battleship 8-5", "pool repair"));
    assertThat(where(TestEmpire.skipToTurn(game, 2), "bb")).isEqualTo(Ships.REPAIR_POOL);

    toBuild(game).answer(game.decision().defaultAnswer(game.state()));

    assertThat(where(game, "bb")).isEqualTo(Location.arriving(4));
    assertThat(game.decision().details().get("points").asInt()).isEqualTo(10);
  }

  @Test
  void whatCannotArriveInTimeIsNotOffered() {
    TestGame game =
        toBuild(
            Wars.start(war().set("turns", 4).unit("pz", "germany armour corps 9-6", "pool force")));

    assertThat(offers(game)).containsExactly(INFANTRY.option(), "done");
    Data sheet = Production.of(game.state()).builds(Powers.of(game.state()).get(GERMANY));
    assertThat(sheet.get("offers").get(1).get("objection").asText())
        .contains("before the game ends");
  }

  @Test
  void oldCountersCanBeScrappedInTheNewYear() {
    TestGame game = TestEmpire.skipTo(Wars.start(war()), GERMANY, Economy.SCRAP);
    assertThat(Calendar.of(game.state()).date(game.state().turn())).isEqualTo("1942-01");
    assertThat(offers(game)).containsExactly("inf1", "inf2", "inf3", "inf4");

    game.answer(Answer.list(List.of("inf1")));

    assertThat(where(game, "inf1")).isEqualTo(Location.SCRAPPED);
  }

  @Test
  void theDefaultSpendsThePoints() {
    TestGame game = Wars.start(war());

    game.skipUntil(() -> game.state().turn() == 2).verify();

    assertThat(game.events(Economy.UNIT_BUILT)).hasSize(4);
  }

  @Test
  void aScenarioMayGetOnlyAShare() {
    TestGame game = Wars.start(Wars.with(TestEmpire.war(), "share", Data.map(GERMANY, 60)));

    assertThat(TestEmpire.plan(game, GERMANY).buildPoints()).isEqualTo(2);
  }
}
