package org.salient.politics.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Trade;
import org.salient.model.naval.Convoys;
import org.salient.model.politics.Diplomacy;
import org.salient.model.politics.Politics;
import org.salient.testkit.TestGame;

class EntryTest {
  private static int chits(TestGame game, String pool, String pile) {
    return new Entry(game.state()).pile(pool, pile).count(game.state());
  }

  @ParameterizedTest(name = "{0} declares {1} and rolls {2}")
  @CsvSource({
    "japan, war:commonwealth, 8, pacific, 3",
    "japan, war:commonwealth, 9, pacific, 2",
    "germany, war:denmark, 5, europe, 1",
    "germany, war:denmark, 6, europe, 0",
    "ussr, war:persia, 8, europe, -1",
    "ussr, war:persia, 9, europe, 0",
    "commonwealth, war:japan, 1, pacific, -2"
  })
  void eachFullTenIsAChitAndTheRestAChance(
      String seat, String act, int roll, String pool, int gain) {
    TestGame game = World.start(World.withEntry(4, 0)).dice("entry-action", roll);
    assertThat(chits(World.declare(game, seat, act), pool, Entry.ENTRY)).isEqualTo(4 + gain);
  }

  @Test
  void aPoolCountsThriceAsMuchAgainstItsOwnPowers() {
    TestGame game = World.setUp(World.withEntry(2, 0)).dice("chit", 10, 10, 2, 2).start();
    Diplomacy diplomacy = Diplomacy.of(game.state());
    assertThat(diplomacy.entry(World.power(game, "italy"))).isEqualTo(13);
    assertThat(diplomacy.entry(World.power(game, "japan"))).isEqualTo(7);
  }

  @Test
  void anOptionNeedsItsLevelMovesAChitAndOpensTheWayForAid() {
    TestGame game = World.setUp(World.withEntry(2, 0)).dice("chit", 10, 10, 1, 1, 1).start();
    Economy.Loan loan =
        new Economy.Loan(World.power(game, "usa"), World.power(game, "france"), Convoys.OIL);
    game.skipTo(Politics.ENTRY_OPTION).dice("entry-option", 1);
    assertThat(game.state().query(Economy.LENDING_LIMIT, loan, 0)).isZero();
    assertThat(game.refusal(Answer.one("aid-to-china")).orElseThrow().reason())
        .isEqualTo("Aid to China needs entry 7 against Japan, and it is 4.");

    game.answer(Answer.one("cash-and-carry"));
    assertThat(game.state().query(Economy.LENDING_LIMIT, loan, 0)).isEqualTo(2);
    assertThat(chits(game, "europe", Entry.TENSION)).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"export-controls, 1", "oil-embargo, 0", "gear-up, 2"})
  void embargoesCutTheOilForJapan(String option, int oil) {
    Data settings = Data.map("us-entry", Data.map("options", List.of(option)));
    TestGame game = World.start(World.war().set("modules", World.politics(settings)));
    List<Trade> agreed =
        List.of(Trade.of("oil", "usa", World.power(game, "japan")).with(Convoys.OIL, 2));
    State state = game.state();
    assertThat(state.query(Economy.TRADES, Board.of(state), agreed).get(0).amount(Convoys.OIL))
        .isEqualTo(oil);
  }

  @ParameterizedTest
  @CsvSource({"5, true, 5", "6, false, 4"})
  void theUsaRollsForWarAndPaysForAFailure(int roll, boolean war, int left) {
    int[] fours = IntStream.range(0, 14).map(each -> 10).toArray();
    TestGame game = World.setUp(World.withEntry(5, 2)).dice("chit", fours).start();
    game.dice("us-war", roll)
        .edit(play -> new Entry(play).pile("pacific", Entry.TENSION).add(play, 1));
    World.declare(game, "usa", "war:japan");

    assertThat(World.atWar(game, "usa", "japan")).isEqualTo(war);
    assertThat(chits(game, "pacific", Entry.ENTRY)).isEqualTo(left);
  }
}
