package org.salient.model.economy;

import java.util.List;
import java.util.function.Predicate;

/** A line of a plan's summary. One filter gives both its number and its rows. Immutable. */
public final class Statistic {
  private final String id;
  private final String group;
  private final String label;
  private final String hint;
  private final Predicate<Item> filter;

  private Statistic(String id, String group, String label, String hint, Predicate<Item> filter) {
    this.id = id;
    this.group = group;
    this.label = label;
    this.hint = hint;
    this.filter = filter;
  }

  /**
   * Defines a line.
   *
   * @param group its heading: "Resources", "Oil", "Factories", "Convoys", "Pins", "Production" or a
   *     new one
   * @param hint a sentence that explains it
   */
  public static Statistic of(
      String id, String group, String label, String hint, Predicate<Item> filter) {
    return new Statistic(id, group, label, hint, filter);
  }

  public String id() {
    return id;
  }

  public String group() {
    return group;
  }

  public String label() {
    return label;
  }

  public String hint() {
    return hint;
  }

  /** The rows behind the number. */
  public List<Item> items(Plan plan) {
    return plan.items().stream().filter(filter).toList();
  }

  /** The sum of those rows' amounts. */
  public int value(Plan plan) {
    return items(plan).stream().mapToInt(Item::amount).sum();
  }
}
