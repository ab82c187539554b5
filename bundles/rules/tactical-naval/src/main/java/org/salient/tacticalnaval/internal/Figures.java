package org.salient.tacticalnaval.internal;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.salient.api.data.Data;
import org.salient.api.data.Names;

/** Reads the numbers and names of battle files and tables. */
final class Figures {
  /** In metres a second. */
  static final double KNOT = 1852.0 / 3600;

  private static final int LARGEST = 10_000_000;

  private Figures() {}

  static double amount(Data typed, double usual) {
    return typed.isBlank() ? usual : within(typed, 0, LARGEST);
  }

  static double signed(Data typed, double usual) {
    return typed.isBlank() ? usual : within(typed, -LARGEST, LARGEST);
  }

  static int whole(Data typed, int least, int most, int usual) {
    return typed.isBlank() ? usual : (int) within(typed, least, most);
  }

  static double within(Data typed, int least, int most) {
    double number = typed.asDecimal().doubleValue();
    if (number < least || number > most) {
      throw typed.error(
          "This should be from %d to %d, but it is %s.".formatted(least, most, typed));
    }
    return number;
  }

  /** A number as data, to three places. */
  static BigDecimal decimal(double number) {
    return BigDecimal.valueOf(Math.round(1000 * number), 3).stripTrailingZeros();
  }

  static List<String> names(Enum<?>[] constants) {
    return Stream.of(constants).map(Enum::name).toList();
  }

  /** Where a typed name stands among some, whatever its case and its hyphens. */
  static int place(Data typed, String what, List<String> names) {
    List<String> ids = names.stream().map(Figures::id).toList();
    return ids.indexOf(Data.of(id(typed.asText())).at(typed.origin()).asId(what, ids));
  }

  static String id(String name) {
    return Names.fold(name.replace('_', '-')).replace(' ', '-');
  }
}
