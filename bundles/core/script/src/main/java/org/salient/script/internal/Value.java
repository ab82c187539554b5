package org.salient.script.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.salient.script.Type;

/**
 * A compiled expression. Numbers and truths have code of their own, so that nothing is boxed.
 *
 * @param literal the text or number as written, or the values of a written list
 */
record Value(Type<?> type, Real real, Test test, Any any, @Nullable Object literal) {
  /** The type of the word NOTHING, which can stand for any thing. */
  static final Type<Object> NOTHING = Type.of("nothing", Object.class, value -> "");

  interface Real {
    double of(Frame frame);
  }

  interface Test {
    boolean of(Frame frame);
  }

  interface Any {
    @Nullable Object of(Frame frame);
  }

  static Value number(Real code) {
    return new Value(Type.NUMBER, code, frame -> code.of(frame) != 0, code::of, null);
  }

  static Value truth(Test code) {
    return new Value(Type.TRUTH, frame -> code.of(frame) ? 1 : 0, code, code::of, null);
  }

  /** A value of any type. Nothing counts as 0 or as false where that is the type. */
  static Value of(Type<?> type, Any code) {
    if (type.equals(Type.NUMBER)) {
      return number(frame -> code.of(frame) instanceof Number number ? number.doubleValue() : 0);
    }
    if (type.equals(Type.TRUTH)) {
      return truth(frame -> code.of(frame) instanceof Boolean truth && truth);
    }
    return new Value(type, frame -> 0, frame -> false, code, null);
  }

  static Value written(double number) {
    return number(frame -> number).writtenAs(number);
  }

  static Value written(String text) {
    return of(Type.TEXT, frame -> text).writtenAs(text);
  }

  Value writtenAs(Object source) {
    return new Value(type, real, test, any, source);
  }

  boolean is(Type<?> other) {
    return type.equals(other);
  }

  boolean isNumeric() {
    return is(Type.NUMBER) || is(Type.TRUTH);
  }

  List<?> items(Frame frame) {
    return any.of(frame) instanceof List<?> list ? list : List.of();
  }
}
