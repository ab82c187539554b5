package org.salient.wartest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.Event;
import org.salient.api.WhatIf;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Events;
import org.salient.model.Powers;
import org.salient.model.Score;
import org.salient.model.Units;
import org.salient.model.economy.Economy;
import org.salient.testkit.TestGame;

class VictoryTest {
  private static TestGame start(Data victory, String taken) {
    TestGame game =
        TestWar.on(TestWar.plain().city("Minsk", "7,2").build())
            .set("turns", 2)
            .set("victory", victory)
            .start();
    return game.edit(
        play ->
            Control.take(play, Board.of(play).map().locate(taken), Powers.of(play).get("germany")));
  }

  @ParameterizedTest(name = "Germany takes {0}, bids {1} and needs {2} outright")
  @CsvSource({
    "Minsk, 0, 9, draw, 2",
    "Minsk, 1, 9, allies, 2",
    "Moscow, 1, 9, axis, 2",
    "Moscow, 2, 9, draw, 2",
    "Moscow, 5, 2, axis, 1"
  })
  void verdict(String taken, int bid, int outright, String winner, int turns) {
    TestGame game =
        start(
            Data.map("bids", Data.map("axis", bid), "outright", Data.map("axis", outright)), taken);
    game.skipUntil(() -> !game.verdict().isNull());
    assertThat(game.verdict().get("winner").asText()).isEqualTo(winner);
    assertThat(game.events(Events.STANDING)).hasSize(turns);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Minsk | [Germany takes Minsk.]",
        "Moscow | [Germany takes Moscow, an objective.]",
        "6,2 | []"
      })
  void citiesMakeHeadlines(String taken, String expected) {
    List<Event> events = start(Data.EMPTY_MAP, taken).events(Events.CITY_TAKEN);
    assertThat(events.stream().map(Event::text).toList()).hasToString(expected);
    assertThat(events).allMatch(event -> event.get("actor").asText().equals("germany"));
  }

  @ParameterizedTest
  @CsvSource({"armour, 3", "mechanised, 1", "infantry, 0"})
  void aLossScoresOnceForTheOtherSide(String type, int points) {
    TestGame game =
        TestWar.onPlain()
            .unit("u", "germany " + type, "Berlin")
            .set("victory", Data.map("losses", Data.map("Armour", 3, "motorised", 1)))
            .start()
            .edit(play -> Units.destroy(play, Board.of(play).unit("u")));
    assertThat(Score.of(game.state()).awarded("allies")).isEqualTo(points);
    assertThat(Score.of(game.state()).awarded("axis")).isZero();
  }

  @ParameterizedTest
  @CsvSource({"ussr, 14", "germany, 0"})
  void productionScoresForThePowersThatAreListed(String power, int points) {
    Event produced =
        Event.signal(Economy.PRODUCED).with("power", power).with("productionPoints", 7);
    TestGame game =
        start(Data.map("production", Data.map("ussr", 2)), "Minsk")
            .edit(play -> play.emit(produced));
    assertThat(Score.of(game.state()).awarded("allies")).isEqualTo(points);
    assertThat(Score.of(game.state()).awarded("axis")).isZero();
  }

  @Test
  void withNoObjectivesTheVerdictGivesPoints() {
    TestGame game = start(Data.map("objectives", List.of(), "bids", Data.map("axis", 2)), "Minsk");
    game.edit(play -> Score.award(play, "axis", 5)).skipUntil(() -> !game.verdict().isNull());
    assertThat(game.verdict().get("text").asText())
        .isEqualTo("Victory for the Axis. Points: Axis 5 (2 expected), Allies 0.");
  }

  @Test
  void rulesCanAwardPoints() {
    WhatIf state = start(Data.EMPTY_MAP, "Moscow").state();
    Score.award(state, "allies", 3);
    assertThat(Score.of(state).leader()).contains("allies");
    assertThat(Score.of(state).lead("allies")).isEqualTo(1);
  }
}
