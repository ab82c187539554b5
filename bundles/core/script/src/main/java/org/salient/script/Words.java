package org.salient.script;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Where a {@link Vocabulary} declares its words. Names ignore case and underscores, and may be
 * shared by words that take different types.
 *
 * <p>Each word works on a <em>context</em>: an object, such as the game's state or a ship, that the
 * host hands to {@link Script#start}. A script may use a word only where its dialect or the rule's
 * occasion promises that context, so it can reach nothing else. Two contexts are the language's
 * own: {@link Memory} allows a script to set variables and timers, and {@link
 * java.util.random.RandomGenerator} allows random ranges.
 */
@ProviderType
public interface Words {
  /** Declares a kind of script. Its id is the extension of its files. */
  void dialect(String id, String help, Class<?>... contexts);

  /**
   * Declares what may follow {@code WHEN} in a rule of a dialect, with the contexts that it adds.
   *
   * @param topic the type of the quoted names that may follow it, or null if none may
   */
  Occasion occasion(
      String dialect, String name, @Nullable Type<?> topic, String help, Class<?>... contexts);

  /** Begins a group of words on one context, under a heading of the reference page. */
  <C> Section<C> section(String heading, Class<C> context);

  /**
   * Words on one context. A function is not called with nothing: its result is then nothing too. It
   * may return null for nothing, and NaN for a number that is not known, with which every
   * comparison is false. It may throw {@link org.salient.api.data.BadInputException}, to which the
   * place in the script is added.
   */
  @ProviderType
  interface Section<C> {
    Entry number(String name, String help, ToDoubleFunction<C> code);

    Entry truth(String name, String help, Predicate<C> code);

    <R> Entry value(String name, Type<R> result, String help, Function<C, @Nullable R> code);

    /** A word that is written {@code name(a)} or {@code a.name}, or bare inside a query. */
    <A, R> Entry function(
        String name, Type<A> a, Type<R> result, String help, BiFunction<C, A, @Nullable R> code);

    <A, B, R> Entry function(
        String name, Type<A> a, Type<B> b, Type<R> result, String help, OfTwo<C, A, B, R> code);

    /** A command. It is skipped if one of its values is nothing or not known. */
    Entry command(String name, String help, BiConsumer<C, Command> code, Type<?>... values);

    /**
     * Lets text stand for things of a type, as "Paris" does for a hex. On a context that no dialect
     * offers, it serves only {@link Script#checkNames}.
     *
     * @param find gives the thing or null, or throws {@link org.salient.api.data.BadInputException}
     */
    <T> void names(Type<T> type, BiFunction<C, String, @Nullable T> find);

    /** Lets one type stand for another, as a unit does for its hex. */
    <A, B> void converts(Type<A> from, Type<B> to, BiFunction<C, A, @Nullable B> code);
  }

  /** An occasion that has been declared. */
  @ProviderType
  interface Occasion {
    /** Refuses a rule that names no topic, which would otherwise wait for any. */
    void needsTopic();
  }

  /** A word that has been declared. */
  @ProviderType
  interface Entry {
    /** Says how many steps, of about a tenth of a microsecond, a use of a slow word counts as. */
    void costs(int steps);
  }

  /** The code of a function of two values. */
  @ConsumerType
  @FunctionalInterface
  interface OfTwo<C, A, B, R> {
    @Nullable R apply(C context, A a, B b);
  }
}
