package org.salient.modkit.internal.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.salient.api.data.BadInputException;
import org.salient.host.Controller;
import org.salient.host.Game;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.host.RuleChange;
import org.salient.host.Setup;

/** Brings a module into a running game and takes it out again, over and over. */
final class Switching {
  private static final String ASKER = "The check";

  /** How many decisions pass after one switch before the next is asked for. */
  private static final int REST = 15;

  /** On, off and on again: the second wind-up meets the data that the first one left. */
  private static final int FEWEST_SWITCHES = 3;

  private final Stage stage;
  private final Subject subject;
  private final Offer module;

  Switching(Stage stage, Subject subject, Offer module) {
    this.stage = stage;
    this.subject = subject;
    this.module = module;
  }

  /** Plays a game for each safe step, in which the rule can be switched only there. */
  String ofRule(Setup without, int turns) {
    List<String> safe = module.descriptor().switchAt();
    List<String> seen = new ArrayList<>();
    try {
      for (String step : safe.isEmpty() ? List.of("") : safe) {
        subject.switchOnlyAt(module, step.isEmpty() ? List.of() : List.of(step));
        seen.add(flip(without, turns, name(step)) + " times at " + name(step));
      }
    } finally {
      subject.switchOnlyAt(module, safe);
    }
    return "It was switched " + String.join(", and ", seen) + ".";
  }

  private static String name(String step) {
    return switch (step) {
      case "" -> "the start of a turn";
      case ModuleDescriptor.ANY -> "any step";
      default -> step;
    };
  }

  private int flip(Setup without, int turns, String step) {
    try (Playthrough play = new Playthrough(stage.engine(), without, Integer.MAX_VALUE)) {
      Game game = play.game();
      int switches = 0;
      int rested = REST;
      boolean on = false;
      while (switches < FEWEST_SWITCHES || rested < REST || game.summary().turnsPlayed() < turns) {
        if (rested >= REST && game.pendingChanges().isEmpty()) {
          play.trace();
          game.requestChange(on ? RuleChange.off(module.id()) : RuleChange.on(module.id()), ASKER);
        }
        if (on == isOn(game) && !play.step()) {
          break;
        }
        rested++;
        if (on != isOn(game)) {
          on = !on;
          switches++;
          rested = 0;
        }
      }
      play.trace();
      play.verify();
      if (switches < 2) {
        throw new BadInputException("The game did not come there twice. Try another --scenario.");
      }
      return switches;
    } catch (BadInputException failure) {
      throw new BadInputException("Switching at " + step + ". " + failure.getMessage(), failure);
    }
  }

  private boolean isOn(Game game) {
    return game.rules().stream().anyMatch(rule -> rule.pin().id().equals(module.id()));
  }

  /** Passes a seat back and forth between the AI and another. */
  String ofAi(Setup without, int turns) {
    try (Playthrough play = new Playthrough(stage.engine(), without, turns)) {
      String seat = play.game().summary().scenario().seatIds().get(0);
      Controller other = Optional.ofNullable(play.game().summary().seats().get(seat)).orElseThrow();
      int switches = 0;
      do {
        if (play.steps() % REST == 0 && !play.game().summary().finished()) {
          play.game().assign(seat, switches++ % 2 == 0 ? Controller.ai(module.id()) : other);
        }
      } while (play.step());
      play.trace();
      return "It took over a seat or gave it up " + switches + " times.";
    }
  }
}
