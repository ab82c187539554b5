package org.salient.battles.internal;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.cli.Progress;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.host.Engine;
import org.salient.host.Game;
import org.salient.host.LogLine;
import org.salient.host.ModuleCatalog;
import org.salient.host.Viewer;
import org.salient.storage.SaveFile;
import org.salient.tactics.Battle;
import org.salient.tactics.Umpire;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Compares the battles in saves with the tables, and tries other orders in the same battles. */
@Component(service = Subcommand.class, property = Subcommand.NAME + "=calibrate")
@Command(
    description = {
      "Compares the mean losses of the tactical battles in saves with the tables'.",
      "Fails if they differ by more than 20%%."
    },
    footer = "Example: salient calibrate a.salient b.salient --change firefight.yaml")
public final class CalibrateCommand implements Subcommand {
  private static final double TOLERANCE = 0.2;
  private static final List<String> SIDES = List.of("attacker", "defender");

  private final Engine engine;
  private final ModuleCatalog catalog;

  @Parameters(arity = "1..*", paramLabel = "SAVE", description = "Games with a tactical rule on.")
  private List<Path> saves = new ArrayList<>();

  @Option(names = "--kind", paramLabel = "ID", description = "Only battles of this kind.")
  private String kind = "";

  @Option(
      names = "--change",
      paramLabel = "FILE",
      description = "Fight each battle again with this part of a battle file laid over it.")
  private List<Path> changes = new ArrayList<>();

  @Activate
  public CalibrateCommand(@Reference Engine engine, @Reference ModuleCatalog catalog) {
    this.engine = engine;
    this.catalog = catalog;
  }

  @Override
  public int run(Terminal terminal) {
    Map<String, Data> trials = new LinkedHashMap<>();
    for (Path change : changes) {
      trials.putIfAbsent("No change", Data.EMPTY_MAP);
      trials.put(change.toString(), BattleFiles.read(change));
    }
    Map<String, List<Data>> byKind = reports();
    List<Data> rows = new ArrayList<>();
    byKind.forEach((id, reports) -> SIDES.forEach(side -> rows.add(compare(id, side, reports))));
    Map<String, Score> scores = new LinkedHashMap<>();
    List<Data> all = byKind.values().stream().flatMap(List::stream).toList();
    trials.forEach((name, change) -> scores.put(name, refight(all, change, terminal)));
    boolean passed = rows.stream().allMatch(row -> row.get("within").asBoolean());
    Data result = Data.map("passed", passed, "losses", rows);
    for (Map.Entry<String, Score> trial : scores.entrySet()) {
      Data score = trial.getValue().toData().with("change", trial.getKey());
      result = result.with("changes", result.get("changes").plus(score));
    }
    terminal.result(result, () -> tell(rows, scores, terminal));
    return passed ? DONE : CHECK_FAILED;
  }

  private Map<String, List<Data>> reports() {
    Map<String, List<Data>> byKind = new TreeMap<>();
    for (Path save : saves) {
      try (Game game = engine.open(SaveFile.read(save))) {
        for (LogLine line : game.log(Viewer.HOST, 0)) {
          if (line.details().has(Umpire.DETAIL)) {
            String id = line.details().get(Umpire.DETAIL).get("kind").asText();
            byKind.computeIfAbsent(id, fresh -> new ArrayList<>()).add(line.details());
          }
        }
      }
    }
    if (byKind.isEmpty()) {
      throw new BadInputException("No tactical battle was fought in those games.");
    }
    if (!kind.isEmpty()) {
      byKind.keySet().retainAll(Set.of(Names.resolve("kind of battle", kind, byKind.keySet())));
    }
    return byKind;
  }

  private static Data compare(String kind, String side, List<Data> reports) {
    double fought = mean(reports, "losses", side);
    double tables = mean(reports, "expected", side);
    return Data.map(
        "kind",
        kind,
        "side",
        side,
        "battles",
        reports.size(),
        "fought",
        BigDecimal.valueOf(Math.round(1000 * fought), 3),
        "tables",
        BigDecimal.valueOf(Math.round(1000 * tables), 3),
        "difference",
        tables == 0 ? 0 : Math.round(100 * (fought - tables) / tables),
        "within",
        Math.abs(fought - tables) <= TOLERANCE * tables);
  }

  private static double mean(List<Data> reports, String key, String side) {
    return reports.stream()
        .mapToDouble(report -> report.get(key).get(SIDES.indexOf(side)).asDecimal().doubleValue())
        .average()
        .orElse(0);
  }

  private Score refight(List<Data> reports, Data change, Terminal terminal) {
    Score score = new Score();
    try (Kinds kinds = new Kinds(catalog, List.of());
        Progress progress = terminal.progress("calibrate")) {
      for (int i = 0; i < reports.size(); i++) {
        score.add(kinds.start(Battle.of(reports.get(i).get(Umpire.DETAIL).merge(change))));
        progress.update((i + 1.0) / reports.size(), "");
      }
    }
    return score;
  }

  private static void tell(List<Data> rows, Map<String, Score> scores, Terminal terminal) {
    terminal.table(
        List.of("Kind", "Side", "Battles", "Mean losses", "By the tables", "Difference"),
        rows.stream().map(CalibrateCommand::cells).toList());
    if (!scores.isEmpty()) {
      terminal.line("");
      terminal.table(
          Score.headings("Fought again with"),
          scores.entrySet().stream().map(it -> it.getValue().row(it.getKey())).toList());
    }
  }

  private static List<String> cells(Data row) {
    return Stream.concat(
            Stream.of("kind", "side", "battles", "fought", "tables")
                .map(key -> row.get(key).asText()),
            Stream.of("%+d%%".formatted(row.get("difference").asInt())))
        .toList();
  }
}
