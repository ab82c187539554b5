package org.salient.wartest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.Registrar;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Decisions;
import org.salient.model.Impulse;
import org.salient.model.Location;
import org.salient.model.Powers;
import org.salient.model.Queries;
import org.salient.model.Units;
import org.salient.testkit.TestGame;

class ReinforcementTest {
  private static final Registrar.Contribution<Queries.Placement, Boolean> ONE_TO_A_HEX =
      (state, it, tally) -> tally.set(Board.of(state).unitsAt(it.hex()).isEmpty(), "One to a hex");

  private final TestWar war =
      TestWar.on(TestWar.plain().city("Minsk", "7,2").city("Kiev", "8,5").build())
          .unit("a", "germany infantry corps 5-4", "5,2");

  private TestGame start(Data... arrivals) {
    Data german = Data.map("id", "a", "power", "germany", "type", "infantry", "at", "5,2");
    Data units = Data.of(Stream.concat(Stream.of(german), Stream.of(arrivals)).toList());
    return war.set("units", units)
        .setUp()
        .rule("stacking", registrar -> registrar.contribute(Queries.ROOM, ONE_TO_A_HEX))
        .start();
  }

  private static Data army(String id) {
    return Data.map("id", id, "power", "ussr", "type", "infantry", "arrives", "1941-07");
  }

  private static List<String> targets(TestGame game, String unit) {
    Form.Assign form = (Form.Assign) game.decision().form();
    return form.targets(game.state(), List.of(unit)).stream().map(Option::label).toList();
  }

  @Test
  void unitsArriveInHomeCitiesOnTheirDate() {
    TestGame game = start(army("s")).skipTo(Decisions.REINFORCE);
    assertThat(game.state().turn()).isEqualTo(2);
    assertThat(targets(game, "s")).containsExactly("Minsk", "Kiev", "Moscow");
    assertThat(game.refusal(Answer.assign(List.of("s"), "0,2"))).isPresent();
    Board board = Board.of(game.answer(Answer.assign(List.of("s"), "11,2")).state());
    assertThat(board.unit("s").hex()).isEqualTo(board.map().locate("Moscow"));
    assertThat(board.unit("s").isSpent()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"ussr, Kiev", "germany, Minsk Moscow"})
  void aUnitKeepsToItsOwnCityUnlessThatHasFallen(String holder, String expected) {
    TestGame game = start(army("s").with("at", "Kiev"));
    game.edit(
        play ->
            Control.set(play, Board.of(play).map().locate("Kiev"), Powers.of(play).get(holder)));
    assertThat(String.join(" ", targets(game.skipTo(Decisions.REINFORCE), "s")))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"at, Minsk Kiev Moscow", "entry, Kiev"})
  void onlyACountersOwnEntryHoldsWhenItIsRebuilt(String key, String expected) {
    TestGame game = start(army("s").with(key, "Kiev"));
    game.skipTo(Decisions.REINFORCE).answer(Answer.DONE);
    game.skipUntil(() -> Impulse.of(game.state()).number() == 2);
    game.edit(play -> Units.schedule(play, Board.of(play).unit("s"), 1));

    assertThat(String.join(" ", targets(game.skipTo(Decisions.REINFORCE), "s")))
        .isEqualTo(expected);
  }

  @Test
  void doneHasTheRestPlacedAndThoseWithNoRoomWait() {
    TestGame game = start(army("s1"), army("s2"), army("s3"), army("s4"));
    Board board = Board.of(game.skipTo(Decisions.REINFORCE).answer(Answer.DONE).state());
    assertThat(Units.ids(board.onMap())).containsExactly("a", "s1", "s2", "s3");
    game.skipUntil(() -> Impulse.of(game.state()).number() == 2);
    game.edit(play -> Units.destroy(play, Board.of(play).unit("s1")));
    game.skipTo(Decisions.REINFORCE);
    assertThat(game.state().turn()).isEqualTo(3);
    assertThat(targets(game, "s4")).containsExactly("Minsk");
  }

  @Test
  void reservesComeOutSpentInTheirPowersFirstImpulseAtWar() {
    TestGame game = war.unit("s", "ussr militia corps 2-2", "reserve").start();
    game.skipTo(Decisions.REINFORCE);
    assertThat(Impulse.of(game.state()).number()).isEqualTo(2);
    assertThat(Board.of(game.answer(Answer.DONE).state()).unit("s").isSpent()).isTrue();

    TestGame peace = war.set("wars", null).start();
    peace.skipUntil(() -> peace.state().turn() == 2);
    assertThat(Board.of(peace.state()).unit("s").location()).isEqualTo(Location.RESERVE);
  }

  @Test
  void countersJoinTheForcePoolInTheirYear() {
    TestGame game = war.set("force-pools", true).set("start", "1941-11").start();
    assertThat(Board.of(game.state()).find("ger-guderian")).isPresent();
    assertThat(Board.of(game.state()).find("ger-manstein")).isEmpty();
    assertThat(Board.of(game.state()).find("rom-antonescu")).isEmpty();
    game.skipUntil(() -> game.state().turn() == 2);
    assertThat(Board.of(game.state()).unit("ger-manstein").location())
        .isEqualTo(Location.FORCE_POOL);
  }
}
