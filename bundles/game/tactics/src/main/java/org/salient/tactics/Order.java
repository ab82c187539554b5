package org.salient.tactics;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;
import org.salient.api.data.Names;

/** An order that fits its {@link OrderType}. Immutable. */
public final class Order {
  private static final String THEN = "then";
  private static final String CONTINUOUS = "continuous";
  private static final int LONGEST = 200;
  private static final Pattern POSITION = Pattern.compile("\\[?(-?\\d{1,7}),(-?\\d{1,7})]?");
  private static final Pattern AMOUNT = Pattern.compile("\\d{1,7}");
  private static final Pattern SPACES = Pattern.compile("\\s+");
  private static final Pattern COMMA = Pattern.compile(" ?, ?");

  private final OrderType type;
  private final boolean queued;
  private final boolean continuous;
  private final @Nullable Point position;
  private final @Nullable String target;
  private final int amount;

  private Order(Data typed, List<OrderType> types, Deque<String> words) {
    queued = THEN.equals(words.peekFirst()) && words.pollFirst() != null;
    continuous = CONTINUOUS.equals(words.peekLast()) && words.pollLast() != null;
    List<String> names = types.stream().map(OrderType::name).toList();
    String name = Data.of(take(words)).at(typed.origin()).asId("order", names);
    type = types.get(names.indexOf(name));
    String aimed = type.aim() == OrderType.Aim.NOTHING ? "" : take(words);
    Matcher place = POSITION.matcher(aimed);
    position =
        place.matches()
            ? new Point(Integer.parseInt(place.group(1)), Integer.parseInt(place.group(2)))
            : null;
    target = position != null || aimed.isEmpty() ? null : Names.fold(aimed);
    boolean counted =
        !type.detail("amount").isNull()
            && !words.isEmpty()
            && AMOUNT.matcher(words.getFirst()).matches();
    amount = counted ? Integer.parseInt(take(words)) : type.detail("amount").asInt(0);
  }

  /**
   * Reads an order as a person writes it. It does not check that a target exists.
   *
   * @throws org.salient.api.data.BadInputException if it is not one of the types
   */
  public static Order parse(Data typed, List<OrderType> types) {
    String text = typed.asText().strip().toLowerCase(Locale.ROOT);
    if (text.length() > LONGEST) {
      throw typed.error("An order may have at most " + LONGEST + " characters.");
    }
    text = COMMA.matcher(SPACES.matcher(text).replaceAll(" ")).replaceAll(",");
    Deque<String> words = new ArrayDeque<>(SPACES.splitAsStream(text).toList());
    Order order = new Order(typed, types, words);
    if (!words.isEmpty() || !order.fits()) {
      throw typed.error("Cannot read the order '" + text + "'. Write: " + order.pattern());
    }
    return order;
  }

  private static String take(Deque<String> words) {
    return words.isEmpty() ? "" : words.removeFirst();
  }

  private boolean fits() {
    boolean aimed =
        switch (type.aim()) {
          case NOTHING -> true;
          case POSITION -> position != null;
          case ACTOR -> target != null;
          case EITHER -> position != null || target != null;
        };
    return aimed && (!queued || allows("queueable")) && (!continuous || allows("continuable"));
  }

  private boolean allows(String flag) {
    return type.detail(flag).asBoolean(false);
  }

  private String pattern() {
    String aimed =
        switch (type.aim()) {
          case NOTHING -> "";
          case POSITION -> " X,Y";
          case ACTOR -> " UNIT";
          case EITHER -> " UNIT|X,Y";
        };
    String unit = type.detail("unit").asText("").toUpperCase(Locale.ROOT);
    return (allows("queueable") ? "[then] " : "")
        + type.name()
        + aimed
        + (unit.isEmpty() ? "" : " [" + unit + "]")
        + (allows("continuable") ? " [continuous]" : "");
  }

  /** The name of its type. */
  public String name() {
    return type.name();
  }

  /** Whether it waits its turn behind the actor's other orders, instead of replacing them. */
  public boolean isQueued() {
    return queued;
  }

  /** Whether it stays in force once it has been carried out. */
  public boolean isContinuous() {
    return continuous;
  }

  public Optional<Point> position() {
    return Optional.ofNullable(position);
  }

  /** The id of the actor that it is aimed at. */
  public Optional<String> target() {
    return Optional.ofNullable(target);
  }

  /** The amount that was given, or else the usual one. */
  public int amount() {
    return amount;
  }

  /** As it is written. */
  @Override
  public String toString() {
    return (queued ? THEN + " " : "")
        + type.name()
        + (position == null ? "" : " " + Math.round(position.x()) + "," + Math.round(position.y()))
        + (target == null ? "" : " " + target)
        + (type.detail("amount").isNull() ? "" : " " + amount)
        + (continuous ? " " + CONTINUOUS : "");
  }
}
