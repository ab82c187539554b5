package org.salient.model.economy;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.data.Data;
import org.salient.model.Power;

/** Where a power's resources go this turn, and what comes of them. Immutable. */
@ProviderType
public interface Plan {
  Power power();

  /** Its resources, factories and convoy points, and each gain or loss of points. */
  List<Item> items();

  /** The lines of its summary, those of modules included. */
  List<Statistic> statistics();

  /** Production points, with bonuses and losses, before the multiple. */
  int productionPoints();

  /** The production multiple, in percent. */
  int multiple();

  /** The build points that it will have to spend. */
  int buildPoints();

  /** The items that have all these tags. */
  default List<Item> tagged(String... tags) {
    return items().stream().filter(item -> item.is(tags)).toList();
  }

  /**
   * The plan as every client shows it.
   *
   * <ul>
   *   <li>{@code power}, {@code productionPoints}, {@code buildPoints}, {@code multiple} (percent)
   *       and {@code multipleLines} (label, value)
   *   <li>{@code statistics}: id, group, label, hint, value, and the ids of its {@code items}
   *   <li>{@code items}: as {@link Item#data}, with the {@code route} of each that travels: legs
   *       with {@code by} ("rail" or "sea") and {@code hexes}, and at sea {@code seaArea} and the
   *       owner of the {@code convoy}
   *   <li>{@code seaAreas}: id, name, {@code convoys} (power, points, used) and {@code cargo}
   *       (item, name, the {@code power} whose it is, and the owner of the {@code convoy})
   * </ul>
   */
  Data data();
}
