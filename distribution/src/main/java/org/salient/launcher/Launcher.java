package org.salient.launcher;

import java.io.IOException;
import java.nio.file.Path;
import org.osgi.framework.BundleException;
import org.slf4j.LoggerFactory;

/** The entry point of {@code bin/salient}. */
public final class Launcher {
  private static final int BAD_INPUT = 2;
  private static final int INTERNAL_ERROR = 70;

  private Launcher() {}

  public static void main(String[] arguments) {
    System.exit(run(arguments));
  }

  private static int run(String[] arguments) {
    try {
      Path home = DataFolder.locate(System.getenv(), System.getProperties());
      DataFolder.prepare(home);
      Path installation = Path.of(System.getProperty("salient.install", "."));
      // Hazelcast's bundle would chatter as it starts, before anything can configure it.
      System.getProperties().putIfAbsent("hazelcast.logging.type", "none");
      Container container = new Container(home);
      Runtime.getRuntime().addShutdownHook(new Thread(container::close, "salient-shutdown"));
      container.start(Feature.forCommand(arguments).bundles(installation));
      return container.application().applyAsInt(arguments);
    } catch (LaunchException e) {
      System.err.println("salient: " + e.getMessage());
      return BAD_INPUT;
    } catch (IOException | BundleException | RuntimeException | Error e) {
      // The framework's threads would keep the process alive after an uncaught failure.
      LoggerFactory.getLogger(Launcher.class).error("Salient failed", e);
      return INTERNAL_ERROR;
    }
  }
}
