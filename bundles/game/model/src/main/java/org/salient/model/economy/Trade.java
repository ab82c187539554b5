package org.salient.model.economy;

import java.util.List;
import org.salient.api.data.Data;
import org.salient.model.Power;
import org.salient.model.naval.Convoys;

/** What a power or a minor country owes a power in this turn. Immutable. */
public final class Trade {
  /** The sorts of freight that can be traded. */
  public static final List<String> FREIGHT =
      List.of(Convoys.RESOURCES, Convoys.OIL, Convoys.BUILD_POINTS);

  private final String id;
  private final String from;
  private final Power to;
  private final Data amounts;

  private Trade(String id, String from, Power to, Data amounts) {
    this.id = id;
    this.from = from;
    this.to = to;
    this.amounts = amounts;
  }

  /**
   * A trade of nothing yet.
   *
   * @param id its key in the table of agreements, or a module's own
   * @param from the id of a power in play, or else of a country
   */
  public static Trade of(String id, String from, Power to) {
    return new Trade(id, from, to, Data.EMPTY_MAP);
  }

  /** This trade with so much of one sort of {@link #FREIGHT}. */
  public Trade with(String freight, int amount) {
    return new Trade(id, from, to, amounts.with(freight, amount));
  }

  public String id() {
    return id;
  }

  public String from() {
    return from;
  }

  public Power to() {
    return to;
  }

  /** How much of one sort of {@link #FREIGHT} is owed. */
  public int amount(String freight) {
    return amounts.get(freight).asInt(0);
  }
}
