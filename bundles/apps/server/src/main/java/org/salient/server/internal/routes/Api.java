package org.salient.server.internal.routes;

import java.util.List;
import java.util.Objects;
import org.salient.server.internal.games.Catalog;
import org.salient.server.internal.games.Games;
import org.salient.server.internal.http.Request;
import org.salient.server.internal.http.Response;
import org.salient.server.internal.http.Site;

/** Everything under {@code /api}. */
public final class Api {
  private static final String DOCUMENT = "/openapi.yaml";

  private final Router router;

  public Api(Games games, Catalog catalog) {
    router = new Router(games);
    new LobbyRoutes(games, catalog).addTo(router);
    new Streams(games, catalog).addTo(router);
    new RuleRoutes(catalog).addTo(router);
    new OddsRoutes(catalog).addTo(router);
    ViewRoutes.addTo(router);
    ReportRoutes.addTo(router);
    PlayRoutes.addTo(router);
  }

  public static boolean covers(Request request) {
    return request.segments().indexOf("api") == 0;
  }

  public Response handle(Request request) {
    if (request.method().equals("GET") && request.path().equals("/api" + DOCUMENT)) {
      byte[] document = Site.read(Objects.requireNonNull(Api.class.getResource(DOCUMENT)));
      return Response.bytes(200, "application/yaml", document);
    }
    List<String> path = request.segments();
    return router.handle(request, path.subList(1, path.size()));
  }

  /** The method and path of each operation that needs a token. */
  public List<String> operations() {
    return router.operations();
  }
}
