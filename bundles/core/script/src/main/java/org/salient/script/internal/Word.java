package org.salient.script.internal;

import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.salient.script.Command;
import org.salient.script.Type;
import org.salient.script.Words;

/** One meaning of a name: a term, a function or a command. */
final class Word implements Words.Entry {
  /** Makes the code for one use of a term or function. */
  interface Binder {
    /**
     * Binds the word to its values.
     *
     * @param slot where the frame keeps the word's context
     */
    Value bind(int slot, List<Value> values, Place place);
  }

  /** What a word is: its name, what it needs, and what the reference says of it. */
  record Heading(String section, Class<?> context, String name, List<Type<?>> takes, String help) {}

  final Heading heading;
  final @Nullable Type<?> result;
  final @Nullable Binder binder;
  final @Nullable BiConsumer<Object, Command> action;
  private int cost;

  Word(Heading heading, Type<?> result, Binder binder) {
    this.heading = heading;
    this.result = result;
    this.binder = binder;
    action = null;
  }

  Word(Heading heading, BiConsumer<Object, Command> action) {
    this.heading = heading;
    this.action = action;
    result = null;
    binder = null;
  }

  @Override
  public void costs(int steps) {
    cost = steps;
  }

  int cost() {
    return cost;
  }

  boolean isCommand() {
    return action != null;
  }

  List<Type<?>> takes() {
    return heading.takes();
  }

  /** How it is written, with types in place of values. */
  String usage() {
    String types = takes().stream().map(Type::name).collect(Collectors.joining(", "));
    if (isCommand()) {
      return (heading.name().toUpperCase(Locale.ROOT) + " " + types).strip();
    }
    return types.isEmpty() ? heading.name() : heading.name() + "(" + types + ")";
  }
}
