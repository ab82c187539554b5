package org.salient.words.internal;

import static org.salient.script.Type.NUMBER;
import static org.salient.script.Type.TEXT;
import static org.salient.words.WarWords.POWER;
import static org.salient.words.WarWords.UNIT;

import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.salient.api.State;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.script.Interpreter;
import org.salient.script.Memory;
import org.salient.script.Type;
import org.salient.script.Vocabulary;
import org.salient.script.Words;
import org.salient.words.Subject;
import org.salient.words.WarWords;

/** The dialect of optional rules that have no Java, and their commands. */
@Component
public final class RuleWords implements Vocabulary {
  static final String DIALECT = "rules";
  static final String ASKED = "asked";
  static final String ANSWERING = "answering";
  static final String EVENT = "event";
  static final String AFTER = "after";

  private static final Type<String> QUERY = Type.of("query", String.class, id -> id);
  private static final Type<String> EVENT_TYPE = Type.of("event", String.class, id -> id);
  private static final Type<String> STEP = Type.of("step", String.class, id -> id);
  private static final Type<String> SETTING = Type.of("setting", String.class, id -> id);

  /** A module's settings in one game. */
  record Settings(Data values) {}

  /** Collects the first reason to refuse an answer. */
  static final class Objection {
    @Nullable String reason;
  }

  @Override
  public void define(Words words) {
    words.dialect(
        DIALECT,
        "An optional rule, in a module with no Java. Each rule needs a `WHEN`.",
        State.class,
        Settings.class);
    String queries = ModelIds.queries().stream().collect(Collectors.joining("`, `", "`", "`"));
    words
        .occasion(
            DIALECT,
            ASKED,
            QUERY,
            "Whenever a number or a truth is worked out. The base game's are " + queries + ".",
            Subject.class,
            Modifier.class)
        .needsTopic();
    words
        .occasion(
            DIALECT,
            ANSWERING,
            WarWords.DECISION,
            "For each choice in an answer to such a decision, before it is accepted.",
            Subject.class,
            Objection.class)
        .needsTopic();
    words
        .occasion(
            DIALECT,
            EVENT,
            EVENT_TYPE,
            "At once after each such event, unless that is secret or the module's own doing.",
            Subject.class,
            Reaction.class,
            Memory.class,
            RandomGenerator.class)
        .needsTopic();
    words
        .occasion(
            DIALECT,
            AFTER,
            STEP,
            "After a step, given by its path in `salient sequence`.",
            Reaction.class,
            Memory.class,
            RandomGenerator.class)
        .needsTopic();
    settings(words.section("Settings", Settings.class));
    modifiers(words.section("Modifiers", Modifier.class));
    words
        .section("Vetoes", Objection.class)
        .command(
            "refuse",
            "Refuses the answer, with a reason for the player.",
            (it, command) ->
                it.reason = Objects.requireNonNullElse(it.reason, command.get(0, TEXT)),
            TEXT);
    reactions(words.section("Reactions", Reaction.class));
    checks(words.section("Names", Content.class));
  }

  private static void settings(Words.Section<Settings> words) {
    words.names(
        SETTING, (it, name) -> Names.resolve("setting", name, it.values().asMap().keySet()));
    words.function(
        "setting",
        SETTING,
        NUMBER,
        "One of the module's settings, as a number.",
        (it, key) -> it.values().get(key).asDecimal());
    words.function(
        "setting_on",
        SETTING,
        Type.TRUTH,
        "Whether a yes-or-no setting is on.",
        (it, key) -> it.values().get(key).asBoolean());
    words.function(
        "setting_text",
        SETTING,
        TEXT,
        "A setting, as text.",
        (it, key) -> it.values().get(key).asText());
  }

  private static void modifiers(Words.Section<Modifier> words) {
    words.number("value", "The answer so far. True is 1 and false is 0.", Modifier::value);
    modifier(words, "add", "Adds to the answer.", (value, number) -> value + number);
    modifier(words, "multiply", "Multiplies the answer.", (value, number) -> value * number);
    modifier(
        words,
        "answer",
        "Replaces the answer with a number, or with true or false.",
        (value, number) -> number);
  }

  private static void modifier(
      Words.Section<Modifier> words, String name, String does, DoubleBinaryOperator change) {
    String help = does + " Players see the text, or else the rule's name.";
    words.command(
        name,
        help,
        (it, command) ->
            it.set(change.applyAsDouble(it.value(), command.number(0)), command.rule()),
        NUMBER);
    words.command(
        name,
        help,
        (it, command) ->
            it.set(change.applyAsDouble(it.value(), command.number(0)), command.get(1, TEXT)),
        NUMBER,
        TEXT);
  }

  private static void reactions(Words.Section<Reaction> words) {
    words
        .function(
            "roll",
            NUMBER,
            NUMBER,
            "Rolls a die with so many sides, in the open.",
            (it, sides) -> it.roll(sides.intValue()))
        .costs(Costs.CHANGE);
    words
        .command(
            "log",
            "Writes a line in the game's log.",
            (it, command) -> it.log(command.get(0, TEXT)),
            TEXT)
        .costs(Costs.CHANGE);
    words
        .command(
            "award",
            "Gives victory points to a power's side.",
            (it, command) -> it.award(command.get(0, POWER), command.number(1)),
            POWER,
            NUMBER)
        .costs(Costs.CHANGE);
    onUnit(words, Reaction.DISORGANISE, "Disorganises a unit.");
    onUnit(words, Reaction.REORGANISE, "Makes a unit ready.");
    onUnit(words, Reaction.DESTROY, "Destroys a unit.");
  }

  private static void onUnit(Words.Section<Reaction> words, String name, String help) {
    words
        .command(name, help, (it, command) -> it.change(command.get(0, UNIT), name), UNIT)
        .costs(Costs.CHANGE);
  }

  private static void checks(Words.Section<Content> installed) {
    installed.names(EVENT_TYPE, (content, id) -> ModelIds.unlessMisspelt("event", id));
    installed.names(QUERY, (content, id) -> ModelIds.query(id));
    installed.names(
        SETTING,
        (content, name) -> {
          Data keys = content.find(Interpreter.SETTINGS);
          return keys.isNull() ? name : Names.resolve("setting", name, keys.asTexts());
        });
  }
}
