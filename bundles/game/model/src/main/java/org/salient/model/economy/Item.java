package org.salient.model.economy;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.salient.api.Event;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Calendar;
import org.salient.model.internal.Sieve;
import org.salient.model.map.HexGrid;

/**
 * A row of a {@link Plan}: one resource, factory or convoy point, or a gain or loss of points. Tags
 * say what it is and what became of it, and a module may add its own. Immutable.
 *
 * <p>Clients understand the details {@code status} (a few words), {@code reason} (why it is idle or
 * stopped), {@code needs} (sea areas that each lack a convoy), {@code destination} (a hex), {@code
 * seaAreas}, {@code convoys} (the owner in each of those), {@code partner} (in trade), {@code
 * default} and {@code override} (see {@link Pin#data}), {@code broken} (why a pin failed) and
 * {@code arrives} (the turn in which it is finished).
 */
public final class Item {
  /** Kind: one resource. It is also tagged {@link #OIL} or {@link #NON_OIL}. */
  public static final String RESOURCE = "resource";

  /** Kind: one factory. */
  public static final String FACTORY = "factory";

  /** Kind: one convoy point. */
  public static final String CONVOY = "convoy";

  /** Kind: production points gained or lost, before the multiple. */
  public static final String PRODUCTION = "production";

  /** Kind: build points gained or lost. */
  public static final String BUILD_POINTS = "build-points";

  public static final String OIL = "oil";
  public static final String NON_OIL = "non-oil";

  /** A factory that also works for a conqueror. */
  public static final String RED = "red";

  /** Oil that was saved in an earlier turn. */
  public static final String STOCK = "stock";

  /** A resource that feeds a factory, a factory that is fed, or a convoy that carries. */
  public static final String USED = "used";

  /** It could be used, but is not. */
  public static final String IDLE = "idle";

  /** It cannot be used this turn. */
  public static final String STOPPED = "stopped";

  /** A resource that was {@linkplain Production#consume consumed} before production. */
  public static final String CONSUMED = "consumed";

  /** Oil that goes to a store, or stays in one. */
  public static final String SAVED = "saved";

  /** A resource or convoy point of the plan's own power. */
  public static final String OWN = "own";

  /** A resource whose pin cannot be followed. */
  public static final String BROKEN = "broken";

  /** It comes by trade. */
  public static final String RECEIVED = "received";

  /** It is given away in trade. */
  public static final String SENT = "sent";

  private final String id;
  private final int hex;
  private final int amount;
  private final List<String> tags;
  private final Data details;

  /** Most questions are about a tag that it lacks. */
  private final long sieve;

  private Item(String id, int hex, int amount, List<String> tags, Data details) {
    this.id = id;
    this.hex = hex;
    this.amount = amount;
    this.tags = tags;
    this.details = details;
    sieve = Sieve.of(tags);
  }

  /**
   * An item with the amount 1.
   *
   * @param id the same from turn to turn, since pins go by it
   * @param hex where it is, or {@link HexGrid#NONE}
   * @param tags its kind first
   */
  public static Item of(String id, String name, int hex, String... tags) {
    return new Item(id, hex, 1, List.of(tags), Data.map("name", name));
  }

  /** The items that an event such as {@link Economy#SETTLED} carries. */
  public static List<Item> allIn(Event event, HexGrid grid) {
    return event.get("items").asList().stream().map(data -> read(data, grid)).toList();
  }

  private static Item read(Data data, HexGrid grid) {
    int hex = data.has("hex") ? grid.parse(data.get("hex").asText()) : HexGrid.NONE;
    return new Item(
        data.get("id").asText(), hex, data.get("amount").asInt(), data.get("tags").asTexts(), data);
  }

  public String id() {
    return id;
  }

  public String name() {
    return details.get("name").asText();
  }

  public int hex() {
    return hex;
  }

  /** What it counts for in a statistic. A loss is negative. */
  public int amount() {
    return amount;
  }

  /** This item with another amount. */
  public Item amount(int newAmount) {
    return new Item(id, hex, newAmount, tags, details);
  }

  /** Whether it has a tag. */
  public boolean is(String tag) {
    return Sieve.mayHold(sieve, tag) && tags.contains(tag);
  }

  /** Whether it has all these tags. */
  public boolean is(String... wanted) {
    for (String tag : wanted) {
      if (!is(tag)) {
        return false;
      }
    }
    return true;
  }

  /** This item with more tags. */
  public Item tag(String... more) {
    List<String> all = new ArrayList<>(tags);
    for (String tag : more) {
      if (!all.contains(tag)) {
        all.add(tag);
      }
    }
    return new Item(id, hex, amount, List.copyOf(all), details);
  }

  /** This item out of use, with a sentence that says why. */
  public Item stopped(String reason) {
    return tag(STOPPED).with("reason", reason);
  }

  /** This item, out of use until a turn comes, for a reason such as "Under repair". */
  public Item pending(State state, int turn, String reason) {
    return turn <= state.turn()
        ? this
        : stopped(reason + " until " + Calendar.of(state).label(turn) + ".").with("arrives", turn);
  }

  /** One detail, or null data. */
  public Data get(String key) {
    return details.get(key);
  }

  /** This item with one more detail. */
  public Item with(String key, @Nullable Object value) {
    return new Item(id, hex, amount, tags, details.with(key, value));
  }

  /**
   * Its {@code id}, {@code name}, {@code hex} (a name), {@code amount}, {@code tags} and details.
   */
  public Data data(HexGrid grid) {
    return Data.map(
            "id", id, "hex", hex < 0 ? null : grid.name(hex), "amount", amount, "tags", tags)
        .merge(details);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Item that
            && id.equals(that.id)
            && hex == that.hex
            && amount == that.amount
            && tags.equals(that.tags)
            && details.equals(that.details));
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  @Override
  public String toString() {
    return id + tags;
  }
}
