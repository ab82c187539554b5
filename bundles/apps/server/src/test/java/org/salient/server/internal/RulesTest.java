package org.salient.server.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.salient.api.Step;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;

class RulesTest extends Hosted {
  private static final Data TOLL =
      Data.map(
          "id",
          "toll",
          "settings",
          Data.map("price", Data.map("type", "integer", "default", 1, "min", 1)));
  private static final String SWITCH_ON =
      "{'module': 'toll', 'on': true, 'settings': {'price': 2}}";

  @BeforeEach
  void install() {
    Skirmish.install(modules, TOLL, rules -> {});
  }

  @Test
  void aRuleComesOnAtTheNextTurnOnceAllHaveConsented() {
    assertThat(toll().get("when").asText()).isEqualTo("at the start of the next turn");
    red.post(game + "/changes", SWITCH_ON);
    assertThat(toll().get("change").get("awaiting").asTexts()).containsExactly("Bob");
    red.send("POST", consent(), "{'agrees': true, 'person': 'Bob'}").problem(403);

    blue.post(consent(), "{'agrees': true}");
    assertThat(state()).isEqualTo("off");
    finishTurn();
    awaitDecision(red);

    assertThat(state()).isEqualTo("on");
    assertThat(toll().get("inUse").get("settings")).isEqualTo(Data.map("price", 2));
  }

  @Test
  void onePlayerCanCancelAChange() {
    red.post(game + "/changes", SWITCH_ON);
    String consent = consent();

    blue.post(consent, "{'agrees': false}");

    assertThat(view(red).get("changes").asList()).isEmpty();
    blue.send("POST", consent, "{'agrees': true}").problem(409);
  }

  @Test
  void theHostSpeaksForAllAtItsScreenUnlessItNamesOne() {
    sendGuestsHome();
    host.post(game + "/changes", SWITCH_ON);
    spectator = invited("");
    assertThat(toll().get("change").get("awaiting").asTexts()).isEmpty();

    create(TWO_PEOPLE);
    sendGuestsHome();
    spectator = invited("");
    host.post(game + "/changes", "{'module': 'toll', 'on': true, 'person': 'Bob'}");
    assertThat(toll().get("change").get("awaiting").asTexts()).containsExactly("Ann");
  }

  @Test
  void theHostCannotConsentForAGuest() {
    sendGuestsHome();
    host.send("PUT", game + "/seats/blue/controller", "{'person': 'Ann'}").json();
    blue = invited("'blue'");
    spectator = invited("");

    host.post(game + "/changes", SWITCH_ON);
    host.post(consent(), "{'agrees': true}");
    host.send("POST", consent(), "{'agrees': true, 'person': 'blue'}").problem(403);

    assertThat(toll().get("change").get("awaiting").asTexts()).containsExactly("blue");
  }

  @Test
  void aRuleThatCannotBeSwitchedSaysWhy() {
    create(TWO_PEOPLE + ", 'locked': true");

    assertThat(red.send("POST", game + "/changes", SWITCH_ON).message(422))
        .isEqualTo(toll().get("objection").get("reason").asText());
  }

  @Test
  void aWithdrawnBuildPlaysOnAndCanBeUpgraded() {
    create(TWO_PEOPLE + ", 'rules': {'toll': {}}");
    awaitDecision(red);
    Skirmish.install(modules, TOLL.with("version", "2"), rules -> {});
    assertThat(state()).isEqualTo("withdrawn");
    assertThat(view(red).get("rules").get(0).get("upgrade").asText()).isEqualTo("2");

    red.post(game + "/changes", SWITCH_ON);
    blue.post(consent(), "{'agrees': true}");
    finishTurn();
    awaitDecision(red);

    assertThat(state()).isEqualTo("on");
    assertThat(toll().get("inUse").get("version").asText()).isEqualTo("2");
  }

  @Test
  void aGameWaitsForAMissingRuleUntilItArrivesOrIsDropped() {
    create(TWO_PEOPLE + ", 'rules': {'toll': {}}");
    awaitDecision(red);
    modules.remove("toll");
    assertThat(view(red).get("status").get("phase").asText()).isEqualTo("missing-module");
    assertThat(state()).isEqualTo("missing");

    install();
    march("2,0");

    modules.remove("toll");
    host.post(game + "/rules/toll/drop", "");
    march("3,0");
  }

  @Test
  void aRuleThatFailedCanBeTriedAgain() {
    AtomicBoolean broken = new AtomicBoolean(true);
    Step booth =
        Step.leaf(
            "booth",
            "Booth",
            play -> {
              if (broken.get()) {
                throw new IllegalStateException("Jammed");
              }
            });
    Skirmish.install(modules, TOLL.with("version", "3"), rules -> rules.after("turn/red", booth));
    create(TWO_PEOPLE + ", 'rules': {'toll': {}}");
    answer(red, Answer.DONE);
    assertThat(state()).isEqualTo("failed");

    broken.set(false);
    host.post(game + "/retry", "");

    answer(blue, Answer.DONE);
  }

  private Data toll() {
    return spectator.get(game + "/rules").get(0);
  }

  private String state() {
    return toll().get("state").asText();
  }

  private String consent() {
    return game + "/changes/" + toll().get("change").get("id").asText() + "/consent";
  }
}
