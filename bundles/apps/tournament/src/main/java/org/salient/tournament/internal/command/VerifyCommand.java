package org.salient.tournament.internal.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.cli.Progress;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.tournament.internal.plan.Site;
import org.salient.tournament.internal.pool.Pool;
import org.salient.tournament.internal.pool.Workshop;
import org.salient.tournament.internal.results.ResultsFolder;
import org.salient.tournament.internal.table.Match;
import org.salient.tournament.internal.table.Outcome;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=tournament verify")
@Command(
    description = {
      "Checks a results folder by playing every match again, AIs and all.",
      "The exit status is 0 if everything in it is sound, and 1 if anything is not."
    })
public final class VerifyCommand implements Subcommand {
  private final Site site;

  @Parameters(paramLabel = "DIR", description = "A results folder.")
  private Path path = Path.of("");

  @Option(
      names = "--fingerprint",
      paramLabel = "HEX",
      description = "The fingerprint that the organiser published, which the terms must have.")
  private String fingerprint = "";

  @Option(
      names = "--match",
      paramLabel = "ID",
      split = ",",
      hideParamSyntax = true,
      description = "Play only this match again. Repeat it for more.")
  private List<String> only = new ArrayList<>();

  @Mixin private WorkerOptions workers = new WorkerOptions();
  @Mixin private Trust trust = new Trust();

  @Activate
  public VerifyCommand(@Reference Site site) {
    this.site = site;
  }

  @Override
  public int run(Terminal terminal) {
    int count = workers.count(1);
    ResultsFolder folder = ResultsFolder.open(path);
    Inspection inspection = new Inspection(folder);
    inspection.checkFingerprint(fingerprint);
    Map<Match, Outcome> results = inspection.checkFiles();
    List<Match> chosen = choose(results.keySet());
    // Playing takes long, and could add nothing to a verdict that is plain already.
    boolean replays = inspection.faults().isEmpty();
    if (replays) {
      trust.check(folder, site);
      try (Workshop workshop = new Workshop(site, folder.lock(), folder::contents);
          Pool pool = workshop.pool(count, terminal::note);
          Progress progress = terminal.progress("verify")) {
        inspection.replay(chosen, pool, progress);
      }
    }
    List<String> rulings = inspection.rulings();
    List<Data> faults = inspection.faults();
    int replayed = replays ? chosen.size() : 0;
    terminal.result(
        Data.map(
            "passed",
            faults.isEmpty(),
            "fingerprint",
            folder.fingerprint(),
            "matches",
            folder.lock().plan().matches(),
            "replayed",
            replayed,
            "adjudicated",
            rulings,
            "faults",
            faults),
        () -> tell(folder, inspection, replayed, terminal));
    return faults.isEmpty() ? DONE : CHECK_FAILED;
  }

  private List<Match> choose(Set<Match> played) {
    List<String> ids = played.stream().map(Match::id).toList();
    List<String> named = only.stream().map(typed -> Names.resolve("match", typed, ids)).toList();
    return played.stream().filter(it -> named.isEmpty() || named.contains(it.id())).toList();
  }

  private void tell(ResultsFolder folder, Inspection inspection, int replayed, Terminal terminal) {
    inspection.faults().forEach(fault -> terminal.line(fault.get("message").asText()));
    inspection.rulings().forEach(ruling -> terminal.line("Taken on trust: " + ruling));
    int total = folder.lock().plan().matches();
    String verdict =
        !inspection.faults().isEmpty() ? "FAILED" : replayed < total ? "passed IN PART" : "passed";
    terminal.line(
        "%s %s. Matches played again: %s of %s.".formatted(path, verdict, replayed, total));
    terminal.line("Fingerprint: " + folder.fingerprint());
  }
}
