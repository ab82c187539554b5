package org.salient.orders;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.salient.api.Step;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.host.Game;
import org.salient.host.Pending;
import org.salient.host.Viewer;
import org.salient.model.Decisions;
import org.salient.model.Steps;
import org.salient.model.air.Air;
import org.salient.model.land.Land;
import org.salient.model.naval.Naval;
import org.salient.model.politics.Politics;
import org.salient.orders.internal.Moment;
import org.salient.orders.internal.Order.When;

/** With the default orders, nothing is ever put to the side that is not moving. */
class CoverageTest {
  private static final Map<String, Integer> ANSWERS =
      Map.of("barbarossa", 700, "day-of-infamy", 300, "global-war", 150);

  @Test
  void everyKindThatTheWaitingSideMeetsIsListedAndAnswered() {
    Set<String> met = new TreeSet<>();
    ANSWERS.forEach((scenario, answers) -> met.addAll(playAtRandom(scenario, answers)));

    assertThat(met).hasSizeGreaterThanOrEqualTo(15).isSubsetOf(listed());
  }

  private static Set<String> playAtRandom(String scenario, int answers) {
    Set<String> met = new TreeSet<>();
    try (Game game = Wars.start(scenario, 3)) {
      Deputy deputy = new Deputy(game);
      for (int i = 0; i < answers && !game.summary().finished(); i++) {
        if (game.pending().isEmpty()) {
          assertThat(game.step()).as(game.status().message()).isTrue();
          continue;
        }
        Pending next = game.pending().get(0);
        String kind = next.decision().kind();
        When moment = Moment.of(game, next.decision().seat());
        if (moment == When.ENEMY_IMPULSE) {
          met.add(kind);
          assertThat(deputy.answer(next, StandingOrders.DEFAULTS)).as(kind).isPresent();
        } else {
          assertThat(
                  moment == When.ALWAYS
                      && deputy.consult(next, StandingOrders.DEFAULTS).isPresent())
              .as("%s in the seat's own impulse", kind)
              .isFalse();
          game.answer(next.id(), move(game, next));
        }
      }
    }
    return met;
  }

  /** Moves on land are many, and ask nothing of the enemy. */
  private static Answer move(Game game, Pending next) {
    boolean dull =
        List.of(Decisions.SET_UP, Land.MOVE, Land.RAIL_MOVE, Air.REBASE)
            .contains(next.decision().kind());
    return dull ? Answer.DONE : game.suggest(next.id(), "random").answer();
  }

  @Test
  void theListedKindsAreTheModelsOwn() throws IllegalAccessException {
    List<Object> constants = new ArrayList<>(List.of("salute"));
    for (Class<?> type :
        List.of(Decisions.class, Land.class, Air.class, Naval.class, Politics.class)) {
      for (Field field : type.getFields()) {
        constants.add(field.get(null));
      }
    }

    assertThat(listed()).hasSizeGreaterThan(22).allMatch(constants::contains);
  }

  @Test
  void aModulesOwnDecisionsAreAnsweredInEveryForm() {
    List<Option> options = List.of(Option.of("wave", "Wave"), Option.of("ignore", "Ignore"));
    List<Form> forms =
        List.of(
            Form.pickOne(options),
            Form.pickSome(options, 0, 2),
            Form.order(options),
            Form.allot(options, 1, 3),
            Form.assign(options, (state, units) -> options));
    Step parade =
        Step.leaf(
            "parade",
            "Parade",
            play -> {
              forms.forEach(form -> play.ask(Decision.of(form.id(), "ussr", "Well?", form)));
              play.ask(Decision.of("salute", "ussr", "Salute?", forms.get(0)));
            });
    try (Game game = Wars.outpost(registrar -> registrar.before(Steps.DECLARE_WAR, parade))) {
      PolicyTest.skipTo(game, "pick-one");

      List<Deed> deeds = new Deputy(game).answerAll(seat -> StandingOrders.DEFAULTS);

      assertThat(deeds)
          .extracting(Deed::kind)
          .containsExactly("pick-one", "pick-some", "order", "allot", "assign", "salute");
      assertThat(deeds.get(5).answer()).as("by the module's own default").isEqualTo("Ignore");
      assertThat(game.pending().get(0).decision().seat()).isEqualTo("germany");
    }
  }

  private static List<String> listed() {
    try (Game game = Wars.start("outpost", 1)) {
      List<Data> kinds = game.read(Viewer.SPECTATOR, StandingOrders::kinds);
      return kinds.stream().map(kind -> kind.get("id").asText()).toList();
    }
  }
}
