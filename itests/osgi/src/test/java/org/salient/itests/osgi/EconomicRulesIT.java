package org.salient.itests.osgi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javax.inject.Inject;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.ops4j.pax.exam.junit.PaxExam;
import org.ops4j.pax.exam.spi.reactors.ExamReactorStrategy;
import org.ops4j.pax.exam.spi.reactors.PerClass;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.host.Engine;
import org.salient.host.Pending;
import org.salient.host.RuleChange;
import org.salient.host.Viewer;

/** Each economic rule is dropped into a running game, switched on, used, and switched off again. */
@RunWith(PaxExam.class)
@ExamReactorStrategy(PerClass.class)
public class EconomicRulesIT extends OnFelix {
  @Inject private Engine engine;

  @Test
  public void foodInFlames() throws Exception {
    Match match = switchedOn("atlantic", "food-in-flames");
    match.playTurn();
    long earned = match.events("food-bonus");
    assertThat(earned).isPositive();

    switchOff(match, "food-in-flames");

    assertThat(match.events("food-bonus")).isEqualTo(earned);
  }

  @Test
  public void syntheticOil() throws Exception {
    buildsAProject("synthetic-oil", "project:synthetic-oil", "synthetic-oil-built");
  }

  @Test
  public void factoryConstruction() throws Exception {
    buildsAProject("factory-construction", "project:factory", "factory-built");
  }

  @Test
  public void savedResources() throws Exception {
    Match match = switchedOn("atlantic", "saved-resources");
    match.playTurn();
    long saved = match.events("build-points-saved");
    assertThat(saved).isPositive();

    switchOff(match, "saved-resources");

    assertThat(match.events("build-points-saved")).isEqualTo(saved);
  }

  @Test
  public void oil() throws Exception {
    Match match = switchedOn("barbarossa", "oil");
    while (match.game().summary().turnsPlayed() == 0) {
      match.playUntil(
          () -> isAsked(match, "rail-move") || match.game().summary().turnsPlayed() > 0);
      if (isAsked(match, "rail-move")) {
        Pending pending = match.game().pending().get(0);
        match
            .game()
            .answer(pending.id(), railArmour(match, (Form.Assign) pending.decision().form()));
      }
    }
    long bills = match.events("oil-burnt");
    assertThat(bills).isPositive();

    switchOff(match, "oil");

    assertThat(match.events("oil-burnt")).isEqualTo(bills);
  }

  /** A unit that goes by rail ends spent, and armour then needs oil. */
  private static Answer railArmour(Match match, Form.Assign form) {
    for (Option unit : form.options()) {
      List<String> alone = List.of(unit.id());
      if (match.cell("unit", unit.id()).get("type").asText().startsWith("armour")) {
        List<Option> stations = match.game().read(Viewer.HOST, state -> form.targets(state, alone));
        if (!stations.isEmpty()) {
          return Answer.assign(alone, stations.get(0).id());
        }
      }
    }
    return Answer.DONE;
  }

  private void buildsAProject(String rule, String option, String event) throws Exception {
    Match match = switchedOn("barbarossa", rule);
    match.playUntil(() -> isAsked(match, "build"));
    match.game().answer(match.game().pending().get(0).id(), Answer.one(option));
    match.playTurn();
    assertThat(match.events(event)).isEqualTo(1);

    switchOff(match, rule);
  }

  private static boolean isAsked(Match match, String kind) {
    List<Pending> pending = match.game().pending();
    return !pending.isEmpty() && pending.get(0).decision().kind().equals(kind);
  }

  /** A game in whose first impulse the rule was deployed and asked for. */
  private Match switchedOn(String scenario, String rule) throws Exception {
    Match match = closeLater(Match.of(engine, scenario));
    match.playUntil(() -> isAsked(match, "action"));
    deploy(rule + ".jar", shelf.jar(rule));
    match.request(RuleChange.on(rule));
    match.playUntil(() -> !match.game().rules().isEmpty());
    return match;
  }

  private static void switchOff(Match match, String rule) {
    match.request(RuleChange.off(rule));
    match.playUntil(() -> match.game().rules().isEmpty());
    match.playTurn();
    match.assertVerifies();
  }
}
