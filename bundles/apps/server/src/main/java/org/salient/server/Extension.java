package org.salient.server;

import java.util.function.Function;

/** A service whose routes the server offers for as long as it is registered. */
public interface Extension {
  /** Called once, when both are there. The lobby may be kept until the service goes. */
  void addTo(Routes routes, Lobby lobby);

  /**
   * Takes operations, such as "GET /cups/{cup}", which lie under {@code /api} and are described in
   * {@code openapi.yaml}. Each needs a token. A path with {@code {game}} is open only to the tokens
   * of that game. A handler's {@code BadInputException} gives 400, and {@code RefusedException}
   * 422.
   */
  interface Routes {
    void anyone(String operation, Function<Exchange, Reply> handler);

    void host(String operation, Function<Exchange, Reply> handler);
  }
}
