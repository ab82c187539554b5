package org.salient.script.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Names;
import org.salient.script.Type;

/** Works out which meaning of a name is meant, from the types of the values that it is given. */
final class Calls {
  /** A meaning, with its values converted to the types that it takes. */
  record Match(Word word, List<Value> values, int slot) {}

  private final Scope scope;
  private final Conversions conversions;

  Calls(Scope scope, Conversions conversions) {
    this.scope = scope;
    this.conversions = conversions;
  }

  Value value(String name, List<Value> given, Place place) {
    Optional<Scope.Declared> declared = scope.find(name);
    List<Word> words = scope.glossary.values(name);
    if (declared.isPresent()
        && (words.isEmpty() || given.isEmpty() || !declared.get().takes().isEmpty())) {
      return own(declared.get(), given, place);
    }
    if (words.isEmpty()) {
      return other(name, given, place);
    }
    Match match = match(words, readings(given), given, place);
    Word word = match.word();
    Value value = Objects.requireNonNull(word.binder).bind(match.slot(), match.values(), place);
    int cost = word.cost();
    if (cost == 0 && value.type().item().isEmpty()) {
      return value;
    }
    return Value.of(
        value.type(),
        frame -> {
          Object result = value.any().of(frame);
          frame.spend(cost + (result instanceof List<?> list ? list.size() : 0L), place);
          return result;
        });
  }

  Match command(String name, List<Value> given, Place place) {
    List<Word> words = scope.glossary.commands(name);
    if (words.isEmpty()) {
      throw place.error(Spelling.unknown("command", name, scope.glossary.commandNames()));
    }
    return match(words, List.of(given), given, place);
  }

  /** The values as written, and with the item of each enclosing query put first. */
  private List<List<Value>> readings(List<Value> given) {
    List<List<Value>> readings = new ArrayList<>();
    for (Value item : scope.items) {
      readings.add(Stream.concat(Stream.of(item), given.stream()).toList());
    }
    readings.add(given.isEmpty() ? readings.size() : 0, given);
    return readings;
  }

  private Match match(
      List<Word> words, List<List<Value>> readings, List<Value> given, Place place) {
    Word best = null;
    List<Value> values = given;
    int least = Conversions.NO_WAY;
    for (List<Value> reading : readings) {
      for (Word word : words) {
        int distance = distance(reading, word.takes());
        // A word that is out of place is matched last, only to say where it belongs.
        distance += scope.offers(word.heading.context()) ? 0 : Conversions.NO_WAY / 2;
        if (distance < least) {
          best = word;
          values = reading;
          least = distance;
        }
      }
    }
    if (best == null) {
      throw misuse(words.stream().map(Word::usage).distinct().toList(), given, place);
    }
    int slot = scope.slot(best.heading.context(), "'" + best.heading.name() + "'", place);
    return new Match(best, converted(values, best.takes(), place), slot);
  }

  private Value own(Scope.Declared declared, List<Value> given, Place place) {
    scope.reach(declared.depth(), place);
    for (List<Value> reading : readings(given)) {
      if (distance(reading, declared.takes()) < Conversions.NO_WAY) {
        return declared.use().apply(converted(reading, declared.takes(), place));
      }
    }
    String types = declared.takes().stream().map(Type::name).collect(Collectors.joining(", "));
    throw misuse(
        List.of(declared.name() + (types.isEmpty() ? "" : "(" + types + ")")), given, place);
  }

  private Value other(String name, List<Value> given, Place place) {
    if (given.isEmpty() && Spelling.same(name, "it") && !scope.items.isEmpty()) {
      return scope.items.getFirst();
    }
    if (given.isEmpty() && scope.glossary.isConstant(name)) {
      return Value.written(name);
    }
    if (!scope.glossary.commands(name).isEmpty()) {
      throw place.error("'" + name + "' is a command, but a value is needed here.");
    }
    List<String> known = new ArrayList<>(scope.glossary.valueNames());
    scope.declared().forEach(each -> known.add(each.name()));
    known.addAll(Queries.NAMES);
    String hint =
        Names.nearest(Spelling.shown(name), known)
            .map(nearest -> "Did you mean '" + nearest + "'?")
            .orElse("If it is a name, put it in double quotes.");
    throw place.error("Unknown word '" + Spelling.shown(name) + "'. " + hint);
  }

  private int distance(List<Value> values, List<Type<?>> types) {
    if (values.size() != types.size()) {
      return Conversions.NO_WAY;
    }
    return IntStream.range(0, types.size())
        .map(i -> conversions.distance(values.get(i), types.get(i)))
        .sum();
  }

  private List<Value> converted(List<Value> values, List<Type<?>> types, Place place) {
    return IntStream.range(0, types.size())
        .mapToObj(
            i -> Conversions.charged(conversions.to(types.get(i), values.get(i), place), place))
        .toList();
  }

  private static BadInputException misuse(List<String> usages, List<Value> given, Place place) {
    String types =
        given.stream()
            .limit(6)
            .map(value -> Spelling.a(value.type()))
            .collect(Collectors.joining(" and "));
    return place.error(
        "This is written '%s', but here it is given %s."
            .formatted(String.join("' or '", usages), given.isEmpty() ? "no value" : types));
  }
}
