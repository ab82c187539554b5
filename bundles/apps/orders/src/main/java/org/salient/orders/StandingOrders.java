package org.salient.orders;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.salient.api.State;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.host.AiName;
import org.salient.host.Controller;
import org.salient.host.Documents;
import org.salient.orders.internal.Kind;
import org.salient.orders.internal.Order;

/** One seat's standing orders: a JSON document that holds what differs from the defaults. */
public final class StandingOrders {
  /** Every order as it comes. */
  public static final StandingOrders DEFAULTS = of(Data.EMPTY_MAP);

  /** Asks the player everything. */
  public static final StandingOrders NONE = of(Data.map("active", false));

  private static final int MOST_CHARACTERS = 200_000;

  private final boolean active;
  private final Order others;
  private final Map<String, Order> orders = new LinkedHashMap<>();

  private StandingOrders(Data data) {
    active = data.get("active").asBoolean(true);
    others = data.has("others") ? Order.of(data.get("others")) : Order.BY_AI;
    data.get("orders").asMap().forEach((kind, it) -> orders.put(Names.fold(kind), Order.of(it)));
  }

  /**
   * Reads a document. Names of units and places are left for {@link #check}.
   *
   * @throws BadInputException if it is not in the form that docs/standing-orders.md describes
   */
  public static StandingOrders of(Data data) {
    if (data.toString().length() > MOST_CHARACTERS) {
      throw data.error("Standing orders have at most " + MOST_CHARACTERS + " characters.");
    }
    return new StandingOrders(data.allowOnly("active", "others", "orders"));
  }

  /** What an editor needs to know of each kind of decision in a game. */
  public static List<Data> kinds(State state) {
    return Kind.all(state.content()).values().stream().map(Kind::toData).toList();
  }

  /**
   * Checks what a module says of its own kinds of decision.
   *
   * @throws BadInputException if that is faulty
   */
  public static void checkKinds(Documents module) {
    Kind.check(module);
  }

  /**
   * Checks what a player has just written against a game.
   *
   * @return these orders
   * @throws BadInputException if a kind, a unit or a place is unknown
   */
  public StandingOrders check(State state) {
    Map<String, Kind> kinds = Kind.all(state.content());
    orders.forEach(
        (id, order) -> {
          Kind kind = kinds.get(id);
          if (kind == null && !order.data().has("title")) {
            String unknown = Names.unknown("kind of decision", id, kinds.keySet());
            throw order.data().error(unknown + " An order for a module's own needs a 'title'.");
          }
          List<String> fixed =
              kind == null ? List.of() : List.copyOf(kind.choices().asMap().keySet());
          check(state, kind == null ? id : kind.title(), order, fixed);
        });
    check(state, "Other decisions", others, List.of());
    return this;
  }

  private static void check(State state, String title, Order order, List<String> fixed) {
    try {
      order.check(state, fixed);
    } catch (BadInputException unknown) {
      throw new BadInputException(title + ": " + unknown.getMessage(), unknown);
    }
  }

  /**
   * Checks the AIs that the orders name.
   *
   * @param installed the ids of the AIs that are on offer
   * @return these orders
   * @throws BadInputException if an AI or a level is unknown
   */
  public StandingOrders checkAis(List<String> installed) {
    List<String> known = new ArrayList<>(installed);
    known.add(Controller.DEFAULT_AI.name());
    Stream.concat(Stream.of(others), orders.values().stream())
        .forEach(order -> Names.resolve("AI", AiName.parse(order.ai()).id(), known));
    return this;
  }

  public boolean isActive() {
    return active;
  }

  /** The seat's own order for a kind, or else the kind's default, or else that for all others. */
  Order orderFor(String kind, State state) {
    Kind known = Kind.all(state.content()).get(kind);
    return orders.getOrDefault(kind, known == null ? others : known.usual());
  }

  public Data toData() {
    Map<String, Data> each = new LinkedHashMap<>();
    orders.forEach((kind, order) -> each.put(kind, order.data()));
    return Data.map("active", active, "others", others.data(), "orders", each);
  }
}
