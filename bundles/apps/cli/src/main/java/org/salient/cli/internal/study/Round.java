package org.salient.cli.internal.study;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.host.Controller;
import org.salient.host.Engine;
import org.salient.host.Game;
import org.salient.host.Setup;
import org.salient.host.Viewer;
import org.salient.model.Score;
import org.salient.storage.CompactRecord;

/**
 * The games of one seed. The AI plays each side against the rival, and the rival plays itself, so
 * that the AI can be compared with the rival in the very same seat.
 *
 * @param objectives what the AI holds at the end, by the side that it played
 * @param control what each side holds when the rival plays both
 * @param aheadOnSwap whether the AI's side held more than the rival's did with the sides swapped
 */
record Round(
    long seed,
    Map<String, Integer> objectives,
    Map<String, Integer> control,
    boolean aheadOnSwap,
    int fallbacks) {

  private record Result(Map<String, Integer> held, int fallbacks) {}

  static Round play(Engine engine, Setup setup, List<String> sides, String ai, String rival) {
    Result first = play(engine, setup, sides, List.of(ai, rival));
    Result second = play(engine, setup, sides, List.of(rival, ai));
    Result control = play(engine, setup, sides, List.of(rival, rival));
    Map<String, Integer> objectives = new LinkedHashMap<>();
    objectives.put(sides.get(0), first.held().get(sides.get(0)));
    objectives.put(sides.get(1), second.held().get(sides.get(1)));
    return new Round(
        setup.seed(),
        objectives,
        control.held(),
        first.held().getOrDefault(sides.get(0), 0) > second.held().getOrDefault(sides.get(0), 0),
        first.fallbacks() + second.fallbacks() + control.fallbacks());
  }

  private static Result play(Engine engine, Setup setup, List<String> sides, List<String> ais) {
    Map<String, Controller> seats = new LinkedHashMap<>();
    for (int side = 0; side < sides.size(); side++) {
      seats.put(sides.get(side), Controller.ai(ais.get(side)));
    }
    try (Game game = engine.start(setup.withSeats(seats), new CompactRecord())) {
      while (!game.summary().finished()) {
        if (!game.step()) {
          throw new BadInputException(
              "The game with seed " + setup.seed() + " stopped. " + game.status().message());
        }
      }
      Map<String, Integer> held = new LinkedHashMap<>();
      for (String side : sides) {
        held.put(side, game.read(Viewer.HOST, state -> Score.of(state).heldBy(side).size()));
      }
      int fallbacks = game.summary().aiFallbacks().values().stream().mapToInt(it -> it).sum();
      return new Result(held, fallbacks);
    }
  }

  /** How many more objectives the AI holds on a side than the rival does. */
  int gain(String side) {
    return objectives.getOrDefault(side, 0) - control.getOrDefault(side, 0);
  }

  Data json() {
    return Data.map(
        "seed", seed, "objectives", objectives, "control", control, "aheadOnSwap", aheadOnSwap);
  }
}
