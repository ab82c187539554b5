package org.salient.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Version;
import org.osgi.service.component.ComponentServiceObjects;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.cli.Subcommand;

/** The service that the launcher calls with the arguments. It gives the exit status. */
@Component(service = ToIntFunction.class, property = "salient.application=cli")
public final class CliApplication implements ToIntFunction<String[]> {
  private final Version version;

  /** Service objects rather than services, so that only the typed command is activated. */
  @Reference private volatile List<ComponentServiceObjects<Subcommand>> commands = List.of();

  @Activate
  public CliApplication(BundleContext context) {
    version = context.getBundle().getVersion();
  }

  @Override
  public int applyAsInt(String[] arguments) {
    Map<String, Supplier<Subcommand>> byName = new TreeMap<>();
    for (ComponentServiceObjects<Subcommand> command : commands) {
      Object name = command.getServiceReference().getProperty(Subcommand.NAME);
      byName.put(String.valueOf(name), command::getService);
    }
    Streams streams =
        new Streams(
            new PrintWriter(System.out, true, UTF_8),
            new PrintWriter(System.err, true, UTF_8),
            Streams.isTerminal());
    return new Dispatcher(byName, version.toString(), streams).run(List.of(arguments));
  }
}
