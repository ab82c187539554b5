package org.salient.orders.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.salient.host.Game;
import org.salient.host.Scenario;
import org.salient.host.StepInfo;
import org.salient.host.Viewer;
import org.salient.model.Impulse;
import org.salient.model.Steps;
import org.salient.orders.internal.Order.When;

/** Where a game stands in its sequence of play. */
public final class Moment {
  private Moment() {}

  /** The paths of the steps under way: the main ones, outermost first, and then digressions. */
  public static List<String> steps(Game game) {
    return active(game.sequence()).map(StepInfo::path).toList();
  }

  private static Stream<StepInfo> active(List<StepInfo> steps) {
    return steps.stream()
        .filter(StepInfo::active)
        .flatMap(step -> Stream.concat(Stream.of(step), active(step.children())));
  }

  public static String sideOf(Game game, String seat) {
    return game.summary().scenario().seats().stream()
        .filter(it -> it.id().equals(seat))
        .map(Scenario.Seat::side)
        .findAny()
        .orElse(seat);
  }

  /** The narrowest time of an order that includes this moment, for a seat. */
  public static When of(Game game, String seat) {
    Optional<String> moving =
        steps(game).contains(Steps.IMPULSE)
            ? game.read(Viewer.seat(seat), state -> Impulse.of(state).side())
            : Optional.empty();
    return moving
        .map(side -> side.equals(sideOf(game, seat)) ? When.ALWAYS : When.ENEMY_IMPULSE)
        .orElse(When.NOT_MOVING);
  }
}
