package org.salient.kernel.internal.state;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The one way in which a game changes: a cell goes from one value to another. */
public record Change(String table, String key, Cell before, Cell after) {

  /** Where a cell is. */
  public record Address(String table, String key) {}

  public Address address() {
    return new Address(table, key);
  }

  public boolean touchesSecret() {
    return before.isSecret() || after.isSecret();
  }

  /** The same effect as a run of changes, with at most one change to each cell. */
  public static List<Change> net(List<Change> changes) {
    Map<Address, Change> net = new LinkedHashMap<>();
    for (Change change : changes) {
      net.merge(
          change.address(),
          change,
          (first, last) -> new Change(first.table, first.key, first.before, last.after));
    }
    return net.values().stream().filter(Change::hasEffect).toList();
  }

  /** Equal maps may still differ in order, which a rule can see and a reload must restore. */
  private boolean hasEffect() {
    return !before.equals(after) || !before.value().toString().equals(after.value().toString());
  }
}
