package org.salient.itests.osgi;

import static org.ops4j.pax.exam.CoreOptions.bundle;
import static org.ops4j.pax.exam.CoreOptions.frameworkProperty;
import static org.ops4j.pax.exam.CoreOptions.junitBundles;
import static org.ops4j.pax.exam.CoreOptions.systemPackages;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ops4j.pax.exam.Option;
import org.ops4j.pax.tinybundles.TinyBundles;
import org.osgi.framework.Constants;
import org.salient.itests.osgi.fixtures.HigherToll;
import org.salient.itests.osgi.fixtures.NeedyToll;
import org.salient.itests.osgi.fixtures.StillbornToll;
import org.salient.itests.osgi.fixtures.ThrowingToll;
import org.salient.itests.osgi.fixtures.Toll;
import org.salient.launcher.Container;
import org.slf4j.LoggerFactory;

/**
 * Sets Pax Exam up with the product's own bundles and settings, and fills a shelf with jars for the
 * tests to deploy. It runs outside the framework.
 */
final class Platform {
  private static final Path INSTALLATION = Path.of(System.getProperty("salient.install"));

  /** These rules are held back from the release, for the tests to drop in. */
  private static final List<String> HELD_BACK =
      List.of(
          "unlimited-breakdown",
          "food-in-flames",
          "synthetic-oil",
          "factory-construction",
          "oil",
          "saved-resources");

  private static final int START_LEVEL = 4;

  private Platform() {}

  static Option[] options() throws IOException {
    Path home = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "home");
    Path shelf = Files.createDirectory(home.resolve(Shelf.FOLDER));
    Files.createDirectory(home.resolve("deploy"));
    buildFixtures(shelf);
    // The kernel warns of each rule that throws, and here hundreds do so on purpose.
    ((Logger) LoggerFactory.getLogger("org.salient.kernel")).setLevel(Level.ERROR);

    List<Option> options = new ArrayList<>(List.of(junitBundles()));
    Map<String, String> settings = Container.settings(home);
    options.add(
        systemPackages(settings.remove(Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA).split(",\\s*")));
    // Pax Exam itself imports SLF4J 1.
    options.add(systemPackages("org.slf4j;version=1.7.36", "org.assertj.core.api"));
    options.add(systemPackages("org.assertj.core.api.iterable", "org.assertj.core.groups"));
    // Hundreds of deployments each wait for two looks at the folder.
    settings.put("felix.fileinstall.poll", "10");
    settings.forEach((key, value) -> options.add(frameworkProperty(key).value(value)));
    for (String name : Files.readAllLines(INSTALLATION.resolve("features/headless.list"))) {
      Path jar = INSTALLATION.resolve("bundles").resolve(name);
      Optional<String> held =
          HELD_BACK.stream()
              .filter(rule -> name.matches(".*salient[-.]" + rule + "[-.].*"))
              .findFirst();
      if (held.isPresent()) {
        Files.copy(jar, shelf.resolve(held.get() + ".jar"));
      } else {
        if (name.matches(".*salient[-.]germany[-.].*")) {
          Files.copy(jar, shelf.resolve("germany.jar"));
        }
        int level = name.contains("fileinstall") ? START_LEVEL + 1 : START_LEVEL;
        options.add(bundle("reference:" + jar.toUri()).startLevel(level));
      }
    }
    return options.toArray(Option[]::new);
  }

  private static void buildFixtures(Path shelf) throws IOException {
    for (Class<?> rule :
        List.of(
            Toll.class,
            HigherToll.class,
            ThrowingToll.class,
            StillbornToll.class,
            NeedyToll.class)) {
      try (InputStream jar =
          TinyBundles.bundle()
              .addClass(Toll.class)
              .addClass(rule)
              .symbolicName(Shelf.TOLL_BUNDLE)
              .setHeader("-dsannotations", rule.getName())
              .setHeader("-noimportjava", "true")
              .build(TinyBundles.bndBuilder())) {
        Files.copy(jar, shelf.resolve(rule.getSimpleName() + ".jar"));
      }
    }
  }
}
