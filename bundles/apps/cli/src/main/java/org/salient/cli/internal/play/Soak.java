package org.salient.cli.internal.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.cli.Progress;
import org.salient.cli.Shutdown;
import org.salient.cli.Terminal;
import org.salient.host.Engine;
import org.salient.host.Game;
import org.salient.host.GameRecord;
import org.salient.host.LogLine;
import org.salient.host.Setup;
import org.salient.host.Summary;
import org.salient.host.Viewer;
import org.salient.model.Calendar;
import org.salient.model.Impulse;
import org.salient.model.Phrases;
import org.salient.storage.CompactRecord;
import org.salient.storage.SaveFile;

/**
 * One game that was watched for faults.
 *
 * @param rules the optional modules that were on
 * @param checks how often the invariants were checked
 * @param landmarks the headlines that concern a major power's fate, each with its date
 */
record Soak(
    Summary summary,
    List<String> rules,
    int checks,
    List<String> faults,
    List<String> landmarks,
    Chronicle chronicle) {
  static Soak play(
      Engine engine,
      Setup setup,
      int mostTurns,
      Optional<Path> save,
      Progress progress,
      Optional<ThinkingTimes> times) {
    GameRecord record = new CompactRecord();
    try (Game game = engine.start(setup, record)) {
      Calendar calendar = Calendar.read(game.summary().scenario().document());
      int turns = Math.min(mostTurns, calendar.turns());
      Chronicle chronicle = new Chronicle(List.of());
      List<String> faults = new ArrayList<>();
      Consumer<String> thinking = seat -> times.ifPresent(it -> it.accept(seat));
      int checks = 0;
      for (boolean over = false; !over && faults.isEmpty(); checks++) {
        int turn = game.summary().turn();
        over = !playImpulse(game, turns, faults, thinking);
        times.ifPresent(it -> it.endImpulse(turn));
        if (over && Shutdown.isUnderWay()) {
          throw new BadInputException("Interrupted. Nothing was saved.");
        }
        chronicle.catchUp(game);
        faults.addAll(chronicle.warnings());
        faults.addAll(game.read(Viewer.HOST, Invariants::breaches));
        Summary now = game.summary();
        progress.update(now.turnsPlayed() / Math.max(1.0, turns), calendar.label(now.turn()));
      }
      save.ifPresent(file -> SaveFile.write(record, game.pins(), file));
      List<String> landmarks =
          chronicle.headlines().stream()
              .filter(line -> isLandmark(game.summary(), line))
              .map(line -> calendar.label(line.turn()) + "  " + line.text())
              .toList();
      return new Soak(
          game.summary(), Run.optionalRules(game), checks, faults, landmarks, chronicle);
    }
  }

  /** Plays until the impulse or the turn changes, and tells whether there is more to play. */
  private static boolean playImpulse(
      Game game, int turns, List<String> faults, Consumer<String> thinking) {
    String start = moment(game);
    while (!game.summary().finished() && game.summary().turnsPlayed() < turns) {
      if (!moment(game).equals(start)) {
        return true;
      } else if (!game.step(thinking)) {
        faults.add("The game stopped. " + game.status().message());
        return false;
      }
    }
    return false;
  }

  private static String moment(Game game) {
    return game.read(Viewer.HOST, state -> state.turn() + "/" + Impulse.of(state).number());
  }

  private static boolean isLandmark(Summary summary, LogLine line) {
    String target = line.details().get("target").asText("");
    return summary.seats().containsKey(target);
  }

  void print(Terminal terminal) {
    String outcome = summary.verdict().get("text").asText("The game is not over.");
    terminal.line(
        "Seed %d: %s, %s. %s"
            .formatted(
                summary.seed(),
                Phrases.count(summary.turnsPlayed(), "turn"),
                Phrases.count(checks, "check"),
                outcome));
    landmarks.forEach(line -> terminal.line("  " + line));
    faults.forEach(fault -> terminal.line("  FAULT at " + summary.step() + ": " + fault));
    if (!faults.isEmpty()) {
      terminal.paragraph("  The rules were: ", String.join(",", rules));
    }
  }

  Data json() {
    return Data.map("seed", summary.seed(), "turnsPlayed", summary.turnsPlayed(), "checks", checks)
        .with("scenario", summary.scenario().id())
        .with("rules", rules)
        .with("verdict", summary.finished() ? summary.verdict() : null)
        .with("stateHash", summary.stateHash())
        .with("landmarks", landmarks)
        .with("faults", faults);
  }
}
