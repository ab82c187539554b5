package org.salient.script.internal;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.BadInputException;
import org.salient.script.Command;
import org.salient.script.Type;
import org.salient.script.Words;

/** Turns the typed code of a section's words into the compiler's terms. */
final class Chapter<C> implements Words.Section<C> {
  private final Lexicon lexicon;
  private final String title;
  private final Class<C> context;

  Chapter(Lexicon lexicon, String title, Class<C> context) {
    this.lexicon = lexicon;
    this.title = title;
    this.context = context;
  }

  @Override
  public Words.Entry number(String name, String help, ToDoubleFunction<C> code) {
    return add(
        heading(name, help),
        Type.NUMBER,
        (slot, values, place) -> Value.number(frame -> code.applyAsDouble(in(frame, slot))));
  }

  @Override
  public Words.Entry truth(String name, String help, Predicate<C> code) {
    return add(
        heading(name, help),
        Type.TRUTH,
        (slot, values, place) -> Value.truth(frame -> code.test(in(frame, slot))));
  }

  @Override
  public <R> Words.Entry value(
      String name, Type<R> result, String help, Function<C, @Nullable R> code) {
    return add(
        heading(name, help),
        result,
        (slot, values, place) -> Value.of(result, frame -> code.apply(in(frame, slot))));
  }

  @Override
  public <A, R> Words.Entry function(
      String name, Type<A> a, Type<R> result, String help, BiFunction<C, A, @Nullable R> code) {
    Word.Binder binder =
        (slot, values, place) -> {
          Value.Any first = values.get(0).any();
          return Value.of(
              result,
              frame -> {
                Object x = first.of(frame);
                try {
                  return x == null ? null : code.apply(in(frame, slot), a.cast(x));
                } catch (BadInputException fault) {
                  throw place.blame(fault);
                }
              });
        };
    return add(heading(name, help, a), result, binder);
  }

  @Override
  public <A, B, R> Words.Entry function(
      String name,
      Type<A> a,
      Type<B> b,
      Type<R> result,
      String help,
      Words.OfTwo<C, A, B, R> code) {
    Word.Binder binder =
        (slot, values, place) -> {
          Value.Any first = values.get(0).any();
          Value.Any second = values.get(1).any();
          return Value.of(
              result,
              frame -> {
                Object x = first.of(frame);
                Object y = second.of(frame);
                try {
                  return x == null || y == null
                      ? null
                      : code.apply(in(frame, slot), a.cast(x), b.cast(y));
                } catch (BadInputException fault) {
                  throw place.blame(fault);
                }
              });
        };
    return add(heading(name, help, a, b), result, binder);
  }

  @Override
  public Words.Entry command(
      String name, String help, BiConsumer<C, Command> code, Type<?>... values) {
    Word word =
        new Word(
            heading(name, help, values),
            (subject, command) -> code.accept(context.cast(subject), command));
    lexicon.words.add(word);
    return word;
  }

  @Override
  public <T> void names(Type<T> type, BiFunction<C, String, @Nullable T> find) {
    converts(Type.TEXT, type, find);
  }

  @Override
  public <A, B> void converts(Type<A> from, Type<B> to, BiFunction<C, A, @Nullable B> code) {
    lexicon.conversions.add(
        new Lexicon.Conversion(
            from,
            to,
            context,
            (subject, value) -> code.apply(context.cast(subject), from.cast(value))));
  }

  private C in(Frame frame, int slot) {
    return context.cast(frame.context(slot));
  }

  private Word.Heading heading(String name, String help, Type<?>... takes) {
    return new Word.Heading(title, context, name, List.of(takes), help);
  }

  private Word add(Word.Heading heading, Type<?> result, Word.Binder binder) {
    Word word = new Word(heading, result, binder);
    lexicon.words.add(word);
    return word;
  }
}
