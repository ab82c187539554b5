package org.salient.script.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.BadInputException;
import org.salient.script.Type;

/** Lets a value of one type stand where another is wanted. */
final class Conversions {
  /** The distance between types when there is no way from one to the other. */
  static final int NO_WAY = 1000;

  private static final int LOOKUP_STEPS = 10;

  private final Scope scope;

  Conversions(Scope scope) {
    this.scope = scope;
  }

  /** How far-fetched it is to use a value as a type: 0 if it is one. */
  int distance(Value value, Type<?> to) {
    if (to.equals(Type.TRUTH) && value.literal() instanceof Double number) {
      return number == 0 || number == 1 ? 1 : NO_WAY;
    }
    return distance(value.type(), to);
  }

  private int distance(Type<?> from, Type<?> to) {
    if (from.equals(to)) {
      return 0;
    }
    if (from.item().isPresent() && to.item().isPresent()) {
      return distance(from.item().get(), to.item().get());
    }
    if (to.equals(Type.NUMBER) || to.equals(Type.TRUTH)) {
      return from.equals(Type.TRUTH) ? 1 : NO_WAY;
    }
    if (from.equals(Value.NOTHING) || (from.equals(Type.TEXT) && !to.constants().isEmpty())) {
      return 1;
    }
    if (declared(from, to).isPresent()) {
      return 2;
    }
    boolean thing = !from.equals(Type.NUMBER) && !from.equals(Type.TRUTH) && from.item().isEmpty();
    return to.equals(Type.TEXT) && thing ? 5 : NO_WAY;
  }

  Value to(Type<?> type, Value value, Place place) {
    if (value.is(type)) {
      return value;
    }
    if (distance(value, type) >= NO_WAY) {
      throw place.error(
          "Expected " + Spelling.a(type) + ", but this is " + Spelling.a(value.type()) + ".");
    }
    if (value.isNumeric()) {
      return type.equals(Type.NUMBER) ? Value.number(value.real()) : Value.truth(value.test());
    }
    if (value.is(Value.NOTHING)) {
      return Value.of(type, frame -> null);
    }
    if (type.item().isPresent() && value.type().item().isPresent()) {
      return list(type.item().get(), value, place);
    }
    if (value.is(Type.TEXT) && !type.constants().isEmpty()) {
      return constant(type, value, place);
    }
    return declared(value.type(), type)
        .map(conversion -> through(conversion, value, place))
        .orElseGet(() -> Value.of(Type.TEXT, frame -> text(value, frame)));
  }

  /** Text is slow to match, so it costs a step for each character where it is handed on. */
  static Value charged(Value value, Place place) {
    if (!value.is(Type.TEXT)) {
      return value;
    }
    return Value.of(
        Type.TEXT,
        frame -> {
          Object text = value.any().of(frame);
          frame.spend(text instanceof String known ? known.length() : 0, place);
          return text;
        });
  }

  static String text(Value value, Frame frame) {
    Object thing = value.any().of(frame);
    return thing == null ? "" : value.type().text(thing);
  }

  /** A written list, without those of its items that are nothing. */
  Value list(Type<?> item, List<Value> written, Place place) {
    List<Value> items = written.stream().map(each -> to(item, each, place)).toList();
    return Value.of(
            item.list(),
            frame ->
                items.stream().map(each -> each.any().of(frame)).filter(Objects::nonNull).toList())
        .writtenAs(written);
  }

  private Value list(Type<?> item, Value list, Place place) {
    if (list.literal() instanceof List<?> written) {
      return list(item, written.stream().map(Value.class::cast).toList(), place);
    }
    int slot = scope.newLocal();
    Value each = Value.of(list.type().item().orElseThrow(), frame -> frame.locals[slot]);
    Value.Any converted = to(item, each, place).any();
    return Value.of(
        item.list(),
        frame -> {
          List<Object> items = new ArrayList<>();
          for (Object original : list.items(frame)) {
            frame.spend(1, place);
            frame.locals[slot] = original;
            Optional.ofNullable(converted.of(frame)).ifPresent(items::add);
          }
          return items;
        });
  }

  private static Value constant(Type<?> type, Value text, Place place) {
    if (text.literal() instanceof String written) {
      String constant = constant(type, written, place);
      return Value.of(type, frame -> constant);
    }
    Value name = charged(text, place);
    return Value.of(type, frame -> constant(type, text(name, frame), place));
  }

  static String constant(Type<?> type, String name, Place place) {
    return type.constants().stream()
        .filter(each -> Spelling.same(each, name))
        .findFirst()
        .orElseThrow(() -> place.error(Spelling.unknown(type.name(), name, type.constants())));
  }

  private Value through(Lexicon.Conversion conversion, Value value, Place place) {
    int slot = scope.slot(conversion.context(), "This", place);
    Value.Any source = charged(value, place).any();
    Value.Any converted =
        frame -> {
          frame.spend(LOOKUP_STEPS, place);
          Object from = source.of(frame);
          return from == null || from.equals("")
              ? null
              : apply(conversion, frame.context(slot), from, place);
        };
    if (value.literal() instanceof String name) {
      scope.mention(conversion.to(), name, place);
      return Value.of(conversion.to(), once(converted));
    }
    return Value.of(conversion.to(), converted);
  }

  /** Code that is worked out when a run first needs it, and then kept for that run. */
  Value.Any once(Value.Any code) {
    int slot = scope.newLocal();
    return frame -> {
      if (frame.locals[slot] instanceof Optional<?> known) {
        return known.orElse(null);
      }
      Object value = code.of(frame);
      frame.locals[slot] = Optional.ofNullable(value);
      return value;
    };
  }

  static @Nullable Object apply(
      Lexicon.Conversion conversion, Object context, Object from, Place place) {
    try {
      return conversion.code().apply(context, from);
    } catch (BadInputException fault) {
      throw place.blame(fault);
    }
  }

  private Optional<Lexicon.Conversion> declared(Type<?> from, Type<?> to) {
    return scope.glossary.lexicon.conversions.stream()
        .filter(each -> each.from().equals(from) && each.to().equals(to))
        .filter(each -> scope.offers(each.context()))
        .findFirst();
  }
}
