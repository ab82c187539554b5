package org.salient.tacticalland.internal;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.salient.api.data.Data;

/** Reads the words and numbers of battle files and tables. */
final class Keys {
  private Keys() {}

  static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static <E extends Enum<E>> E read(Data typed, String what, E usual) {
    if (typed.isBlank()) {
      return usual;
    }
    List<E> all = List.of(usual.getDeclaringClass().getEnumConstants());
    List<String> keys = all.stream().map(Keys::of).toList();
    return all.get(keys.indexOf(typed.asId(what, keys)));
  }

  static <T> T pick(Data typed, String what, String usual, Map<String, T> known) {
    Data name = typed.isBlank() ? Data.of(usual) : typed;
    return Objects.requireNonNull(known.get(name.asId(what, known.keySet())));
  }

  static double number(Data typed) {
    return typed.asDecimal().doubleValue();
  }

  static double number(Data typed, double usual) {
    return typed.isBlank() ? usual : number(typed);
  }

  static double between(Data typed, int least, int most, double usual) {
    double number = number(typed, usual);
    if (number < least || number > most) {
      throw typed.error("Expected a number from " + least + " to " + most + ", not " + typed + ".");
    }
    return number;
  }
}
