package org.salient.script;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The type of a value in a script. Types are equal if their names are. Immutable.
 *
 * @param <T> the class of its values in Java
 */
public final class Type<T> {
  public static final Type<Number> NUMBER = of("number", Number.class, Type::digits);
  public static final Type<Boolean> TRUTH = of("truth", Boolean.class, String::valueOf);
  public static final Type<String> TEXT = of("text", String.class, text -> text);

  private final String name;
  private final Function<Object, T> cast;
  private final Function<T, String> namer;
  private final List<String> constants;
  private final @Nullable Type<?> item;

  private Type(
      String name,
      Function<Object, T> cast,
      Function<T, String> namer,
      List<String> constants,
      @Nullable Type<?> item) {
    this.name = name;
    this.cast = cast;
    this.namer = namer;
    this.constants = constants;
    this.item = item;
  }

  /**
   * A sort of thing, whose values are compared by {@code equals}.
   *
   * @param namer gives a value as text
   */
  public static <T> Type<T> of(String name, Class<T> values, Function<T, String> namer) {
    return new Type<>(name, values::cast, namer, List.of(), null);
  }

  /** A fixed set of names. Scripts may write them in any case, with or without quotes. */
  public static Type<String> oneOf(String name, String... constants) {
    return new Type<>(name, String.class::cast, text -> text, List.of(constants), null);
  }

  /** The type of a list of these. A word must always give a list in the same order. */
  @SuppressWarnings("unchecked") // The compiler of scripts has checked the items.
  public Type<List<T>> list() {
    return new Type<>(
        "list of " + name,
        value -> (List<T>) value,
        items -> items.stream().map(namer).collect(Collectors.joining(", ")),
        List.of(),
        this);
  }

  public String name() {
    return name;
  }

  /** The names of a {@linkplain #oneOf fixed set}; none for any other type. */
  public List<String> constants() {
    return constants;
  }

  /** The type of the items, if this is a list. */
  public Optional<Type<?>> item() {
    return Optional.ofNullable(item);
  }

  public T cast(Object value) {
    return cast.apply(value);
  }

  /** A value of this type as text. */
  public String text(Object value) {
    return namer.apply(cast(value));
  }

  private static String digits(Number number) {
    return Double.isFinite(number.doubleValue())
        ? BigDecimal.valueOf(number.doubleValue())
            .setScale(2, RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString()
        : "unknown";
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Type<?> type && name.equals(type.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
