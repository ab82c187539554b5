package org.salient.itests.tournament;

import org.salient.api.GameModule;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.Step;

/** A stranger's rule: each side rolls for victory points at the end of a turn. */
public final class Windfall implements GameModule {
  @Override
  public String id() {
    return "windfall";
  }

  @Override
  public void register(Registrar registrar) {
    int bonus = registrar.settings().get("bonus").asInt();
    registrar.after("turn/action", Step.leaf("windfall", "Windfall", play -> roll(play, bonus)));
  }

  private static void roll(Play play, int bonus) {
    play.set("score", "axis", bonus + play.roll("axis windfall", 3));
    play.set("score", "allies", play.roll("allied windfall", 3));
  }
}
