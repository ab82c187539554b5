package org.salient.words.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.Event;
import org.salient.api.GameModule;
import org.salient.api.Tally;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Impulse;
import org.salient.model.Score;
import org.salient.model.Unit;
import org.salient.model.land.Movement;
import org.salient.model.land.Stacking;
import org.salient.model.land.Supply;
import org.salient.script.Language;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;
import org.salient.words.WarWords;

class ScriptedRulesTest {
  private static final Language LANGUAGE = Language.of(new WarWords(), new RuleWords());

  private static TestGame war(String script) {
    GameModule module =
        new ScriptedRules(LANGUAGE)
            .module("house", Content.of(Map.of("house.rules", Data.of(script))))
            .orElseThrow();
    return TestWar.onPlain()
        .unit("panzer", "germany armour corps 8-6", "4,3")
        .unit("foot", "germany infantry corps 4-3", "4,4")
        .unit("red", "ussr infantry corps 4-3", "6,3")
        .set("initiative", Data.map("first", "axis"))
        .setUp(new LandModule(), module)
        .rule("house")
        .start();
  }

  private static Unit unit(TestGame game, String id) {
    return Board.of(game.state()).unit(id);
  }

  @Test
  void aModifierHasItsLabelAndReadsTheSettings() {
    TestGame game =
        war(
            """
            RULE "Mud" WHEN asked "land.movement.allowance"
            IF power = "Germany" AND unit.type = "armour" THEN
              MULTIPLY setting("share") / 100
              ADD 1 "Good roads"
            END
            RULE WHEN asked "land.supply.supplied" IF unit = "foot" THEN ANSWER false END
            """);
    Tally<Integer> tally = game.state().explain(Movement.ALLOWANCE, unit(game, "panzer"), 6);
    assertThat(tally.lines())
        .map(it -> it.label() + " " + it.after())
        .containsExactly("Mud 3", "Good roads 4");
    assertThat(game.state().query(Movement.ALLOWANCE, unit(game, "foot"), 3)).isEqualTo(3);
    assertThat(game.state().query(Supply.SUPPLIED, unit(game, "foot"), true)).isFalse();
  }

  @Test
  void theTestKitFindsAModuleThatHasOnlyScripts() {
    TestGame game =
        TestWar.onPlain().unit("foot", "germany infantry corps 4-3", "4,4").rule("house").start();
    assertThat(game.state().query(Stacking.SMALL, unit(game, "foot"), false)).isTrue();
  }

  @Test
  void aVetoGivesItsReason() {
    TestGame game =
        war("""
            RULE WHEN answering "land-move" IF unit.type = "armour" AND distance(hex, position("red")) > 1 THEN
              REFUSE "Armour stays in contact."
            END
            """)
            .skipTo(Decisions.ACTION)
            .pick(Impulse.LAND)
            .skipTo("land-move");
    assertThat(game.refusal(Answer.assign(List.of("panzer"), "3,3")).orElseThrow().reason())
        .isEqualTo("Armour stays in contact.");
    assertThat(game.refusal(Answer.assign(List.of("foot"), "3,4"))).isEmpty();
  }

  @Test
  void aReactionRollsRemembersAndSurvivesAReload() {
    TestGame game =
        war("""
            VAR marches = 0
            RULE WHEN event "land-move" THEN
              SET marches = marches + 1
              LET die = roll(10)
              LOG "March " + marches + " by " + units + ": " + die
              IF die = 10 THEN FOR EACH units DO DESTROY it END END
            END
            RULE WHEN after "turn/action" THEN AWARD "Germany" marches END
            """)
            .skipTo(Decisions.ACTION)
            .pick(Impulse.LAND)
            .skipTo("land-move");
    game.dice("house", 3).assign("3,3", "panzer").reload().dice("house", 10).assign("3,4", "foot");
    assertThat(game.events("house"))
        .map(Event::text)
        .containsExactly("March 1 by panzer: 3", "March 2 by foot: 10");
    assertThat(unit(game, "panzer").isOnMap()).isTrue();
    assertThat(unit(game, "foot").isOnMap()).isFalse();
    game.skipUntil(() -> game.state().turn() == 2).verify();
    assertThat(Score.of(game.state()).awarded("axis")).isEqualTo(2);
  }

  @Test
  void aRuleCannotSetItselfOffForEver() {
    TestGame game =
        war(
            "RULE WHEN event \"house\" THEN LOG \"echo\" END RULE WHEN after \"turn/action\" THEN LOG \"call\" END");
    game.skipUntil(() -> game.state().turn() == 2);
    assertThat(game.events("house")).map(Event::text).containsExactly("call");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          RULE WHEN asked "room" THEN DESTROY unit END           | only in a rule with WHEN event or WHEN after
          RULE WHEN asked "room" THEN ADD {1,2} END              | A random range can be used only
          RULE WHEN asked "room" THEN VAR_SET 1 1 END            | only in a rule with WHEN event
          RULE WHEN asked THEN ADD 1 END                         | name the query in quotes
          RULE WHEN event "war" IF us_entry("Japan") > 1 THEN END | Unknown word 'us_entry'
          RULE WHEN asked "land.combat.shfit" THEN ADD 1 END     | Did you mean 'land.combat.shift'?
          RULE WHEN answering "land-moev" THEN REFUSE "No" END   | Did you mean 'land-move'?
          """)
  void refusesWhatIsOutOfPlace(String script, String message) {
    assertThatThrownBy(
            () -> LANGUAGE.compile("rules", "a.rules", script).checkNames(Content.of(Map.of())))
        .hasMessageContaining(message);
  }
}
