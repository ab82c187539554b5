package org.salient.mail.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.salient.api.data.Data;
import org.salient.host.Game;
import org.salient.host.Pending;
import org.salient.host.Status;
import org.salient.orders.Deed;
import org.salient.orders.Deputy;
import org.salient.orders.StandingOrders;

/** Does all in a game that needs no person, in an order that both players' copies agree on. */
final class Clerk {
  private final Game game;
  private final Data orders;
  private final Deputy deputy;
  private final List<Deed> deeds = new ArrayList<>();

  /** Takes each seat's standing orders from a map. A seat that is not in it has the defaults. */
  Clerk(Game game, Data orders) {
    this.game = game;
    this.orders = orders;
    this.deputy = new Deputy(game);
  }

  Game game() {
    return game;
  }

  /** What standing orders have answered. */
  List<Deed> deeds() {
    return deeds;
  }

  /**
   * Makes one batch of rolls: all up to the next choice that a person makes. Whoever holds the key
   * can foresee the rolls, so it is withdrawn before that choice.
   */
  void openMove(Optional<String> diceKey) {
    settle();
    if (diceKey.isPresent() && game.status().phase() == Status.Phase.ROLLING) {
      game.supplyDice(diceKey);
      settle();
      if (!game.summary().finished()) {
        game.supplyDice(Optional.empty());
      }
    }
  }

  void settle() {
    boolean moved = true;
    while (moved) {
      moved = game.step() || deeds.addAll(deputy.answerAll(this::ordersOf));
    }
  }

  void followOrders(Pending pending) {
    deputy.answer(pending, ordersOf(pending.decision().seat())).ifPresent(deeds::add);
  }

  private StandingOrders ordersOf(String seat) {
    return orders.has(seat) ? StandingOrders.of(orders.get(seat)) : StandingOrders.DEFAULTS;
  }
}
