package org.salient.partisans.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.Event;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Option;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Events;
import org.salient.model.Unit;
import org.salient.model.land.Land;
import org.salient.model.land.Supply;
import org.salient.model.map.WorldMap;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

class PartisansTest {
  /** Germany holds Yugoslavia, whose number is 9, and the USSR is its enemy. */
  private static TestWar war() {
    WorldMap map =
        WorldMap.builder(14, 6)
            .country("Germany", "0-1,0-5")
            .country("Yugoslavia", "2-10,0-5")
            .country("USSR", "11-13,0-5")
            .place("Berlin", "0,2", place -> place.capital())
            .place("Belgrade", "7,2", place -> place.capital())
            .place("Zagreb", "6,2", place -> place.city())
            .place("Moscow", "13,2", place -> place.capital())
            .rail("0,2 13,2")
            .build();
    return TestWar.on(map).set("control", Data.map("germany", Data.map("conquered", "Yugoslavia")));
  }

  private static TestGame start(TestWar war, int list, int roll) {
    return war.setUp(new LandModule(), new Partisans())
        .rule(Partisans.ID)
        .dice("partisan-list", list)
        .dice("partisan-rising", roll)
        .start();
  }

  private static TestGame risenAt(String hex) {
    return start(war(), 2, 1).skipTo(Partisans.RISING).answer(Answer.one(hex));
  }

  private static String holder(TestGame game, String hex) {
    Board board = Board.of(game.state());
    return board.controller(board.map().locate(hex)).orElseThrow().id();
  }

  @ParameterizedTest(name = "list {0}, {1} corps, a roll of {2}: {3}")
  @CsvSource({"2, 0, 9, 1", "2, 0, 10, 0", "2, 2, 7, 1", "2, 2, 8, 0", "1, 0, 1, 0"})
  void aGarrisonKeepsThemDown(int list, int corps, int roll, int bands) {
    TestWar war = war();
    for (int each = 0; each < corps; each++) {
      war.unit("g" + each, "germany infantry corps 4-3", "Belgrade");
    }
    TestGame game = start(war, list, roll);
    game.skipUntil(() -> game.state().turn() == 2);
    assertThat(Bands.all(game.state())).hasSize(bands);
  }

  @Test
  void theyRiseOutsideZonesOfControlAndNeverInACapital() {
    TestGame game = start(war().unit("g", "germany infantry corps 4-3", "3,2"), 2, 1);
    assertThat(game.skipTo(Partisans.RISING).decision().form().options())
        .extracting(Option::id)
        .containsExactlyInAnyOrder("5,2", "6,2", "8,2", "9,2", "10,2");
  }

  @Test
  void aBandIsInSupplyAndHoldsOnlyTheHexWhereItStands() {
    TestGame game = risenAt("6,2");
    Unit band = Bands.all(game.state()).get(0);
    assertThat(Supply.of(game.state()).isSupplied(band)).isTrue();
    assertThat(holder(game, "6,2")).isEqualTo("ussr");

    game.skipTo(Land.MOVE);
    assertThat(game.refusal(Answer.assign(List.of(band.id()), "7,2"))).isPresent();
    game.answer(Answer.assign(List.of(band.id()), "5,2"));
    game.skipUntil(() -> holder(game, "6,2").equals("germany"));
    assertThat(holder(game, "5,2")).isEqualTo("ussr");
    assertThat(holder(game.reload(), "5,2")).isEqualTo("ussr");
  }

  @Test
  void theLogCreditsThemAndNotTheirSponsorWithACity() {
    assertThat(risenAt("6,2").events(Events.CITY_TAKEN))
        .extracting(Event::text)
        .containsExactly("Zagreb falls to partisans.");
  }

  @Test
  void aBandStaysInItsCountry() {
    TestGame game = risenAt("10,2").skipTo(Land.MOVE);
    assertThat(game.refusal(Answer.assign(List.of("partisan-1"), "11,2"))).isPresent();
  }

  @Test
  void theyGoHomeWhenTheRuleIsSwitchedOff() {
    TestGame game = risenAt("6,2").switchOff(Partisans.ID);
    game.skipUntil(() -> !game.isOn(Partisans.ID));
    assertThat(Board.of(game.state()).find("partisan-1")).isEmpty();
    assertThat(holder(game, "6,2")).isEqualTo("germany");
  }
}
