package org.salient.tournament.internal.command;

import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.host.Engine;
import org.salient.tournament.Cluster;
import org.salient.tournament.internal.plan.Lock;
import org.salient.tournament.internal.plan.Site;
import org.salient.tournament.internal.pool.WorkerLoop;
import org.salient.tournament.internal.pool.Workshop;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=tournament worker")
@Command(
    description = {
      "Plays matches for a tournament that is run with --cluster.",
      "It runs whatever code the organiser sends, so use it only on a network that you trust."
    })
public final class WorkerCommand implements Subcommand {
  private final Engine engine;
  private final Site site;

  @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
  private volatile @Nullable Cluster cluster;

  @Option(
      names = "--join",
      paramLabel = "HOST:PORT",
      description = "The organiser's address. Default: ${DEFAULT-VALUE}.")
  private String address = Cluster.USUAL_ADDRESS;

  @Mixin private WorkerOptions workers = new WorkerOptions();

  /** How a pool starts its own processes. */
  @Option(names = "--piped", hidden = true)
  private boolean piped;

  @Activate
  public WorkerCommand(@Reference Engine engine, @Reference Site site) {
    this.engine = engine;
    this.site = site;
  }

  @Override
  public int run(Terminal terminal) {
    if (piped) {
      try {
        new WorkerLoop(engine, site).run();
      } catch (InterruptedException stopped) {
        Thread.currentThread().interrupt();
      }
      return DONE;
    }
    int played =
        present(cluster)
            .work(
                address,
                workers.count(1),
                (lock, files) -> new Workshop(site, Lock.of(lock), files),
                terminal::note);
    terminal.result(
        Data.map("played", played),
        () -> terminal.line("The tournament is over. Matches played here: " + played + "."));
    return DONE;
  }

  static Cluster present(@Nullable Cluster cluster) {
    if (cluster == null) {
      throw new BadInputException(
          "The cluster feature has not started. Type the command in lower case, or see SALIENT_LOG=debug.");
    }
    return cluster;
  }
}
