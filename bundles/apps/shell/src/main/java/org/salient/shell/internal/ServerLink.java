package org.salient.shell.internal;

import java.util.concurrent.CompletableFuture;
import org.osgi.service.component.annotations.Component;
import org.salient.server.Extension;
import org.salient.server.Lobby;

/** Gets the server's games when it comes up. The console adds no route. */
@Component(
    service = {Extension.class, ServerLink.class},
    immediate = true)
public final class ServerLink implements Extension {
  private final CompletableFuture<Lobby> lobby = new CompletableFuture<>();

  @Override
  public void addTo(Routes routes, Lobby games) {
    lobby.complete(games);
  }

  CompletableFuture<Lobby> ready() {
    return lobby;
  }
}
