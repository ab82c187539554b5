package org.salient.server.internal;

import java.net.URL;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.salient.host.Engine;
import org.salient.host.ModuleCatalog;
import org.salient.mail.Post;
import org.salient.server.internal.games.Catalog;
import org.salient.server.internal.games.Games;
import org.salient.server.internal.http.Gate;
import org.salient.server.internal.http.Request;
import org.salient.server.internal.http.Response;
import org.salient.server.internal.http.Site;
import org.salient.server.internal.manual.ManualSite;
import org.salient.server.internal.routes.Api;
import org.salient.teaching.Manual;

/** The whole server as a function from requests to responses, with no framework and no socket. */
final class Server implements AutoCloseable {
  /**
   * Where a server stands.
   *
   * @param names the host names that it goes by
   * @param manual the folder of the manual
   * @param pages finds a file of the browser client
   * @param brokenFiles says what is wrong with each deployed file that is not offered
   */
  record Surroundings(
      Path home,
      List<String> names,
      Path manual,
      Function<String, Optional<URL>> pages,
      Supplier<List<String>> brokenFiles) {}

  private final Games games;
  private final Catalog catalog;
  private final Api api;
  private final Gate gate;

  Server(Engine engine, ModuleCatalog modules, Surroundings around) {
    this(engine, modules, around, InstantSource.system());
  }

  Server(Engine engine, ModuleCatalog modules, Surroundings around, InstantSource time) {
    games = new Games(around.home, engine, Post.of(engine, modules), time);
    Manual manual = new Manual(around.manual, modules::offered);
    catalog = new Catalog(engine, modules, manual, around.brokenFiles, games::announce);
    api = new Api(games, catalog);
    Site site = new Site(around.pages);
    ManualSite book = new ManualSite(manual);
    Function<Request, Response> pages =
        it -> ManualSite.covers(it) ? book.handle(it) : site.handle(it);
    gate =
        new Gate(around.names, it -> Api.covers(it) ? api.handle(it) : pages.apply(api.admit(it)));
  }

  Response handle(Request request) {
    return gate.handle(request);
  }

  Games games() {
    return games;
  }

  Api api() {
    return api;
  }

  @Override
  public void close() {
    catalog.close();
    games.close();
  }
}
