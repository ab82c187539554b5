package org.salient.wartest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Decisions;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.map.WorldMap;
import org.salient.storage.DataFiles;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;

class ScenarioFileTest {
  private static final String TYPES = "{cruiser: {kind: naval}}";
  private static final WorldMap MAP =
      TestWar.plain()
          .city("Łódź", "3,3")
          .place("Kiel", "2,1", place -> place.port("major"))
          .country("Romania", "4-5,5")
          .region("Borderland", "6,4-5")
          .seaArea("Baltic Sea", "1-3,0")
          .build();

  private static Data yaml(String text) {
    return DataFiles.parse("mine.yaml", text.getBytes(UTF_8));
  }

  /** Starts a war with one more line, which is line 2 of its file. */
  private static TestGame start(String line) {
    TestWar war = TestWar.on(MAP).aligned("germany", "romania");
    yaml("title: Mine\n" + line).asMap().forEach(war::set);
    return war.setUp().document("unit-types", yaml(TYPES)).start();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          LODZ                       | 3,3 3,3
          4,1                        | 4,1 4,1
          near Moscow                | 5,0 5,0
          near\u00a0Moscow           | 5,0 5,0
          around Berlin              | 0,2 0,1
          facing Berlin              | 5,0 5,0
          screening Berlin           | 5,0 5,1
          facing Berlin in Romania   | 5,5 5,5
          in Germany                 | 0,2 3,3
          """)
  void placesUnits(String at, String expected) {
    String row = "{id: u, power: germany, type: infantry, count: 2, at: '" + at + "'}";
    Board board = Board.of(start("units: [" + row + "]").state());
    assertThat(board.onMap())
        .map(unit -> board.map().grid().name(unit.hex()))
        .containsExactly(expected.split(" ", -1));
  }

  @Test
  void placesShipsCargoAndCountersOfTheMix() {
    String units =
        """
        units:
          - {id: Köln, power: germany, type: cruiser, at: Baltic Sea, box: 3}
          - {id: emden, power: germany, type: cruiser, at: near Berlin}
          - {id: GER-Guderian, at: aboard koln, strength: 4, spent: yes}
        """;
    Board board = Board.of(start(units).state());
    assertThat(board.unit("koln").location().box()).isEqualTo(3);
    assertThat(board.unit("emden").hex()).isEqualTo(MAP.locate("Kiel"));
    Unit hq = board.cargo(board.unit("koln")).get(0);
    assertThat(hq.label()).isEqualTo("Guderian (4-5)");
    assertThat(hq.rating("reorganisation")).isEqualTo(3);
    assertThat(hq.isSpent()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "x;germny;infantry;corps | Did you mean 'germany'?",
        "x;germany;infantery;corps | Did you mean 'infantry'?",
        "x;germany;infantry;corpse | Did you mean 'corps'?",
        "x;germany;;corps | needs a 'type' or a 'model'",
        "ger-bock;germany;infantry;corps | is used twice"
      })
  void refusesAFaultyCounter(String row, String cause) {
    byte[] file = ("ID;Country;Type;Size\r\n" + row).getBytes(UTF_8);
    TestSetup setup = TestWar.onPlain().set("force-pools", true).setUp();
    setup.document("counters/mine", DataFiles.parse("mine.csv", file));
    assertThatThrownBy(setup::start)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("mine.csv, line 2")
        .hasMessageContaining(cause);
  }

  @Test
  void aUnitTakesTheRatingsThatItLeavesBlankFromItsModel() {
    String row = "{id: u, power: germany, model: Bf 109E, range: 7, at: Berlin}";
    Unit unit = Board.of(start("units: [" + row + "]").state()).unit("u");
    assertThat(unit.name()).isEqualTo("Bf 109E");
    assertThat(unit.type().id()).isEqualTo("fighter");
    assertThat(unit.rating("air-to-air")).isEqualTo(6);
    assertThat(unit.rating("range")).isEqualTo(7);
  }

  @Test
  void keepsCountersOutOfTheForcePools() {
    String line = "force-pools: {without: [{countries: Germany, kinds: air, before: 1941}]}";
    assertThat(Units.ids(Board.of(start(line).state()).units()))
        .contains("ger-bf-109f-1", "ger-bock", "sov-i-16-1")
        .doesNotContain("ger-bf-109e-1");
  }

  @Test
  void drawsBorders() {
    String line =
        "control: {ussr: {conquered: Romania, hexes: [Kiel, '0,0-1']}, germany: {regions: Borderland}}";
    Board board = Board.of(start(line).state());
    assertThat(Stream.of("5,5", "Kiel", "0,1", "6,4", "6,3"))
        .map(hex -> board.controller(MAP.locate(hex)).orElseThrow().id())
        .containsExactly("ussr", "ussr", "ussr", "germany", "ussr");
    assertThat(board.status("romania")).isEqualTo(Control.CONQUERED);
  }

  @Test
  void freeSetUpShiftsEachUnitOnceWithinRange() {
    TestGame game =
        start(
            """
            free-setup: {powers: [ussr, germany], range: 2}
            units: [{id: s, power: ussr, type: infantry, at: '7,2'}, {id: a, power: germany, type: infantry, at: Berlin}]
            """);
    assertThat(game.decision().kind()).isEqualTo(Decisions.SET_UP);
    assertThat(game.refusal(Answer.assign(List.of("s"), "10,2"))).isPresent();
    assertThat(game.refusal(Answer.assign(List.of("s"), "5,2"))).isPresent();
    game.answer(Answer.assign(List.of("s"), "9,2"));
    assertThat(game.decision().seat()).isEqualTo("germany");
    assertThat(Board.of(game.answer(Answer.DONE).state()).unit("s").hex())
        .isEqualTo(MAP.locate("9,2"));
    assertThat(game.decision().kind()).isEqualTo(Decisions.ACTION);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          wether: rain                                    | Did you mean 'weather'?
          weather: snowy                                  | Did you mean 'snow'?
          start: May 1941                                 | such as 1941-05
          turns: 0                                        | at least one turn
          wars: [[germany, usrr]]                         | Did you mean 'ussr'?
          wars: [[germany, italy]]                        | the same side
          wars: [[germany]]                               | Expected two powers
          seats: [{id: germany, side: allies}]            | side: axis
          control: {germany: {aligned: [Romnia]}}         | omania
          control: {germany: {hexes: ['50,50']}}          | 50,50
          initiative: {box: 7}                            | boxes 1 to 3
          victory: {objectives: [Moskow]}                 | oscow
          victory: {bids: {axes: 3}}                      | Did you mean 'axis'?
          free-setup: {powers: [italy]}                   | Unknown power in play
          free-setup: {powers: ussr, territories: Bordrland} | Did you mean 'borderland'?
          victory: {losses: {carier: 1}}                  | Did you mean 'carrier'?
          victory: {losses: {carrier: many}}              | Expected a number
          victory: {production: {italy: 1}}               | Unknown power in play
          force-pools: {whithout: []}                     | Did you mean 'without'?
          force-pools: {without: [{kinds: navy}]}         | Did you mean 'naval'?
          force-pools: {without: [{countries: Germny}]}   | ermany
          extends: scenarios/none                         | no scenario 'scenarios/none'
          extends: scenarios/test                         | extends itself
          units: [{id: u, power: ussr, model: yak-11, at: Moscow}] | Did you mean 'yak-1'?
          units: [setups/none]                            | Unknown document
          units: [{id: ger-guderain, at: Berlin}]         | Did you mean 'ger-guderian'?
          units: [{id: ger-guderian}]                     | needs 'at'
          units: [{id: ger-guderian, at: Moscow}]         | Try 'near Moscow'
          units: [{id: ger-guderian, at: near Berln}]     | erlin
          units: [{id: ger-guderian, at: in USSR}]        | No friendly hex
          units: [{id: ger-guderian, at: Baltic Sea}]     | needs a 'box'
          units: [{id: ger-guderian, arrives: 1945-01}]   | runs from 1941-05 to 1942-01
          units: [{id: ger-bock, at: Berlin, move: fast}] | Expected a number
          units: [{id: ger-emden, at: Kiel, anti-air: n/a}] | Expected a number
          units: [{id: ger-emden, at: Kiel, range: -1}]   | cannot be negative
          units: [{id: ger-bock, at: Berlin, arives: 1941-07}] | Did you mean 'arrives'?
          units: [{id: ger-bock, at: Kiel}, {id: ger-bock, at: Kiel}] | already a unit
          units: [{id: u, power: ussr, type: armor, at: Moscow}] | Did you mean 'armour'?
          units: [{id: u, type: armour, at: Moscow}]      | needs a 'power' or a 'country'
          units: [{id: u, power: ussr, type: cruiser, at: Moscow}] | there is no port
          """)
  void refusesAFaultWithFileLineAndCause(String line, String cause) {
    assertThatThrownBy(() -> start(line))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("mine.yaml, line 2")
        .hasMessageContaining(cause);
  }
}
