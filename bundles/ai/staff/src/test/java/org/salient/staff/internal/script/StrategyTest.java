package org.salient.staff.internal.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.ai.Behaviour;
import org.salient.ai.Proposal;
import org.salient.api.WhatIf;
import org.salient.api.ai.Desk;
import org.salient.api.ai.Level;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.api.decision.Refusal;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.map.WorldMap;
import org.salient.staff.internal.GeneralStaff;
import org.salient.staff.internal.kit.Skill;
import org.salient.storage.DataFiles;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

class StrategyTest {
  private static final String DOCTRINE =
      """
      plan: west
      objectives: {Moscow: 1, Berlin: 5}
      plans:
        west: {}
        East First: {objectives: {Moscow: 2}}
      """;
  private static final List<Option> OPTIONS =
      List.of(
          Option.of("a", ""),
          Option.of("b", "").with("cost", 3).with("max", 2),
          Option.of("c", "").with("cost", 1));
  private static final Decision TEA = decision(Form.pickOne(OPTIONS));

  private final TestGame game =
      TestWar.on(
              WorldMap.builder(20, 7)
                  .country("Germany", "0-7,0-6")
                  .country("USSR", "8-19,0-6")
                  .place("Berlin", "0,3", place -> place.capital().objective())
                  .place("Moscow", "19,3", place -> place.capital().objective())
                  .build())
          .unit("panzer", "germany armour corps 8-6", "1,3")
          .unit("foot", "germany infantry corps 4-3", "7,3")
          .unit("red", "ussr infantry corps 5-3", "9,3")
          .start(new LandModule());
  private final Paper desk = new Paper();

  private final class Paper implements Desk {
    final Map<String, Data> notes = new HashMap<>();
    WhatIf state = game.view("germany");
    String script = "";
    String reason = "";

    @Override
    public WhatIf state() {
      return state;
    }

    @Override
    public Content content() {
      return Content.of(
          Map.of(
              "doctrine",
              DataFiles.parse("doctrine.yaml", DOCTRINE.getBytes(UTF_8)),
              "own.strategy",
              Data.of(script)));
    }

    @Override
    public Optional<Refusal> check(Answer answer) {
      return Optional.empty();
    }

    @Override
    public Optional<Answer> advice() {
      return Optional.empty();
    }

    @Override
    public RandomGenerator random() {
      return new Random(1);
    }

    @Override
    public Data note(String key) {
      return notes.getOrDefault(key, Data.NULL);
    }

    @Override
    public void setNote(String key, @Nullable Object value) {
      notes.put(key, Data.of(value));
    }

    @Override
    public void explain(String why) {
      reason = why;
    }

    @Override
    public Level level() {
      return Level.HARD;
    }

    @Override
    public void show(String id, Data picture) {}

    @Override
    public Answer takeDefault() {
      return Answer.one("a");
    }

    @Override
    public void spend(long work) {}

    @Override
    public long budgetLeft() {
      return Long.MAX_VALUE;
    }
  }

  private static Decision decision(Form form) {
    return Decision.of("tea", "germany", "Which?", form);
  }

  private Answer answer(String script, Decision decision, Behaviour... own) {
    desk.script = script;
    return new GeneralStaff().decide(decision, desk, List.of(own));
  }

  /** The objectives that a behaviour finds in the doctrine. */
  private String objectives(String script) {
    answer(
        script,
        TEA,
        Skill.of(
            "spy",
            "tea",
            council ->
                Optional.of(
                    Proposal.of(
                        Answer.one("a"), council.doctrine().section("objectives").toString()))));
    return desk.reason.replace(" (spy)", "").replace("\"", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          army(me) + " " + army("USSR")                          | 12 5
          BEST(units_of(me) BY strength).type                    | armour
          COUNT(units_near("8,3", 1) WHERE is_enemy)             | 1
          SUM(strength OF units_in("Germany") WHERE move < 4)    | 4
          LOWEST(distance("Moscow") OF units_of(me))             | 12
          ALL(objectives WHERE holds)                            | Berlin
          ALL(enemies(me) WHERE at_war)                          | USSR
          land_threat("7,3") + "/" + land_help("7,3", 2)         | 5/4
          land_threat("Berlin") + enemy_distance("Berlin")       | 9
          lost(capital("USSR")) AND country("9,3") = "ussr"      | true
          holds("Atlantis") OR conquered("Lemuria")              | false
          supplied("panzer") AND NOT supplied("foot")            | true
          """)
  void readsTheWar(String expression, String value) {
    answer("RULE r WHEN choosing THEN SCORE 1 BECAUSE \"\" + (" + expression + ") END", TEA);
    assertThat(desk.reason).isEqualTo(value + " (rule 'r')");
  }

  @Test
  void aPlanLastsAndANumberHoldsOnlyWhileItsRuleDoes() {
    assertThat(objectives("")).isEqualTo("{Moscow:1,Berlin:5}");
    assertThat(
            objectives(
                "RULE IF plan = \"west\" THEN PLAN \"east first\" OBJECTIVE \"berlin\" 7 END"))
        .isEqualTo("{Moscow:2,Berlin:7}");
    assertThat(objectives("")).isEqualTo("{Moscow:2,Berlin:5}");
  }

  @Test
  void aNumberPersistsAndTheHigherPriorityWins() {
    objectives("RULE THEN PERSIST 1 OBJECTIVE \"Berlin\" 9 END");
    String weaker = "RULE THEN PRIORITY 10 OBJECTIVE \"Berlin\" 3 END";
    assertThat(objectives(weaker)).contains("Berlin:9");
    game.skipUntil(() -> game.state().turn() == 2);
    desk.state = game.view("germany");
    assertThat(objectives(weaker)).contains("Berlin:3");
  }

  @Test
  void rulesAreFollowedOnceInAStepAndRememberInTheNotes() {
    String script = "VAR n = 0 RULE THEN SET n = n + 1 OBJECTIVE \"Berlin\" n END";
    objectives(script);
    assertThat(objectives(script)).contains("Berlin:1");
    assertThat(objectives(script + " # edited")).contains("Berlin:2");
  }

  @Test
  void scoresAnswerEveryForm() {
    String script = "RULE Dear WHEN choosing \"tea\" THEN SCORE amount(\"cost\") END";
    assertThat(answer(script, TEA)).isEqualTo(Answer.one("b"));
    assertThat(desk.reason).endsWith("(rule 'Dear')");
    assertThat(answer(script, decision(Form.pickSome(OPTIONS, 0, 3))).options())
        .containsExactly("b", "c");
    assertThat(answer(script, decision(Form.order(OPTIONS))).options())
        .containsExactly("b", "c", "a");
    assertThat(answer(script, decision(Form.allot(OPTIONS, 0, 5))).amounts())
        .isEqualTo(Map.of("b", 2, "c", 3));

    Board board = Board.of(desk.state);
    Form posts =
        Form.assign(
            List.of(board.unit("panzer").option(), board.unit("foot").option()),
            (state, units) ->
                Stream.of("3,3", "5,3").map(board.map()::locate).map(board::option).toList());
    assertThat(
            answer(
                "RULE WHEN choosing IF unit.type = \"infantry\" THEN SCORE 50 - enemy_distance(hex) END",
                decision(posts)))
        .isEqualTo(Answer.assign(List.of("foot"), "5,3"));
  }

  @Test
  void aScriptOverrulesTheStaffUnlessItsPriorityIsLow() {
    Behaviour staff =
        Skill.of("own", "tea", council -> Optional.of(Proposal.of(Answer.one("a"), "")));
    assertThat(answer("RULE WHEN choosing IF choice = \"c\" THEN SCORE 1 END", TEA, staff).option())
        .isEqualTo("c");
    assertThat(
            answer("RULE WHEN choosing IF choice = \"c\" THEN PRIORITY 50 SCORE 1 END", TEA, staff)
                .option())
        .isEqualTo("a");
    assertThat(answer("RULE WHEN choosing IF choice = \"a\" THEN FORBID END", TEA, staff).option())
        .isEqualTo("b");
  }

  @Test
  void theStaffPlaysOnWhenAScriptFails() {
    assertThat(objectives("RULE THEN OBJECTIVE \"Berlin\" 9 DIAL \"cuation\" 1 END"))
        .contains(
            "Berlin:5",
            "own.strategy, line 1, column 32: Unknown dial 'cuation'. Did you mean 'caution'?");
  }
}
