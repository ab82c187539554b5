package org.salient.server.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.service.cm.ConfigurationAdmin;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.servlet.runtime.HttpServiceRuntime;
import org.osgi.service.servlet.runtime.HttpServiceRuntimeConstants;
import org.osgi.service.servlet.runtime.dto.RuntimeDTO;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.server.internal.games.Games;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code salient serve}: switches Jetty and the servlet on, and waits to be stopped. */
@Component(service = Subcommand.class, property = Subcommand.NAME + "=serve")
@Command(description = "Starts the server for playing in a browser, and prints its URL.")
public final class ServeCommand implements Subcommand {
  private static final Pattern ENDPOINT_PORT = Pattern.compile(":(\\d+)/?$");
  private static final int REQUEST_THREADS = 200;
  private static final int POLL_MILLIS = 10;
  private static final int POLLS = 6000;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port, or 0 for any free one. Default: ${DEFAULT-VALUE}.")
  private int port = 1939;

  @Option(
      names = "--host",
      paramLabel = "H",
      description = "The address to listen on. Default: ${DEFAULT-VALUE}, this machine alone.")
  private String host = "127.0.0.1";

  @Option(
      names = "--allow-host",
      paramLabel = "NAME",
      description = "A host name by which players reach the server. It can be repeated.")
  private List<String> names = new ArrayList<>();

  @Option(names = "--no-browser", description = "Does not open a browser.")
  private boolean noBrowser;

  /** Jetty registers this anew each time that it is configured. */
  @Reference private volatile List<HttpServiceRuntime> runtimes = List.of();

  private final BundleContext context;
  private final ConfigurationAdmin configurations;
  private final CountDownLatch stopped = new CountDownLatch(1);

  @Activate
  public ServeCommand(BundleContext context, @Reference ConfigurationAdmin configurations) {
    this.context = context;
    this.configurations = configurations;
  }

  @Deactivate
  void stop() {
    stopped.countDown();
  }

  @Override
  public int run(Terminal terminal) {
    Address wanted = Address.claim(host, port);
    String token = Games.hostToken(ServerServlet.home(context));
    try {
      configure(wanted);
      announce(terminal, wanted.withPort(awaitPort()), token);
      stopped.await();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return DONE;
  }

  private void configure(Address address) throws IOException {
    String[] all = Stream.concat(Stream.of(host), names.stream()).toArray(String[]::new);
    update(ServerServlet.NAME, Map.of("names", all));
    update(
        "org.apache.felix.http",
        Map.of(
            "org.apache.felix.http.enable",
            true,
            "org.apache.felix.http.host",
            address.host().getHostAddress(),
            "org.osgi.service.http.port",
            Integer.toString(address.port()),
            "org.apache.felix.http.jetty.threadpool.max",
            REQUEST_THREADS,
            // A module's ids may hold a slash. Routes are matched before the path is decoded.
            "org.eclipse.jetty.UriComplianceMode",
            "LEGACY"));
  }

  private void update(String pid, Map<String, Object> properties) throws IOException {
    configurations.getConfiguration(pid, "?").update(FrameworkUtil.asDictionary(properties));
  }

  private int awaitPort() throws InterruptedException {
    for (int i = 0; i < POLLS && !stopped.await(POLL_MILLIS, TimeUnit.MILLISECONDS); i++) {
      for (HttpServiceRuntime runtime : runtimes) {
        OptionalInt bound = servingPort(runtime);
        if (bound.isPresent()) {
          return bound.getAsInt();
        }
      }
    }
    throw new BadInputException("The server did not come up. SALIENT_LOG=debug may tell why.");
  }

  private static OptionalInt servingPort(HttpServiceRuntime runtime) {
    try {
      return servingPort(runtime.getRuntimeDTO());
    } catch (IllegalStateException restarting) {
      // Jetty withdraws its runtime while it takes up a new configuration.
      return OptionalInt.empty();
    }
  }

  /** The port, once Jetty listens and the servlet is in place. */
  private static OptionalInt servingPort(RuntimeDTO runtime) {
    boolean served =
        Arrays.stream(runtime.servletContextDTOs)
            .flatMap(servletContext -> Arrays.stream(servletContext.servletDTOs))
            .anyMatch(servlet -> ServerServlet.NAME.equals(servlet.name));
    Object endpoints =
        runtime.serviceDTO.properties.get(HttpServiceRuntimeConstants.HTTP_SERVICE_ENDPOINT);
    if (!served || !(endpoints instanceof String[] urls)) {
      return OptionalInt.empty();
    }
    return Arrays.stream(urls)
        .map(ENDPOINT_PORT::matcher)
        .filter(Matcher::find)
        .mapToInt(found -> Integer.parseInt(found.group(1)))
        .findFirst();
  }

  private void announce(Terminal terminal, Address address, String token) {
    String url = address.url() + "/#token=" + token;
    terminal.result(
        Data.map("url", url, "port", address.port(), "token", token),
        () -> terminal.line("Salient is running at " + url));
    terminal.note("That link is the host's: keep it to yourself. Ctrl-C stops the server.");
    if (!address.host().isLoopbackAddress()) {
      terminal.note(
          "Other machines can reach it, unencrypted. See docs/playing-others.md for TLS.");
    }
    if (!noBrowser) {
      Browser.open(url);
    }
  }
}
