package org.salient.orders;

import java.util.List;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.host.Controller;
import org.salient.host.Game;
import org.salient.host.Viewer;
import org.salient.model.Impulse;
import org.salient.model.Steps;
import org.salient.orders.internal.Moment;

/**
 * One pass through a step, in which an AI answers whatever a seat's orders leave open. A game can
 * leave a step and come back within a single call, so the pass is known by its turn and impulse.
 *
 * @param byClock whether the seat's time ran out, rather than its player asking for this
 */
public record Handover(String ai, String step, int turn, int impulse, boolean byClock) {
  /** Hands over a step that is under way, named as a person types it. */
  public static Handover of(Game game, String ai, String step) {
    return at(game, ai, Names.resolve("step under way", step, Moment.steps(game)), false);
  }

  /** For a player whose time is up: the rest of the impulse, or between impulses of the step. */
  public static Handover byClock(Game game) {
    List<String> steps = Moment.steps(game);
    String step = steps.contains(Steps.IMPULSE) ? Steps.IMPULSE : game.summary().step();
    return at(game, Controller.DEFAULT_AI.name(), step, true);
  }

  private static Handover at(Game game, String ai, String step, boolean byClock) {
    boolean perImpulse = step.startsWith(Steps.ACTION + "/");
    return game.read(
        Viewer.SPECTATOR,
        state ->
            new Handover(
                ai, step, state.turn(), perImpulse ? Impulse.of(state).number() : 0, byClock));
  }

  public static Handover of(Data data) {
    return new Handover(
        data.get("ai").asText(),
        data.get("step").asText(),
        data.get("turn").asInt(),
        data.get("impulse").asInt(),
        data.get("byClock").asBoolean(false));
  }

  public boolean isUnderWay(Game game) {
    return Moment.steps(game).contains(step) && equals(at(game, ai, step, byClock));
  }

  public Data toData() {
    return Data.map("ai", ai, "step", step, "turn", turn, "impulse", impulse, "byClock", byClock);
  }
}
