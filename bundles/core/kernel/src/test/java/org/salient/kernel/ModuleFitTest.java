package org.salient.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.salient.kernel.Bench.bet;
import static org.salient.kernel.Bench.mark;
import static org.salient.kernel.Bench.playOn;
import static org.salient.kernel.Bench.setup;
import static org.salient.kernel.Bench.trace;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Origin;
import org.salient.host.HookInfo;
import org.salient.host.Setup;

class ModuleFitTest {
  private final Bench bench = new Bench(mark("one"), bet());

  private void assertRefused(List<String> rules, String... words) {
    assertThatThrownBy(() -> bench.start(setup(rules.toArray(String[]::new))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(words);
    assertThat(bench.catalog.leased()).isEmpty();
  }

  @Test
  void twoReplacementsOfOneStepAreRefusedUnlessOneSupersedes() {
    bench.rule("a", rules -> rules.replace("turn/one", mark("a")));
    bench.rule("b", rules -> rules.replace("turn/one", mark("b")));
    assertRefused(List.of("a", "b"), "'a' and 'b'", "turn/one");

    bench.rule(
        Data.map("id", "a", "version", "2", "supersedes", "b"),
        rules -> rules.replace("turn/one", mark("a")));
    assertThat(trace(bench.solitaire("a", "b"))).containsExactly("a");
  }

  @Test
  void aGameListsWhatEachModuleHooksInto() {
    bench.rule(
        "a",
        rules -> {
          rules.after("turn/one", mark("two"));
          rules.on("tax", (play, event) -> {});
          rules.windUp(play -> {});
        });

    assertThat(bench.solitaire("a").hooks())
        .filteredOn(hook -> hook.module().equals("a"))
        .containsExactly(new HookInfo("a", "after", "turn/one"), new HookInfo("a", "on", "tax"));
  }

  @Test
  void aMissingRequirementOrAConflictIsRefused() {
    bench.rule(Data.map("id", "a", "requires", "b"), rules -> {});
    bench.rule(Data.map("id", "b", "conflicts", "a"), rules -> {});
    assertRefused(List.of("a"), "'a' needs 'b'");
    assertRefused(List.of("a", "b"), "'b' and 'a' cannot both");
  }

  @Test
  void whatAScenarioRequiresIsReadAsAnIdAndTracedToItsLine() {
    Data typed = Data.of("Fog of War").at(new Origin("misty.yaml", 3));
    Data misty = Bench.SCENARIO.with("requires", typed);
    bench.add(Data.map("id", "mist"), Map.of("scenarios/misty", misty), rules -> {});

    assertThatThrownBy(() -> bench.start(Setup.of("misty", 7)))
        .hasMessageContainingAll("misty.yaml, line 3", "Unknown rule 'Fog of War'");
    assertThat(bench.engine.scenarios()).anyMatch(it -> it.needs("fog-of-war"));
  }

  @Test
  void aCycleIsRefusedNamingOnlyItsMembers() {
    bench.rule(Data.map("id", "a", "after", "b"), rules -> {});
    bench.rule(Data.map("id", "b", "after", "c"), rules -> {});
    bench.rule(Data.map("id", "c", "after", "b"), rules -> {});
    assertRefused(List.of("a", "b", "c"), ": 'b', 'c'.");
  }

  @Test
  void unknownNamesGetASuggestion() {
    bench.rule("typo", rules -> rules.after("turn/bed", mark("x")));
    assertRefused(List.of("typo"), "'typo'", "Did you mean 'turn/bet'?");
    assertRefused(List.of("Tpyo"), "Did you mean 'typo'?");
  }

  @Test
  void twoStepsWithOnePathAreRefused() {
    bench.rule("twin", rules -> rules.append("turn", mark("one")));
    assertRefused(List.of("twin"), "'base' and 'twin'", "turn/one");
  }

  @Test
  void settingsAreTypedAndChecked() {
    Data limit = Data.map("type", "integer", "default", 2, "max", 5);
    bench.rule(
        Data.map("id", "cap", "settings", Data.map("limit", limit)),
        rules -> rules.before("turn/one", mark("limit-" + rules.settings().get("limit"))));

    assertThat(trace(playOn(bench.start(setup().withRules(Map.of("CAP", Data.map("Limit", "4")))))))
        .startsWith("limit-4");
    assertThatThrownBy(() -> bench.start(setup().withRules(Map.of("cap", Data.map("limit", "6")))))
        .hasMessageContainingAll("cap.limit", "at most 5");
  }

  @Test
  void aModuleThatIsOffChangesNoHash() {
    String alone = playOn(bench.start(setup())).summary().stateHash();
    bench.add(
        Data.map("id", "idle"),
        Map.of("table", Data.map("a", 9)),
        rules -> rules.after("turn/one", mark("x")));

    assertThat(playOn(bench.start(setup())).summary().stateHash()).isEqualTo(alone);
    assertThat(playOn(bench.start(setup("idle"))).summary().stateHash()).isNotEqualTo(alone);
  }
}
