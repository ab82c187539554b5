package org.salient.orders;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.salient.api.data.Data;
import org.salient.storage.GameFolder;

/**
 * The orders, hand-overs and digests of a game's seats. They lie in its folder beside the record,
 * so no save holds them. A book is for one thread at a time.
 */
public final class OrderBook {
  private static final String ORDERS = "orders";
  private static final String DIGESTS = "digests";
  private static final int DEEDS_KEPT = 300;

  private final GameFolder folder;
  private final Map<String, StandingOrders> orders = new TreeMap<>();
  private final Map<String, Handover> handovers = new TreeMap<>();
  private final Map<String, List<Deed>> digests = new TreeMap<>();
  private final Map<String, Integer> readUpTo = new TreeMap<>();
  private boolean unsaved;

  /** Reads what a folder holds. */
  public OrderBook(GameFolder folder) {
    this.folder = folder;
    Data given = folder.note(ORDERS);
    given.get("orders").asMap().forEach((seat, it) -> orders.put(seat, StandingOrders.of(it)));
    given.get("handovers").asMap().forEach((seat, it) -> handovers.put(seat, Handover.of(it)));
    Data done = folder.note(DIGESTS);
    done.get("deeds").asList().forEach(deed -> note(Deed.of(deed)));
    done.get("read").asMap().forEach((seat, it) -> readUpTo.put(seat, it.asInt()));
    unsaved = false;
  }

  /** A seat's orders, if its player has written any. */
  public Optional<StandingOrders> orders(String seat) {
    return Optional.ofNullable(orders.get(seat));
  }

  /** Replaces a seat's orders. They are on disk when this returns. */
  public void write(String seat, StandingOrders given) {
    Map<String, StandingOrders> next = new TreeMap<>(orders);
    next.put(seat, given);
    keep(next, handovers);
    orders.put(seat, given);
  }

  public Map<String, Handover> handovers() {
    return new TreeMap<>(handovers);
  }

  /** Begins or ends a seat's hand-over. That is on disk when this returns. */
  public void setHandover(String seat, Optional<Handover> handover) {
    if (!handover.equals(Optional.ofNullable(handovers.get(seat)))) {
      handovers.compute(seat, (key, old) -> handover.orElse(null));
      keep(orders, handovers);
    }
  }

  private void keep(Map<String, StandingOrders> given, Map<String, Handover> handed) {
    folder.putNote(
        ORDERS,
        Data.map(
            "orders", each(given, StandingOrders::toData),
            "handovers", each(handed, Handover::toData)));
  }

  private static <T> Map<String, Data> each(Map<String, T> bySeat, Function<T, Data> writer) {
    Map<String, Data> written = new TreeMap<>();
    bySeat.forEach((seat, value) -> written.put(seat, writer.apply(value)));
    return written;
  }

  /** Adds a line to its seat's digest, which keeps the latest. Call {@link #save} after a run. */
  public void note(Deed deed) {
    List<Deed> digest = digests.computeIfAbsent(deed.seat(), seat -> new ArrayList<>());
    digest.add(deed);
    if (digest.size() > DEEDS_KEPT) {
      digest.remove(0);
    }
    unsaved = true;
  }

  /** What has been answered for a seat, oldest first. */
  public List<Deed> digest(String seat) {
    return List.copyOf(digests.getOrDefault(seat, List.of()));
  }

  /** The lines of the digest that its player has not seen. */
  public List<Deed> unread(String seat) {
    int read = readUpTo.getOrDefault(seat, 0);
    return digest(seat).stream().filter(deed -> deed.position() > read).toList();
  }

  public void markRead(String seat, int position) {
    readUpTo.merge(seat, position, Math::max);
    unsaved = true;
  }

  /** Strikes out the line of an answer that was undone, given by its journal entry. */
  public void strike(int entry) {
    digests.values().forEach(digest -> digest.removeIf(deed -> deed.position() == entry + 1));
    unsaved = true;
  }

  /** Puts the digests on disk, if they have changed. */
  public void save() {
    if (unsaved) {
      List<Data> deeds = digests.values().stream().flatMap(List::stream).map(Deed::toData).toList();
      folder.putNote(DIGESTS, Data.map("deeds", deeds, "read", readUpTo));
      unsaved = false;
    }
  }
}
