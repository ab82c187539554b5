package org.salient.server.internal.games;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.salient.host.Game;
import org.salient.host.Pending;
import org.salient.host.Viewer;
import org.salient.model.Impulse;
import org.salient.model.Steps;
import org.salient.server.internal.json.TableJson;

/** The steps that people have handed to an AI. They do not outlast a restart. */
public final class Delegations {
  /** One pass through a step. The game can leave a step and come back within a single call. */
  private record Pass(String step, int turn, int impulse) {}

  private record Delegation(String ai, Pass pass) {}

  private final Game game;
  private final Map<String, Delegation> bySeat = new HashMap<>();

  Delegations(Game game) {
    this.game = game;
  }

  /** Has an AI answer a decision, and then the seat's others until the step ends. */
  public void begin(Pending pending, String ai, String step) {
    Delegation delegation = new Delegation(ai, pass(step));
    game.delegate(pending.id(), ai);
    bySeat.put(pending.decision().seat(), delegation);
  }

  public void end(String seat) {
    bySeat.remove(seat);
  }

  void endAll() {
    bySeat.clear();
  }

  /** The path of the step, by seat. */
  Map<String, String> steps() {
    forgetFinished();
    Map<String, String> steps = new TreeMap<>();
    bySeat.forEach((seat, delegation) -> steps.put(seat, delegation.pass.step));
    return steps;
  }

  /** Answers one decision, if there is one to answer. */
  boolean step() {
    forgetFinished();
    for (Pending pending : game.pending()) {
      Optional<Delegation> delegation = Optional.ofNullable(bySeat.get(pending.decision().seat()));
      if (delegation.isPresent()) {
        game.delegate(pending.id(), delegation.get().ai);
        return true;
      }
    }
    return false;
  }

  private void forgetFinished() {
    bySeat.values().removeIf(delegation -> !isUnderWay(delegation.pass));
  }

  private boolean isUnderWay(Pass pass) {
    return TableJson.activeSteps(game).contains(pass.step) && pass.equals(pass(pass.step));
  }

  private Pass pass(String step) {
    boolean perImpulse = step.startsWith(Steps.ACTION + "/");
    return game.read(
        Viewer.HOST,
        state -> new Pass(step, state.turn(), perImpulse ? Impulse.of(state).number() : 0));
  }
}
