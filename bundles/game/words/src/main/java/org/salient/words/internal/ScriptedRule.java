package org.salient.words.internal;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.salient.api.Derived;
import org.salient.api.Play;
import org.salient.api.Query;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.Tally;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.script.Memory;
import org.salient.script.Run;
import org.salient.script.Script;
import org.salient.words.Subject;

/** One script, hooked into one game. Its memory is a cell of its module's table. */
final class ScriptedRule {
  /** Queries and vetoes are asked thousands of times a turn, so they must be brief. */
  private static final int BRIEF = 50_000;

  /** What scripts are in the middle of, so that none can set itself off for ever. */
  private static final Derived<Set<String>> BUSY =
      Derived.of("scripts-at-work", state -> new HashSet<>());

  private final String module;
  private final String name;
  private final Script script;
  private final RuleWords.Settings settings;

  ScriptedRule(String module, String name, Script script, Data settings) {
    this.module = module;
    this.name = name;
    this.script = script;
    this.settings = new RuleWords.Settings(settings);
  }

  void register(Registrar registrar) {
    registrar.digression(
        Step.leaf(
                step("units"),
                module,
                play -> alone(play, module, () -> Reaction.changeUnits(play)))
            .help("The rule destroys, spends or readies the units that its script names."));
    for (String query : topics(RuleWords.ASKED)) {
      String task = module + "/" + name + "/" + query;
      registrar.contribute(
          Query.of(query), (state, subject, tally) -> modify(task, query, state, subject, tally));
    }
    topics(RuleWords.ANSWERING).forEach(kind -> registrar.veto(kind, this::objection));
    for (String type : topics(RuleWords.EVENT)) {
      registrar.on(
          type,
          (play, event) -> {
            if (event.audience().isEmpty()) {
              react(play, RuleWords.EVENT, type, event.details());
            }
          });
    }
    for (String path : topics(RuleWords.AFTER)) {

      registrar.after(
          path,
          Step.leaf(
              step(path), module, play -> react(play, RuleWords.AFTER, path, Data.EMPTY_MAP)));
    }
  }

  private String step(String purpose) {
    return (module + "-" + name + "-" + purpose).replaceAll("[^a-z0-9]+", "-");
  }

  private Set<String> topics(String occasion) {
    return script.occasions().getOrDefault(occasion, Set.of());
  }

  private void modify(String task, String query, State state, Object subject, Tally<Object> tally) {
    boolean ran =
        alone(
            state,
            task,
            () ->
                reading(state)
                    .perform(
                        RuleWords.ASKED,
                        query,
                        QueryDetails.of(state, subject),
                        new Modifier(query, tally)));
    if (!ran) {
      throw new BadInputException(
          "A rule on '" + query + "' uses a word that depends on that very query.");
    }
  }

  private Optional<String> objection(State state, Decision decision, Answer answer) {
    RuleWords.Objection objection = new RuleWords.Objection();
    for (Subject choice : Subject.chosen(state, decision, answer)) {
      reading(state).perform(RuleWords.ANSWERING, decision.kind(), choice, objection);
    }
    return Optional.ofNullable(objection.reason);
  }

  private Run reading(State state) {
    return script
        .start(Memory.of(state.get(module, name)), state.turn(), state, settings)
        .limit(BRIEF);
  }

  private void react(Play play, String occasion, String topic, Data details) {
    alone(
        play,
        module,
        () -> {
          Memory memory = Memory.of(play.get(module, name));
          Reaction reaction = new Reaction(module, play);
          script
              .start(memory, play.turn(), play, settings)
              .perform(occasion, topic, Subject.of(play, details), reaction);
          play.set(module, name, memory.toData());
          reaction.carryOut(step("units"));
        });
  }

  /** Does a task unless it is under way already, and says whether it did. */
  private static boolean alone(State state, String task, Runnable code) {
    Set<String> busy = state.get(BUSY);
    if (!busy.add(task)) {
      return false;
    }
    try {
      code.run();
      return true;
    } finally {
      busy.remove(task);
    }
  }
}
