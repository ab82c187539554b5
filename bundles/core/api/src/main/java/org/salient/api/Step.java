package org.salient.api;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A node in the sequence of play: a leaf of code, or a sequence or loop of steps. Immutable. */
public final class Step {
  private static final Pattern NAME = Pattern.compile("[a-z0-9]+(-[a-z0-9]+)*");

  private enum Shape {
    ONCE,
    LOOP,
    TURNS
  }

  private final String name;
  private final String title;
  private final String help;
  private final Shape shape;
  private final Predicate<State> condition;
  private final @Nullable Consumer<Play> code;
  private final List<Step> children;

  private Step(
      String name,
      String title,
      String help,
      Shape shape,
      Predicate<State> condition,
      @Nullable Consumer<Play> code,
      List<Step> children) {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException("A step's name is lower case with hyphens: " + name);
    }
    this.name = name;
    this.title = title;
    this.help = help;
    this.shape = shape;
    this.condition = condition;
    this.code = code;
    this.children = children;
  }

  /** Straight-line code that asks and rolls. See {@link Play} for how it is run. */
  public static Step leaf(String name, String title, Consumer<Play> code) {
    return new Step(name, title, "", Shape.ONCE, state -> true, code, List.of());
  }

  /** Steps that run once each, in order. An empty sequence is a place for others to hook into. */
  public static Step sequence(String name, String title, Step... children) {
    return new Step(name, title, "", Shape.ONCE, state -> true, null, List.of(children));
  }

  /** Steps that repeat until {@link Play#exit} or the loop's {@link #when condition} ends them. */
  public static Step loop(String name, String title, Step... children) {
    return new Step(name, title, "", Shape.LOOP, state -> true, null, List.of(children));
  }

  /** The loop whose passes are the game's turns. The game can pause before each. */
  public static Step turns(String name, String title, Step... children) {
    return new Step(name, title, "", Shape.TURNS, state -> true, null, List.of(children));
  }

  /** This step, skipped unless the condition holds. A loop tests it before each pass. */
  public Step when(Predicate<State> test) {
    return new Step(name, title, help, shape, condition.and(test), code, children);
  }

  /** This step, with a few sentences that tell a new player what happens in it. */
  public Step help(String text) {
    return new Step(name, title, text, shape, condition, code, children);
  }

  public String help() {
    return help;
  }

  public String name() {
    return name;
  }

  public String title() {
    return title;
  }

  public Predicate<State> condition() {
    return condition;
  }

  /** The code, if this is a leaf. */
  public Optional<Consumer<Play>> code() {
    return Optional.ofNullable(code);
  }

  public List<Step> children() {
    return children;
  }

  public boolean repeats() {
    return shape != Shape.ONCE;
  }

  public boolean countsTurns() {
    return shape == Shape.TURNS;
  }
}
