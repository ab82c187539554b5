package org.salient.tournament.internal.lobby;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.salient.server.Extension;
import org.salient.server.Lobby;
import org.salient.tournament.internal.plan.Site;

/**
 * Joins tournaments to the server. This bundle's import of the server's package is optional, and
 * without a server nothing asks for this service, so its class is never loaded.
 */
@Component
public final class TournamentExtension implements Extension {
  private static final int ROUNDS_SECONDS = 5;

  private final Site site;
  private final ScheduledExecutorService clock =
      Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "salient-referee"));

  @Activate
  public TournamentExtension(@Reference Site site) {
    this.site = site;
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
  public void addTo(Routes routes, Lobby lobby) {
    TournamentRoutes tournaments = new TournamentRoutes(site, lobby);
    tournaments.addTo(routes);
    clock.scheduleWithFixedDelay(
        tournaments::attend, ROUNDS_SECONDS, ROUNDS_SECONDS, TimeUnit.SECONDS);
  }

  /** Not {@code shutdownNow}: an interrupt would close a journal under the referee's hands. */
  @Deactivate
  void stop() {
    clock.shutdown();
  }
}
