package org.salient.offensivechits.internal;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.salient.api.Editor;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Units;

/**
 * A chit in use, or the plan to use one. It stays centred where its HQ stood.
 *
 * @param action the power's action, which settles what the chit does
 */
record Offensive(Power power, String action, String hq, int centre, int radius) {
  /** A cell for each power that has spent a chit in this impulse. */
  private static final String TABLE = OffensiveChits.ID + ".active";

  static final String RATING = "reorganisation";

  /** What a chit on this HQ would start, now that its power has chosen an action. */
  static Offensive ledBy(State state, Unit hq) {
    String action = Impulse.of(state).action(hq.power()).orElseThrow();
    return new Offensive(hq.power(), action, hq.id(), hq.hex(), hq.rating(RATING));
  }

  static Optional<Offensive> of(State state, Power power) {
    Data cell = state.get(TABLE, power.id());
    return cell.isNull()
        ? Optional.empty()
        : Optional.of(
            new Offensive(
                power,
                cell.get("action").asText(),
                cell.get("hq").asText(),
                Board.of(state).map().grid().parse(cell.get("hex").asText()),
                cell.get("radius").asInt()));
  }

  void begin(Editor editor) {
    String hex = Board.of(editor).map().grid().name(centre);
    editor.set(
        TABLE, power.id(), Data.map("action", action, "hq", hq, "hex", hex, "radius", radius));
    if (action.equals(Impulse.COMBINED)) {
      Impulse.of(editor).limits(power).stream()
          .filter(limit -> !limit.equals(Impulse.RAIL_MOVES))
          .forEach(limit -> Impulse.lift(editor, power, limit));
    }
  }

  void end(Editor editor) {
    editor.set(TABLE, power.id(), null);
    Board.of(editor).find(hq).ifPresent(unit -> Units.spend(editor, unit));
  }

  /** Whether it is of this action, and reaches a hex. */
  boolean covers(State state, String inAction, int hex) {
    return action.equals(inAction)
        && hex >= 0
        && Board.of(state).map().distance(centre, hex) <= radius;
  }

  IntStream hexes(State state) {
    return Arrays.stream(Board.of(state).map().grid().within(centre, radius));
  }

  /** What it does, as a sentence. */
  String effect(int multiple) {
    String reach = radius + (radius == 1 ? " hex" : " hexes");
    return switch (action) {
      case Impulse.LAND ->
          "Attacks on hexes within %s have ×%d strength.".formatted(reach, multiple);
      case Impulse.AIR ->
          "Aircraft based within %s have ×%d tactical and strategic ratings."
              .formatted(reach, multiple);
      default -> "The action has no limits but that on rail moves.";
    };
  }
}
