package org.salient.cli.internal.inspect;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.cli.Report;
import org.salient.cli.Terminal;
import org.salient.host.Game;
import org.salient.host.LogLine;
import org.salient.host.Viewer;
import org.salient.model.Calendar;

/** What happened, in order. */
@Component
public final class LogReport implements Report {
  @Override
  public String name() {
    return "log";
  }

  @Override
  public boolean coversHistory() {
    return true;
  }

  @Override
  public void write(Game game, Filter filter, Terminal terminal) {
    Calendar calendar = Calendar.read(game.summary().scenario().document());
    List<LogLine> log = game.log(Viewer.HOST, 0);
    List<String> types = log.stream().map(LogLine::type).distinct().toList();
    Optional<String> type = filter.type().map(it -> Names.resolve("event in this log", it, types));
    List<LogLine> lines =
        log.stream()
            .filter(line -> filter.turn().orElse(line.turn()) == line.turn())
            .filter(line -> type.map(line.type()::equals).orElse(true))
            .filter(line -> filter.admits(line.details().get("power").asText("")))
            .toList();
    terminal.result(
        Data.of(lines.stream().map(line -> json(line, calendar)).toList()),
        () ->
            terminal.table(
                List.of("Entry", "Date", "Event", "What happened"),
                lines.stream().map(line -> row(line, calendar)).toList()));
  }

  private static Data json(LogLine line, Calendar calendar) {
    return Data.map("entry", line.entry(), "turn", line.turn(), "date", calendar.date(line.turn()))
        .with("type", line.type())
        .with("module", line.module())
        .with("text", line.text())
        .with("details", line.details());
  }

  private static List<String> row(LogLine line, Calendar calendar) {
    return List.of(
        String.valueOf(line.entry()), calendar.date(line.turn()), line.type(), line.text());
  }
}
