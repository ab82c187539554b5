package org.salient.tournament.internal.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.salient.api.data.Data;
import org.salient.cli.Terminal;
import org.salient.tournament.internal.results.ResultsFolder;
import org.salient.tournament.internal.results.ResultsJson;
import org.salient.tournament.internal.table.Schedule;

/** What {@code tournament run} says at the end. */
final class Bulletin {
  private static final int MOST_NOTES = 10;

  private final ResultsFolder folder;
  private final Schedule schedule;
  private final Path path;

  Bulletin(ResultsFolder folder) {
    this.folder = folder;
    this.schedule = folder.schedule();
    this.path = folder.path().toAbsolutePath().normalize();
  }

  void print(Terminal terminal) {
    Data results =
        ResultsJson.of(
            folder.lock(),
            schedule,
            it -> path.resolve(folder.path().relativize(folder.save(it))).toString());
    terminal.result(results.with("folder", path.toString()), () -> tell(results, terminal));
    if (!schedule.isFinished()) {
      terminal.note(
          "Matches that wait for people: %s. 'salient serve' hosts them: see Tournaments in its lobby."
              .formatted(schedule.due().size()));
    }
  }

  private void tell(Data results, Terminal terminal) {
    terminal.line(
        "%s: %s of %s matches played"
            .formatted(results.get("name").asText(), results.get("played"), results.get("total")));
    terminal.line("");
    terminal.table(
        List.of(
            "#",
            "Entrant",
            "Points",
            "Won",
            "Drawn",
            "Lost",
            "Byes",
            "Margin",
            "Rating",
            "95% interval"),
        results.get("standings").asList().stream().map(Bulletin::row).toList());
    terminal.line("");
    List<String> notes = new ArrayList<>();
    schedule
        .outcomes()
        .forEach(
            (match, outcome) -> {
              if (!outcome.isPlayedOut()) {
                notes.add(match + ", " + outcome.ending().id() + ": " + outcome.note());
              }
            });
    notes.stream().limit(MOST_NOTES).forEach(terminal::line);
    if (notes.size() > MOST_NOTES) {
      terminal.line("The report has " + (notes.size() - MOST_NOTES) + " more such notes.");
    }
    terminal.line("Report:      " + path.resolve("report.html"));
    terminal.line("Fingerprint: " + folder.fingerprint());
  }

  private static List<String> row(Data row) {
    Data rating = row.get("rating");
    Stream<Data> cells =
        Stream.of("rank", "name", "points", "wins", "draws", "losses", "byes", "margin")
            .map(row::get);
    return Stream.concat(
            cells.map(Data::asText),
            Stream.of(
                rating.get("value").asText(), rating.get("low") + " to " + rating.get("high")))
        .toList();
  }
}
