package org.salient.script.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.script.Memory;

/** One actor's variables and timers. */
public final class Variables implements Memory {
  private static final int MAX_TIMERS = 100;

  private final Map<String, Object> variables = new HashMap<>();
  private final Map<String, Double> deadlines = new HashMap<>();

  /** The timers that have run out, which show 0 until a run has seen that or time moves on. */
  private final Set<String> rung = new HashSet<>();

  private final Set<String> heard = new HashSet<>();
  private double rungAt;
  private boolean used;

  private Variables() {}

  /** The memory that {@link #toData} gave. Null data is an empty one. */
  public static Variables of(Data data) {
    Variables memory = new Variables();
    memory.used = !data.isNull();
    data.get("variables").asMap().forEach((name, value) -> memory.set(name, plain(value)));
    data.get("timers")
        .asMap()
        .forEach((name, end) -> memory.deadlines.put(name, end.asDecimal().doubleValue()));
    memory.rung.addAll(data.get("rung").asTexts());
    memory.rungAt = data.has("rung-at") ? data.get("rung-at").asDecimal().doubleValue() : 0;
    return memory;
  }

  private static Object plain(Data value) {
    return switch (value.kind()) {
      case NUMBER -> value.asDecimal().doubleValue();
      case BOOLEAN -> value.asBoolean();
      default -> value.asText();
    };
  }

  @Override
  public Data toData() {
    if (!used) {
      return Data.NULL;
    }
    List<String> unheard = rung.stream().filter(name -> !heard.contains(name)).sorted().toList();
    Data data =
        Data.map("variables", exact(variables), "timers", exact(deadlines), "rung", unheard);
    return unheard.isEmpty() ? data : data.with("rung-at", BigDecimal.valueOf(rungAt));
  }

  private static Map<String, Object> exact(Map<String, ?> values) {
    Map<String, Object> exact = new TreeMap<>();
    // Seventeen digits give back the same double, and the same text on every JVM.
    MathContext digits = new MathContext(17);
    values.forEach(
        (name, value) ->
            exact.put(name, value instanceof Double real ? new BigDecimal(real, digits) : value));
    return exact;
  }

  /** A variable, by its name in lower case without underscores: a number, a truth or text. */
  @Nullable Object get(String name) {
    return variables.get(name);
  }

  /**
   * Sets a variable. A number that is not known is kept as 0, and an endless one as the largest.
   */
  void set(String name, Object value) {
    if (value instanceof Number number) {
      variables.put(
          name,
          Math.abs(number.doubleValue()) > 1e-12 ? Operators.bounded(number.doubleValue()) : 0.0);
    } else {
      variables.put(name, value);
    }
  }

  /**
   * The time left on a timer: 0 in the first run to ask once it has run out, and -1 if it is not
   * set.
   */
  double timer(String name, double time) {
    Double deadline = deadlines.get(name);
    if (deadline == null) {
      if (!rung.contains(name)) {
        return -1;
      }
      heard.add(name);
      return 0;
    }
    return Math.max(0, deadline - time);
  }

  void setTimer(String name, double deadline) {
    if (deadlines.size() >= MAX_TIMERS && !deadlines.containsKey(name)) {
      throw new BadInputException("A script may have at most " + MAX_TIMERS + " timers running.");
    }
    deadlines.put(name, Operators.bounded(deadline));
  }

  void clearTimer(String name) {
    deadlines.remove(name);
    rung.remove(name);
  }

  /**
   * Moves the timers on.
   *
   * @return whether this is the first run
   */
  boolean advance(double time) {
    rung.removeIf(name -> time != rungAt || heard.contains(name) || deadlines.containsKey(name));
    heard.clear();
    rungAt = time;
    if (!deadlines.isEmpty()) {
      deadlines.entrySet().removeIf(timer -> timer.getValue() <= time && rung.add(timer.getKey()));
    }
    boolean first = !used;
    used = true;
    return first;
  }
}
