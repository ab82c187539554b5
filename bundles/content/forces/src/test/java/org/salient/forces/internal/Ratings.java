package org.salient.forces.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import org.salient.api.data.Data;

/** One model's row in the making: the facts that go in, and the ratings that come out. */
final class Ratings {
  private final Data facts;
  private final Map<String, Integer> ratings = new LinkedHashMap<>();

  Ratings(Data facts) {
    this.facts = facts;
  }

  /** A numerical fact. A blank one is 0. */
  double fact(String name) {
    return facts.get(name).asInt(0);
  }

  String word(String name) {
    return facts.get(name).asText("");
  }

  /** Sets a rating, rounded half up and kept within limits. */
  void rate(String name, double value, int least, int most) {
    ratings.put(name, (int) Math.max(least, Math.min(most, Math.round(value))));
  }

  /** A cell of the finished row. A rating of 0 is left blank. */
  String cell(String column) {
    return switch (column) {
      case "id", "name", "type", "description" -> word(column);
      default -> ratings.getOrDefault(column, 0) == 0 ? "" : String.valueOf(ratings.get(column));
    };
  }
}
