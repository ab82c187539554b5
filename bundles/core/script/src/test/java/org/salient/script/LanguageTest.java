package org.salient.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.data.BadInputException;

class LanguageTest {
  private final Ship ship = new Ship();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 + 2 * 3 - -4 / 2                                  | 9
          10 - 3 - 2                                          | 5
          5 / 0                                               | 0
          true OR true AND false                              | true
          NOT spd > 30 AND (spd < 5 OR spd >= 20)             | true
          NEWTRACK =3D 1 and New_Track !=3D FALSE             | true
          CLASS = LAND AND class != "missile"                 | true
          class IN [SUB, "land"] AND 3 NOT IN [1, 2]          | true
          EXPR {1,10} >= 1 AND {5,6} < 6                      | true
          cpa < 1 OR cpa >= 1 OR cpa != 1                     | false
          "São Paulo" = “SAO-PAULO”                           | true
          COUNT(boats WHERE guns > 0)                         | 2
          SUM(guns * 2 OF boats WHERE it != "ajax")           | 12
          AVERAGE(b.guns OF boats AS b WHERE guns(b) > 0)     | 7
          HIGHEST(guns OF boats) - LOWEST(guns OF boats)      | 8
          BEST(boats WHERE guns > 0 BY -guns)                 | Exeter
          BEST(boats WHERE guns > 9 BY guns) = NOTHING        | true
          BEST(boats WHERE guns > 9 BY guns).guns             | 0
          ANY(boats WHERE guns = 0)                           | true
          EVERY(boats WHERE guns > 0)                         | false
          ALL(boats AS b WHERE ANY(boats WHERE guns > b.guns)) | Exeter, Tug
          (IF spd > 10 THEN "fast" ELSE "slow")               | fast
          max(round(2.5), guns("tug"))                        | 3
          """)
  void evaluates(String expression, String result) {
    assertThat(ship.run("RULE THEN SAY \"\" + (" + expression + ") END"))
        .containsExactly("say " + result);
  }

  @Test
  void readsBareCommandsOnOneLine() {
    assertThat(
            ship.run(
                "rule if class = land then setspd spd -5 land sensor Active Sonar ON"
                    + " var_set 1 -5 var_mul 1 (1 + 1) setspd var1 sensor radar 0 land end"))
        .containsExactly(
            "setspd 15",
            "land",
            "sensor Active Sonar true",
            "setspd -10",
            "sensor Radar false",
            "land");
  }

  @Test
  void aScriptsOwnNameMayBeThatOfACommand() {
    assertThat(ship.run("RULE THEN LET say = 3 SETSPD say SAY \"a\" END"))
        .containsExactly("setspd 3", "say a");
  }

  @Test
  void readsFilesAsPeopleSaveThem() {
    String text = "\uFEFF; it's old\r\n# a\rRULE Land for fuel // b\r\nTHEN /* c */ LAND; END\r\n";
    assertThat(Ship.compile(text).rules()).containsExactly("Land for fuel");
    assertThat(ship.run(text)).containsExactly("land");
    assertThat(ship.run("")).isEmpty();
  }

  @Test
  void branchesLoopsAndCallsFunctions() {
    assertThat(
            ship.run(
                """
                RULE FOR EACH boats IF heavy THEN FOLLOW it
                ELSE IF guns > 0 THEN
                  LET twice = add(add(guns, 0), add(0, guns))
                  FOR EACH [1, 2] AS n DO SETSPD twice + n END
                ELSE
                  IF spd > limit THEN LAND END
                END
                LET limit = 3 + 4
                FUNCTION heavy(boat) = boat.guns > limit
                FUNCTION add(a, number b) = a + b
                """))
        .containsExactly("follow Ajax", "setspd 13", "setspd 14", "land");
  }

  @Test
  void priorityAndPersistenceHoldForTheirBlock() {
    ship.run(
        """
        RULE Dodge IF true THEN
          LAND PRIORITY 255
          RULE Inner IF true THEN PERSIST 30 LAND END
          LAND
        END
        RULE IF true THEN LAND END
        """);
    assertThat(ship.commands)
        .map(it -> it.rule() + " " + it.priority() + " " + it.persistence(10))
        .containsExactly("Dodge 255 10.0", "Inner 255 30.0", "Dodge 255 10.0", "line 6 250 10.0");
  }

  @Test
  void memorySurvivesAsData() {
    Script script =
        Ship.compile(
            """
            VAR thirds = 0
            VAR leader = "Tug"
            RULE IF INIT THEN SET_TIMER 1 10 SET_TIMER "rest" 99 END
            RULE THEN
              SET thirds TO thirds + 1 / 3
              SAY leader + " " + TIMER1 + " " + timer("Rest") + " " + (thirds = 1)
              SET leader = BEST(boats BY guns)
            END
            """);
    List<String> said = new ArrayList<>();
    for (int time : new int[] {0, 4, 12, 13}) {
      said.addAll(ship.run(script, time));
      ship.memory = Memory.of(ship.memory.toData());
    }
    assertThat(said)
        .containsExactly(
            "say Tug 10 99 false",
            "say Ajax 6 95 false",
            "say Ajax 0 87 true",
            "say Ajax -1 86 false");
  }

  @Test
  void aTimerThatRunsOutIsNotLostOnARunThatDoesNotAsk() {
    Script script =
        Ship.compile(
            """
            RULE IF INIT THEN SET_TIMER 1 2 SET_TIMER 2 2 END
            RULE WHEN hailed "by lamp" THEN SAY "" + TIMER1 END
            RULE WHEN hailed "by flag" THEN SAY "" + TIMER2 END
            """);
    ship.run(script, 0);
    ship.run(script, 2);
    BiConsumer<Integer, String> hail =
        (time, how) -> {
          ship.memory = Memory.of(ship.memory.toData());
          script.start(ship.memory, time, ship).perform("hailed", how, new Ship.Hail(""));
        };
    hail.accept(2, "by-lamp");
    hail.accept(2, "by-lamp");
    hail.accept(3, "by-flag");
    assertThat(ship.log).containsExactly("say 0", "say -1", "say -1");
  }

  @Test
  void aCommentAfterASemicolonEndsWithItsLine() {
    assertThat(ship.run("; see ships/*.txt\nRULE THEN LAND END /* at last */"))
        .containsExactly("land");
  }

  @Test
  void anEndlessNumberIsRememberedAsTheLargest() {
    ship.run("RULE THEN SET var1 TO horizon SET_TIMER 1 horizon END");
    ship.memory = Memory.of(ship.memory.toData());

    assertThat(ship.run("RULE THEN SAY var1 + \" \" + timer1 END"))
        .containsExactly("say 1000000000000000 1000000000000000");
  }

  @Test
  void rulesWaitForTheirOccasion() {
    Script script = Ship.compile("RULE WHEN hailed \"By Lamp\" THEN SAY message END");
    Run run = script.start(Memory.empty(), 0, ship);
    run.perform();
    run.perform("hailed", "by-flag", new Ship.Hail("no"));
    run.perform("hailed", "by-lamp", new Ship.Hail("yes"));
    assertThat(ship.log).containsExactly("say yes");
    assertThat(script.occasions()).isEqualTo(Map.of("hailed", Set.of("by-lamp")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          RULE IF spdd > 1 THEN END           | column 9: Unknown word 'spdd'. Did you mean 'spd'?
          RULE THEN SETSDP 3 END              | column 11: Unknown command 'SETSDP'. Did you mean 'SETSPD'?
          RULE THEN LAND~SETSDP 3 END         | line 2, column 1: Unknown command 'SETSDP'
          RULE IF spd THEN END                | column 9: Expected true or false, but this is a number.
          RULE THEN SETSPD "x" END            | written 'SETSPD number', but here it is given text
          RULE THEN SETSPD 0,5 END            | given a number and a number
          RULE IF class = "misile" THEN END   | Did you mean 'MISSILE'?
          RULE IF spd = "x" THEN END          | One side is a number and the other is text
          RULE THEN SAY message END           | only in a rule with WHEN hailed
          RULE WHEN haled THEN END            | Did you mean 'hailed'?
          RULE a IF true THEN LAND            | line 1, column 1: This has no END.
          RULE IF spd > THEN END              | column 15: Expected a value, but found 'THEN'.
          RULE IF spd > 1 LAND END            | Expected THEN, but found 'LAND'.
          RULE slow spd < 5 THEN LAND END     | column 15: Expected IF or THEN, but found '<'.
          RULE IF (spd > 1 THEN END           | Expected ')', but found 'THEN'.
          RULE THEN SAY "oh END               | no closing quote
          RULE THEN PRIORITY 256 END          | from 1 to 255
          RULE THEN SET x = 1 END             | Unknown variable 'x'
          RULE IF SUM(boats) > 1 THEN END     | SUM(number OF list
          FUNCTION f(x) = f(x)                | Unknown word 'f'
          LAND                                | Expected RULE, VAR, LET or FUNCTION
          RULE THEN a END~RULE THEN b END     | line 2, column 11
          """)
  void saysWhatIsWrongAndWhere(String text, String message) {
    assertThatThrownBy(() -> Ship.compile(text.replace('~', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("test.ship, line ")
        .hasMessageContaining(message);
  }

  @Test
  void findsWrongNamesWithoutRunning() {
    Script script = Ship.compile("RULE IF false THEN\n FOLLOW \"Exter\" END");
    assertThatThrownBy(() -> script.checkNames(ship))
        .hasMessage("test.ship, line 2, column 2: Unknown boat 'Exter'. Did you mean 'Exeter'?");
  }

  @Test
  void boundsSizeAndNesting() {
    String chain =
        IntStream.range(1, 300)
            .mapToObj(i -> "FUNCTION f%d(x) = f%d(x)\n".formatted(i, i - 1))
            .collect(Collectors.joining("", "FUNCTION f0(x) = x\n", ""));
    for (String deep :
        List.of(
            "LET a = " + "(".repeat(5000) + "1" + ")".repeat(5000),
            "LET a = 1" + " + 1".repeat(5000),
            "LET a = " + "NOT ".repeat(5000) + "true",
            "RULE THEN " + "IF true THEN ".repeat(5000),
            chain)) {
      assertThatThrownBy(() -> Ship.compile(deep)).hasMessageContaining("nested more than");
    }
    assertThatThrownBy(() -> Ship.compile(" ".repeat(200_001))).hasMessageContaining("at most");
  }

  @Test
  void boundsSteps() {
    Script script =
        Ship.compile("RULE THEN " + "FOR EACH boats DO ".repeat(30) + "END ".repeat(31));
    assertThatThrownBy(() -> ship.run(script, 0)).hasMessageContaining("was stopped here");
  }

  @Test
  void mangledScriptsAreRefusedOrRun() {
    String[] words =
        ("VAR n = 1 FUNCTION f ( boat ) = boat . guns RULE a FOR EACH boats AS b IF f ( b ) > { 1 ,"
                + " 2 } AND class IN [ SUB ] THEN SET n = - 1 ELSE SAY \"x\" + COUNT ( boats ) END")
            .split(" ");
    Random random = new Random(7);
    int refused = 0;
    for (int i = 0; i < 300; i++) {
      String[] mangled = words.clone();
      mangled[random.nextInt(words.length)] = words[random.nextInt(words.length)];
      try {
        ship.run(String.join(" ", mangled));
      } catch (BadInputException fault) {
        assertThat(fault).hasMessageStartingWith("test.ship, line 1, column ");
        refused++;
      }
    }
    assertThat(refused).isBetween(200, 299);
  }
}
