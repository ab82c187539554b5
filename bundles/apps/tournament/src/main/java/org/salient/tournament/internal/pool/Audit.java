package org.salient.tournament.internal.pool;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.salient.api.data.Data;
import org.salient.host.Engine;
import org.salient.host.Game;
import org.salient.host.GameRecord;
import org.salient.host.Verification;
import org.salient.storage.CompactRecord;
import org.salient.storage.SaveFile;
import org.salient.tournament.internal.table.Outcome;

/**
 * Checks the save of a match with a person in it. It cannot be played afresh, so its orders go
 * through the rules again, and any AI in it thinks again.
 */
final class Audit {
  private final Engine engine;
  private final Job job;
  private final Consumer<Signal> organiser;

  Audit(Engine engine, Job job, Consumer<Signal> organiser) {
    this.engine = engine;
    this.job = job;
    this.organiser = organiser;
  }

  /** How the game stands. A save that fails is void, and the note says why. */
  Outcome of(Path save) {
    GameRecord record = SaveFile.read(save);
    GameRecord model = new CompactRecord();
    Map<String, String> ais = new HashMap<>();
    try (Game game = engine.start(job.setup(), model)) {
      game.summary().seats().entrySet().stream()
          .filter(seat -> seat.getValue().isAi())
          .forEach(seat -> ais.put(seat.getKey(), seat.getValue().name()));
    }
    if (record.size() == 0 || !terms(record).equals(terms(model))) {
      return failed("It was not started on the tournament's terms.");
    }
    Verification result = engine.verify(record, ais, done -> progress(done, record));
    if (!result.passed() || result.chainOnly() > 0) {
      return failed(result.message());
    }
    try (Game game = engine.open(record)) {
      return Outcome.of(game);
    }
  }

  private void progress(int done, GameRecord record) {
    organiser.accept(new Signal(Signal.Verb.PROGRESS, Data.of(100L * done / record.size())));
  }

  /** How a game was started, but for its dice. */
  private static Data terms(GameRecord record) {
    Data start = record.entry(0).get("input");
    return start.with("header", start.get("header").with("commitment", null));
  }

  private static Outcome failed(String why) {
    return new Outcome(Outcome.Ending.VOID, "", Data.NULL, why);
  }
}
