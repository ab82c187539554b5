package org.salient.scenarios.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Decisions;
import org.salient.model.Location;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.economy.Economy;
import org.salient.testkit.TestGame;

class GlobalWarTest {
  private final Board board = Board.of(Shipped.opening("global-war"));

  @ParameterizedTest
  @CsvSource({
    "Warsaw, commonwealth",
    "Prague, germany",
    "Tirana, italy",
    "Cairo, commonwealth",
    "Hankow, japan",
    "Canton, japan",
    "Changsha, china",
    "Ulan Bator, ussr",
    "Manila, usa"
  })
  void bordersAreThoseOfSeptember1939(String place, String power) {
    assertThat(board.controller(board.map().locate(place)).map(Power::id)).contains(power);
  }

  @Test
  void sevenHundredUnitsStartOnTheMap() {
    assertThat(board.onMap().size()).isGreaterThanOrEqualTo(700);
  }

  @Test
  void shipsWaitOnTheSlipsAndReservesForTheWar() {
    assertThat(board.unit("ger-bismarck").location().arrivalTurn()).isEqualTo(7);
    assertThat(board.unit("jap-yamato").location()).isEqualTo(Economy.CONSTRUCTION_POOL);
    assertThat(board.unit("sov-moscow-militia").location()).isEqualTo(Location.RESERVE);
    assertThat(board.find("usa-essex")).isEmpty();
  }

  @Test
  void italyMaySetUpAnywhereInEastAfricaButNoFurther() {
    TestGame game = Shipped.setUp().scenario("global-war").start();
    game.skipUntil(() -> game.decision().seat().equals("italy"));
    assertThat(game.decision().kind()).isEqualTo(Decisions.SET_UP);
    List<String> dubats = List.of("its-dubats");
    assertThat(game.refusal(Answer.assign(dubats, hex("Assab")))).isEmpty();
    assertThat(game.refusal(Answer.assign(dubats, hex("Addis Ababa")))).isEmpty();
    assertThat(game.refusal(Answer.assign(dubats, hex("Derna")))).isPresent();
  }

  @Test
  void fascistTideIsTheSameWarWithoutAsia() {
    Board europe = Board.of(Shipped.opening("fascist-tide"));
    assertThat(europe.onMap())
        .filteredOn(unit -> !unit.has("convoy"))
        .hasSizeGreaterThan(350)
        .allMatch(unit -> unit.location().equals(board.unit(unit.id()).location()));
    assertThat(europe.controller("japan")).isEmpty();
    assertThat(europe.units()).map(Unit::id).contains("usa-texas").doesNotContain("usa-arizona");
  }

  @Test
  void aModuleCanExtendAShippedScenario() {
    Data variant = Data.map("extends", "Scenarios/Fascist-Tide", "turns", 3);
    Calendar calendar = Calendar.of(Shipped.setUp().scenario(variant).start().state());
    assertThat(calendar.date(calendar.turns())).isEqualTo("1940-01");
  }

  private String hex(String place) {
    return board.map().grid().name(board.map().locate(place));
  }
}
