package org.salient.server.internal.games;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.salient.host.Game;
import org.salient.host.Pending;
import org.salient.orders.Deed;
import org.salient.orders.Deputy;
import org.salient.orders.Handover;
import org.salient.orders.OrderBook;
import org.salient.orders.StandingOrders;
import org.salient.server.internal.json.TableJson;

/** Answers for a game's people: by their standing orders, and then by an AI that has their step. */
public final class Deputies {
  private final Game game;
  private final OrderBook book;
  private final Deputy deputy;
  private final Predicate<String> isGuest;

  /** The waiting decisions of which the orders have said "ask me". */
  private final Set<String> referred = new HashSet<>();

  Deputies(Game game, OrderBook book, Predicate<String> isGuest) {
    this.game = game;
    this.book = book;
    this.deputy = new Deputy(game);
    this.isGuest = isGuest;
  }

  public OrderBook book() {
    return book;
  }

  /** Until a player writes any, the defaults hold if an opponent is a person at another screen. */
  public StandingOrders orders(String seat) {
    return book.orders(seat)
        .orElseGet(() -> isWaitedFor(seat) ? StandingOrders.DEFAULTS : StandingOrders.NONE);
  }

  private boolean isWaitedFor(String seat) {
    return TableJson.opponents(game.summary(), seat).stream()
        .anyMatch(opponent -> isGuest.test(opponent) || isGuest.test(seat));
  }

  public void write(String seat, StandingOrders orders) {
    book.write(seat, orders);
    referred.clear();
  }

  /** Has an AI answer a decision, and then the seat's others until the step ends. */
  public void handOver(Pending pending, Handover handover) {
    standIn(pending, handover);
    book.setHandover(pending.decision().seat(), Optional.of(handover));
  }

  /** Answers from now on for a seat whose time is up. */
  void relieve(String seat) {
    book.setHandover(seat, Optional.of(Handover.byClock(game)));
  }

  public void takeBack(String seat) {
    book.setHandover(seat, Optional.empty());
  }

  /** The path of the step that is handed over, by seat. */
  Map<String, String> steps() {
    Map<String, String> steps = new TreeMap<>();
    book.handovers()
        .keySet()
        .forEach(seat -> handover(seat).ifPresent(it -> steps.put(seat, it.step())));
    return steps;
  }

  private Optional<Handover> handover(String seat) {
    return Optional.ofNullable(book.handovers().get(seat)).filter(it -> it.isUnderWay(game));
  }

  /** The waiting decisions that people must answer themselves. */
  List<Pending> leftToPeople() {
    return ofPeople().stream()
        .filter(it -> handover(it.decision().seat()).isEmpty() && !isForOrders(it))
        .toList();
  }

  private List<Pending> ofPeople() {
    List<String> people = TableJson.people(game.summary());
    return game.pending().stream().filter(it -> people.contains(it.decision().seat())).toList();
  }

  private boolean isForOrders(Pending pending) {
    return !referred.contains(pending.id())
        && deputy.covers(pending, orders(pending.decision().seat()));
  }

  /** Answers one decision or refers it to its player, and says whether there was one. */
  boolean step() {
    // A digression can come again within one impulse, and must not revive its old hand-over.
    book.handovers().keySet().stream().filter(it -> handover(it).isEmpty()).forEach(this::takeBack);
    List<Pending> waiting = ofPeople();
    referred.retainAll(waiting.stream().map(Pending::id).toList());
    for (Pending pending : waiting) {
      Optional<Handover> handover = handover(pending.decision().seat());
      if (isForOrders(pending)) {
        deputy
            .answer(pending, orders(pending.decision().seat()))
            .ifPresentOrElse(book::note, () -> referred.add(pending.id()));
        return true;
      } else if (handover.isPresent()) {
        standIn(pending, handover.get());
        return true;
      }
    }
    return false;
  }

  /** The digest tells of the clock once for each run of a kind, and not of every move. */
  private void standIn(Pending pending, Handover handover) {
    Deed deed = deputy.standIn(pending, handover);
    List<Deed> unread = book.unread(deed.seat());
    Deed last = unread.isEmpty() ? null : unread.get(unread.size() - 1);
    boolean told = last != null && last.kind().equals(deed.kind()) && last.why().equals(deed.why());
    if (handover.byClock() && !told) {
      book.note(deed);
    }
  }
}
