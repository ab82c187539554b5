package org.salient.staff.internal.kit;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.salient.ai.Proposal;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Option;
import org.salient.model.Impulse;

/**
 * Plans a whole step at its first decision, keeps the plan in a note, and gives one order from it
 * at each decision. It suits a step that stops offering a unit once that unit has had its order, so
 * that the progress through the plan needs no note.
 */
public final class OrderBook {
  private OrderBook() {}

  /**
   * A function that gives the next order of the plan that is still legal, and then "done".
   *
   * @param planner the step's assignments in order; it may leave its trials on the state
   * @param finished the reason to give for "done"
   */
  public static Function<Council, Optional<Proposal>> of(
      Function<Council, List<Proposal>> planner, String finished) {
    return council -> {
      String key = mainKey(council);
      Optional<Proposal> next = next(council, plan(council, key, planner));
      if (next.isEmpty()) {
        council.desk().setNote(key, null);
      }
      return next.or(() -> Optional.of(Proposal.of(Answer.DONE, finished)));
    };
  }

  /**
   * A function that orders only some of a step's units, and then falls silent.
   *
   * @param name what tells this plan's note from the others
   */
  public static Function<Council, Optional<Proposal>> some(
      String name, Function<Council, List<Proposal>> planner) {
    return council ->
        next(council, plan(council, "orders/" + name + "/" + council.power().id(), planner));
  }

  /**
   * As {@link #some}, with orders that go before those of the step's main plan. Where land moves
   * are limited they wait, since that plan has counted on all of them. List it after the main plan.
   */
  public static Function<Council, Optional<Proposal>> ahead(
      String name, Function<Council, List<Proposal>> planner) {
    Function<Council, Optional<Proposal>> orders = some(name, planner);
    return council ->
        orders
            .apply(council)
            .filter(order -> !mustWait(council))
            .map(order -> order.scored(2 * Proposal.ROUTINE));
  }

  private static boolean mustWait(Council council) {
    return Impulse.of(council.state()).left(council.power(), Impulse.LAND_MOVES)
            != Impulse.UNLIMITED
        && next(council, council.desk().note(mainKey(council)).get("orders")).isPresent();
  }

  private static String mainKey(Council council) {
    return "orders/" + council.decision().kind() + "/" + council.power().id();
  }

  private static Data plan(Council council, String key, Function<Council, List<Proposal>> planner) {
    String now = council.state().turn() + "/" + Impulse.of(council.state()).number();
    Data note = council.desk().note(key);
    if (!note.get("when").asText("").equals(now)) {
      int mark = council.state().mark();
      List<Data> orders =
          planner.apply(council).stream()
              .map(order -> order.answer().data().with("why", order.reason()))
              .toList();
      council.state().rollback(mark);
      note = Data.map("when", now, "orders", orders);
      council.desk().setNote(key, note);
    }
    return note.get("orders");
  }

  private static Optional<Proposal> next(Council council, Data orders) {
    Set<String> offered =
        council.decision().form().options().stream().map(Option::id).collect(Collectors.toSet());
    for (Data order : orders.asList()) {
      if (offered.contains(order.get("units").get(0).asText())) {
        Answer answer = Answer.of(order.with("why", null));
        if (council.allows(answer)) {
          return Optional.of(Proposal.of(answer, order.get("why").asText()));
        }
      }
    }
    return Optional.empty();
  }
}
