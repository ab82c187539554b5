package org.salient.server.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.salient.api.Step;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;

class PlayTest extends Hosted {
  private static final String MARCH = body(Skirmish.march("red-1", "2,0"));

  @Test
  void anOrderIsPlannedGivenAndUndone() {
    String decision = awaitDecision(red);
    assertThat(each(red.post(decision + "/targets", "{'units': ['red-1']}"), "id"))
        .containsExactlyInAnyOrder("1,1", "2,0", "2,1");
    assertThat(red.post(decision + "/check", MARCH).get("preview").get("title").asText())
        .isEqualTo("A march");

    Data receipt = red.post(decision + "/answer", MARCH);
    assertThat(hexOfRed(view(blue))).isEqualTo("2,0");
    assertThat(view(red).get("undo").get(0).get("possible").asBoolean()).isTrue();

    red.post(game + "/seats/red/undo", receipt.toString());
    assertThat(hexOfRed(view(blue))).isEqualTo("1,0");
    red.send("POST", game + "/seats/red/undo", receipt.toString()).problem(409);
  }

  @Test
  void anOrderSentManyTimesAtOnceIsAppliedOnce() {
    String address = awaitDecision(red) + "/answer";
    int before = view(red).get("position").asInt();

    List<CompletableFuture<Data>> sent =
        Stream.generate(() -> CompletableFuture.supplyAsync(() -> red.post(address, MARCH)))
            .limit(4)
            .toList();

    Data receipts = Data.of(sent.stream().map(CompletableFuture::join).toList());
    assertThat(each(receipts, "repeated")).containsExactlyInAnyOrder("", "true", "true", "true");
    assertThat(each(receipts, "position")).containsOnly(Integer.toString(before + 1));
    assertThat(view(red).get("position").asInt()).isEqualTo(before + 1);
  }

  @Test
  void aStaleOrderIsRefused() {
    String address = awaitDecision(red) + "/answer";
    red.post(address, MARCH);

    assertThat(red.send("POST", address, body(Answer.DONE)).problem(409).get("code").asText())
        .isEqualTo("stale");
    blue.send("POST", address, MARCH).problem(409);
  }

  @Test
  void aRefusalNamesTheRuleAndTheReason() {
    Skirmish.install(
        modules,
        Data.map("id", "curfew"),
        rules ->
            rules.veto(
                "march",
                (state, decision, answer) ->
                    answer.isDone() ? Optional.empty() : Optional.of("Stay in.")));
    create(TWO_PEOPLE + ", 'rules': {'curfew': {}}");
    String decision = awaitDecision(red);

    assertThat(red.send("POST", decision + "/answer", MARCH).problem(422))
        .isEqualTo(Data.map("code", "refused", "message", "Stay in.", "module", "curfew"));
    assertThat(red.post(decision + "/check", MARCH).get("refusal"))
        .isEqualTo(Data.map("module", "curfew", "reason", "Stay in."));
    assertThat(red.send("POST", decision + "/targets", "{'units': ['blue-1']}").message(422))
        .contains("blue-1");
    red.send("POST", decision + "/answer", "{'answer': [7]}").problem(422);
    red.send("POST", decision + "/answer", "{}").problem(400);
  }

  @Test
  void everyFormCanBeAnsweredWithItsDefault() {
    List<Option> options = List.of(Option.of("a", "A").with("max", 2), Option.of("b", "B"));
    List<Form> forms =
        List.of(
            Form.pickOne(options),
            Form.pickSome(options, 1, 2),
            Form.order(options),
            Form.allot(options, 1, 3));
    Step poll =
        Step.leaf(
            "poll",
            "Poll",
            play -> forms.forEach(form -> play.ask(Decision.of(form.id(), "blue", "?", form))));
    Skirmish.install(modules, Data.map("id", "poll"), rules -> rules.after("turn/dawn", poll));
    create(TWO_PEOPLE + ", 'rules': {'poll': {}}");

    for (Form form : forms) {
      awaitDecision(blue);
      Data decision = view(blue).get("decisions").get(0);
      assertThat(decision.get("form").asText()).isEqualTo(form.id());
      assertThat(decision.get("module").asText()).isEqualTo("poll");
      answer(blue, Answer.of(decision.get("default")));
    }
    assertThat(view(red).get("activeSteps").asTexts()).containsExactly("turn", "turn/red");
  }

  @Test
  void aSuggestionChangesNothing() {
    Data before = view(red);

    Data suggestion = red.post(awaitDecision(red) + "/suggest", "");

    assertThat(suggestion.get("answer")).isEqualTo(Skirmish.march("red-1", "2,0").data());
    assertThat(view(red)).isEqualTo(before);
  }

  @Test
  void oneDecisionIsHandedToTheAi() {
    red.post(awaitDecision(red) + "/delegate", "");

    assertThat(hexOfRed(view(red))).isEqualTo("2,0");
    assertThat(view(red).get("decisions").size()).isOne();
  }

  @Test
  void aStepIsHandedToTheAiForThisPassAlone() {
    red.send("POST", awaitDecision(red) + "/delegate", "{'step': 'turn/blue'}").problem(400);
    red.post(awaitDecision(red) + "/delegate", "{'step': 'turn/red'}");

    Data view = await(red, it -> it.get("turn").asInt() == 2 && it.get("decisions").size() > 0);

    assertThat(hexOfRed(view)).isEqualTo("4,0");
    assertThat(each(view.get("seats"), "delegated")).containsOnly("");
  }

  @Test
  void aStepIsTakenBack() {
    create(TWO_PEOPLE + ", 'pace': {'paused': false, 'delay': 10000}");
    red.post(awaitDecision(red) + "/delegate", "{'step': 'turn'}");
    assertThat(view(red).get("decisions").asList()).isEmpty();
    red.send("DELETE", game + "/seats/red/delegation", "").json();
    assertThat(view(red).get("decisions").size()).isOne();
  }

  @Test
  void aSeatGoesToAnAiAndComesBack() {
    blue.send("PUT", game + "/seats/blue/controller", "{'ai': 'default'}").json();
    answer(red, Answer.DONE);
    await(red, view -> view.get("turn").asInt() == 2);

    blue.send("PUT", game + "/seats/blue/controller", "{'person': 'Bob'}").json();
    finishTurn();

    assertThat(await(red, view -> view.has("verdict")).get("verdict").get("winner").asText())
        .isEqualTo("draw");
    assertThat(host.get("/api/games").get(0).has("verdict")).isTrue();
  }

  @Test
  void theHostPlaysEverySeatInTurn() {
    sendGuestsHome();
    answer(host, Answer.DONE);

    assertThat(view(host).get("decisions").get(0).get("seat").asText()).isEqualTo("blue");
    assertThat(host.get(game + "/view?as=red").get("decisions").asList()).isEmpty();
  }

  @Test
  void pausedAisMoveOneStepAtATime() {
    create("'pace': {'paused': true, 'delay': 0}");
    int start = view(host).get("position").asInt();

    host.post(game + "/step", "");
    host.post(game + "/step", "");
    assertThat(view(host).get("position").asInt()).isEqualTo(start + 2);
    assertThat(hexOfRed(view(host))).isEqualTo("2,0");

    host.send("PUT", game + "/pace", "{'paused': false, 'delay': 0}").json();
    await(spectator, view -> view.has("verdict"));
  }
}
