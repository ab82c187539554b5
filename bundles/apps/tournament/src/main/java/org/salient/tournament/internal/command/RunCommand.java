package org.salient.tournament.internal.command;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.salient.api.data.BadInputException;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.tournament.Cluster;
import org.salient.tournament.internal.plan.Disk;
import org.salient.tournament.internal.plan.Lock;
import org.salient.tournament.internal.plan.LockedFile;
import org.salient.tournament.internal.plan.PlanFile;
import org.salient.tournament.internal.plan.Shelf;
import org.salient.tournament.internal.plan.Site;
import org.salient.tournament.internal.pool.Pool;
import org.salient.tournament.internal.pool.Scratch;
import org.salient.tournament.internal.pool.Workshop;
import org.salient.tournament.internal.results.Register;
import org.salient.tournament.internal.results.ResultsFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=tournament run")
@Command(
    description = {
      "Plays a tournament, and writes its results.",
      "Run it again to resume: no finished match is played twice."
    },
    footer = "Example: salient tournament run club-night.yaml --out results")
public final class RunCommand implements Subcommand {
  private final Site site;

  @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
  private volatile @Nullable Cluster cluster;

  @Parameters(
      paramLabel = "FILE",
      description = "A tournament file, or a results folder to resume.")
  private Path file = Path.of("");

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The results folder. Default: one under tournaments/ in the data folder.")
  private @Nullable Path out;

  @Mixin private WorkerOptions workers = new WorkerOptions();

  @Option(
      names = "--cluster",
      paramLabel = "HOST:PORT",
      arity = "0..1",
      fallbackValue = Cluster.USUAL_ADDRESS,
      description = "Also use the workers that join at this address. Default: ${FALLBACK-VALUE}.")
  private @Nullable String address;

  @Option(names = "--wait", description = "Wait for people's matches, and then play on.")
  private boolean waits;

  @Mixin private Trust trust = new Trust();

  @Activate
  public RunCommand(@Reference Site site) {
    this.site = site;
  }

  @Override
  public int run(Terminal terminal) {
    workers.count(address == null ? 1 : 0);
    try (Scratch scratch = new Scratch()) {
      if (Files.isDirectory(file)) {
        if (out != null) {
          throw new BadInputException(file + " is a results folder already, so leave --out off.");
        }
        resume(ResultsFolder.open(file), terminal);
      } else {
        Shelf shelf = new Shelf(site);
        start(shelf.lock(PlanFile.read(file, shelf, scratch.path())), shelf, terminal);
      }
    }
    return DONE;
  }

  private void start(Lock lock, Shelf shelf, Terminal terminal) {
    Path path = out != null ? out : new Register(site.tournaments()).placeFor(lock);
    if (!ResultsFolder.isOne(path)) {
      if (!Disk.list(path.resolve("matches")).isEmpty()) {
        throw new BadInputException(path + " holds matches but no lock. Choose another folder.");
      }

      play(path, lock, shelf::contents, terminal);
      return;
    }
    ResultsFolder folder = ResultsFolder.open(path);
    if (!folder.lock().plan().equals(lock.plan())) {
      throw new BadInputException(
          ("%s holds a tournament on other terms. Choose another folder with --out, or finish that"
                  + " one with 'salient tournament run %s'.")
              .formatted(path, path));
    } else if (!folder.lock().equals(lock)) {
      terminal.note("Modules have changed since this tournament began. It keeps the locked ones.");
    }
    resume(folder, terminal);
  }

  private void resume(ResultsFolder folder, Terminal terminal) {
    trust.check(folder, site);
    play(folder.path(), folder.lock(), folder::contents, terminal);
  }

  /** A new folder is made only once a worker has shown that the tournament can be played. */
  private void play(Path path, Lock lock, Function<String, byte[]> files, Terminal terminal) {
    try (Workshop workshop = new Workshop(site, lock, files)) {
      if (!ResultsFolder.isOne(path)) {
        workshop.rehearse();
      }
      try (Closeable ignored = ResultsFolder.claim(path);
          Pool pool = workshop.pool(workers.count(0), terminal::note)) {
        ResultsFolder folder =
            ResultsFolder.isOne(path)
                ? ResultsFolder.open(path)
                : ResultsFolder.create(path, lock, files);
        if (!folder.lock().equals(lock)) {
          throw new BadInputException("Another tournament has just been started in " + path + ".");
        }
        lock.files().stream()
            .filter(LockedFile::isArchive)
            .forEach(it -> site.archive(it.hash(), folder.contents(it.hash())));
        new Register(site.tournaments()).add(folder);
        direct(folder, pool, terminal);
        new Bulletin(folder).print(terminal);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException("Cannot write to " + path + ".", failure);
    }
  }

  private void direct(ResultsFolder folder, Pool pool, Terminal terminal) {
    Director director = new Director(folder, pool, terminal);
    if (address == null) {
      director.run(waits);
      return;
    }
    Map<String, byte[]> files = new LinkedHashMap<>();
    folder.lock().files().forEach(it -> files.put(it.hash(), folder.contents(it.hash())));
    try (Cluster.Hub hub =
        WorkerCommand.present(cluster).host(address, folder.lock().toData(), files, pool::add)) {
      terminal.note("Workers can join with: salient tournament worker --join " + hub.address());
      director.run(waits);
      hub.dismiss();
    }
  }
}
