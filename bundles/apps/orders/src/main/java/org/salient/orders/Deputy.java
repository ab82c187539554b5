package org.salient.orders;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.host.Game;
import org.salient.host.Pending;
import org.salient.host.RefusedException;
import org.salient.host.Viewer;
import org.salient.orders.internal.Consultation;
import org.salient.orders.internal.Moment;
import org.salient.orders.internal.Order;
import org.salient.orders.internal.Verdict;
import org.salient.orders.internal.Wording;

/**
 * Answers for people by their standing orders. An answer depends only on the orders and on the
 * seat's view, so every copy of a game arrives at the same one. In the journal it looks like the
 * player's own. A deputy is for one thread at a time.
 */
public final class Deputy {
  /**
   * An order that never says "done", where a rule lets it go on for ever, is stopped after this.
   */
  private static final int MOST_IN_A_ROW = 500;

  /**
   * An answer that orders would give.
   *
   * @param why which part of them decided, in words for their owner
   */
  public record Ruling(Answer answer, String why) {}

  private final Game game;
  private int inARow;
  private int reached;

  public Deputy(Game game) {
    this.game = game;
  }

  /** What a seat's orders would answer now, or nothing for "ask me". The game is not changed. */
  public Optional<Ruling> consult(Pending pending, StandingOrders orders) {
    return inForce(pending, orders).flatMap(order -> consult(pending, order));
  }

  /** Whether the orders have anything to say of a decision. That is cheaper than what they say. */
  public boolean covers(Pending pending, StandingOrders orders) {
    return inForce(pending, orders).isPresent();
  }

  private Optional<Order> inForce(Pending pending, StandingOrders orders) {
    if (!orders.isActive()) {
      return Optional.empty();
    }
    Decision decision = pending.decision();
    Order order =
        game.read(Viewer.seat(decision.seat()), state -> orders.orderFor(decision.kind(), state));
    boolean due = order.when().compareTo(Moment.of(game, decision.seat())) >= 0;
    return due && order.mode() != Order.Mode.ASK ? Optional.of(order) : Optional.empty();
  }

  private Optional<Ruling> consult(Pending pending, Order order) {
    Verdict verdict = new Consultation(game, pending, order).verdict();
    return verdict
        .answer()
        .filter(answer -> game.check(pending.id(), answer).isEmpty())
        .map(answer -> new Ruling(answer, verdict.why()));
  }

  /** Answers a decision by its seat's orders, unless they say to ask. */
  public Optional<Deed> answer(Pending pending, StandingOrders orders) {
    if (game.summary().entries() != reached) {
      inARow = 0;
    }
    Optional<Ruling> ruling = inARow < MOST_IN_A_ROW ? consult(pending, orders) : Optional.empty();
    try {
      return ruling.map(it -> give(pending, it));
    } catch (RefusedException onWhatTheSeatCannotSee) {
      return Optional.empty();
    }
  }

  /**
   * Answers until every waiting decision needs its player or an AI's seat.
   *
   * @param ordersOf gives the orders of a seat that a person plays
   */
  public List<Deed> answerAll(Function<String, StandingOrders> ordersOf) {
    List<Deed> deeds = new ArrayList<>();
    for (Optional<Deed> deed = answerOne(ordersOf); deed.isPresent(); deed = answerOne(ordersOf)) {
      deeds.add(deed.get());
    }
    return deeds;
  }

  private Optional<Deed> answerOne(Function<String, StandingOrders> ordersOf) {
    for (Pending pending : game.pending()) {
      String seat = pending.decision().seat();
      boolean person =
          Optional.ofNullable(game.summary().seats().get(seat))
              .filter(it -> !it.isAi())
              .isPresent();
      Optional<Deed> deed = person ? answer(pending, ordersOf.apply(seat)) : Optional.empty();
      if (deed.isPresent()) {
        return deed;
      }
    }
    return Optional.empty();
  }

  /** Has the AI of a hand-over answer. Unlike an order, it keeps its plans in the seat's notes. */
  public Deed standIn(Pending pending, Handover handover) {
    Decision decision = pending.decision();
    int turn = game.summary().turn();
    game.delegate(pending.id(), handover.ai());
    String why = handover.byClock() ? "Your time ran out." : "You handed this step over.";
    return deed(decision, turn, new Wording("The AI answered", ""), why);
  }

  private Deed give(Pending pending, Ruling ruling) {
    Decision decision = pending.decision();
    int turn = game.summary().turn();
    Wording wording =
        game.read(
            Viewer.seat(decision.seat()), state -> Wording.of(state, decision, ruling.answer()));
    game.answer(pending.id(), ruling.answer());
    inARow++;
    reached = game.summary().entries();
    return deed(decision, turn, wording, ruling.why());
  }

  private Deed deed(Decision decision, int turn, Wording wording, String why) {
    return new Deed(
        decision.seat(),
        game.summary().entries(),
        turn,
        decision.kind(),
        decision.prompt(),
        wording.text(),
        why,
        wording.hex());
  }
}
