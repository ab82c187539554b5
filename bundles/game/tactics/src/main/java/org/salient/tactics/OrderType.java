package org.salient.tactics;

import java.util.Locale;
import org.salient.api.data.Data;

/**
 * An order that a kind of battle understands. Immutable.
 *
 * <p>An order is written {@code [then] NAME [TARGET] [AMOUNT] [continuous]}, where a target is an
 * actor's id or a position such as {@code 400,250}.
 */
public final class OrderType {
  /** What an order is aimed at. */
  public enum Aim {
    NOTHING,
    POSITION,
    ACTOR,
    EITHER
  }

  private final String name;
  private final Aim aim;
  private final Data details;

  private OrderType(String name, Aim aim, Data details) {
    this.name = name;
    this.aim = aim;
    this.details = details;
  }

  /**
   * An order with no amount, which can be neither queued nor continuous.
   *
   * @param group the heading that the plan view lists it under
   */
  public static OrderType of(String name, Aim aim, String group, String label, String help) {
    return new OrderType(name, aim, Data.map("group", group, "label", label, "help", help));
  }

  /** This order with a whole number, such as a distance, that may be left out. */
  public OrderType withAmount(String unit, int usual) {
    return new OrderType(name, aim, details.with("unit", unit).with("amount", usual));
  }

  /** This order, allowing {@code then}. */
  public OrderType queueable() {
    return new OrderType(name, aim, details.with("queueable", true));
  }

  /** This order, allowing {@code continuous}. */
  public OrderType continuable() {
    return new OrderType(name, aim, details.with("continuable", true));
  }

  public String name() {
    return name;
  }

  public Aim aim() {
    return aim;
  }

  public String label() {
    return details.get("label").asText();
  }

  public Data toData() {
    return details.with("name", name).with("aim", aim.name().toLowerCase(Locale.ROOT));
  }

  Data detail(String key) {
    return details.get(key);
  }
}
