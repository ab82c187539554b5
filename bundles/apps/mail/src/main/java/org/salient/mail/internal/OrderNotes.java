package org.salient.mail.internal;

import java.util.List;
import org.salient.api.data.Data;
import org.salient.orders.Deed;
import org.salient.orders.OrderBook;
import org.salient.orders.StandingOrders;
import org.salient.storage.GameFolder;

/** A folder's standing orders in the form in which they travel: a map from seat to document. */
final class OrderNotes {
  private final OrderBook book;

  OrderNotes(GameFolder folder) {
    book = new OrderBook(folder);
  }

  Data of(List<String> seats) {
    Data orders = Data.EMPTY_MAP;
    for (String seat : seats) {
      orders = orders.with(seat, book.orders(seat).orElse(StandingOrders.DEFAULTS).toData());
    }
    return orders;
  }

  void keep(Data orders) {
    orders.asMap().forEach((seat, given) -> book.write(seat, StandingOrders.of(given)));
  }

  /** Adds what was answered for some seats to their digests. */
  void report(List<Deed> deeds, List<String> seats) {
    deeds.stream().filter(deed -> seats.contains(deed.seat())).forEach(book::note);
    book.save();
  }
}
