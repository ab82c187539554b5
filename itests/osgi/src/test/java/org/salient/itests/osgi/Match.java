package org.salient.itests.osgi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.host.Controller;
import org.salient.host.Engine;
import org.salient.host.Game;
import org.salient.host.GameRecord;
import org.salient.host.MemoryRecord;
import org.salient.host.Pending;
import org.salient.host.RuleChange;
import org.salient.host.Setup;
import org.salient.host.Status.Phase;
import org.salient.host.Verification;
import org.salient.host.Viewer;

/** A game with one person in every seat, who gives the default answer unless told otherwise. */
record Match(Engine engine, Game game, GameRecord record) implements AutoCloseable {
  private static final String PERSON = "Player";

  static Match start(Engine engine, String... rules) {
    return of(engine, "barbarossa", rules);
  }

  static Match of(Engine engine, String scenario, String... rules) {
    Map<String, Data> enabled = new HashMap<>();
    List.of(rules).forEach(rule -> enabled.put(rule, Data.EMPTY_MAP));
    GameRecord record = new MemoryRecord();
    // It starts between AIs, because only then do the dice follow from the seed.
    Game game = engine.start(Setup.of(scenario, 1).withRules(enabled), record);
    game.summary().seats().keySet().forEach(seat -> game.assign(seat, Controller.person(PERSON)));
    return new Match(engine, game, record);
  }

  Phase phase() {
    return game.status().phase();
  }

  String hash() {
    return game.summary().stateHash();
  }

  Data cell(String table, String key) {
    return game.read(Viewer.HOST, state -> state.get(table, key));
  }

  long events(String type) {
    return game.log(Viewer.HOST, 0).stream().filter(line -> line.type().equals(type)).count();
  }

  void request(RuleChange change) {
    game.requestChange(change, PERSON);
  }

  void playTurn() {
    int played = game.summary().turnsPlayed();
    playUntil(() -> game.summary().turnsPlayed() > played);
  }

  void playUntilAskedBy(String module) {
    playUntil(() -> !game.pending().isEmpty() && game.pending().get(0).module().equals(module));
  }

  void playUntil(BooleanSupplier done) {
    while (!done.getAsBoolean()) {
      if (!game.step()) {
        assertThat(phase()).as(game.status().message()).isEqualTo(Phase.DECIDING);
        Pending pending = game.pending().get(0);
        game.answer(pending.id(), game.read(Viewer.HOST, pending.decision()::defaultAnswer));
      }
    }
  }

  /** Gives a legal answer other than the default, which is to do nothing. */
  void answerWithAnyOrder() {
    Pending pending = game.pending().get(0);
    Answer nothing = game.read(Viewer.HOST, pending.decision()::defaultAnswer);
    Random random = new Random(1);
    for (int attempt = 0; attempt < 100; attempt++) {
      Answer answer =
          game.read(Viewer.HOST, state -> pending.decision().form().randomAnswer(state, random));
      if (!answer.equals(nothing) && game.check(pending.id(), answer).isEmpty()) {
        game.answer(pending.id(), answer);
        return;
      }
    }
    throw new AssertionError("No order is legal for " + pending.decision());
  }

  void assertVerifies() {
    Verification result = engine.verify(record, entries -> {});
    assertThat(result.passed()).as(result.message()).isTrue();
    assertThat(result.chainOnly()).isZero();
  }

  @Override
  public void close() {
    game.close();
  }
}
