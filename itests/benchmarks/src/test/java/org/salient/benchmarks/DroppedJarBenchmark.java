package org.salient.benchmarks;

import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.salient.launcher.Container;

/** From the copy of a rule's jar into {@code deploy/} until a game can switch the rule on. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 10)
@Fork(3)
public class DroppedJarBenchmark {
  private static final String RULE = "unlimited-breakdown";
  private static final String CATALOG = "org.salient.host.ModuleCatalog";

  private Container container;
  private Path jar;
  private Path dropped;
  private Object catalog;
  private Method offered;
  private int offersWithoutTheRule;

  @Setup
  public void startWithoutTheRule() throws Exception {
    Installation installation = Installation.withNewHome();
    List<Path> bundles = new ArrayList<>(installation.headlessBundles());
    jar =
        bundles.stream()
            .filter(b -> b.getFileName().toString().contains(RULE))
            .findFirst()
            .orElseThrow();
    bundles.remove(jar);
    dropped = installation.home().resolve("deploy/rule.jar");
    container = new Container(installation.home());
    container.start(bundles);

    // The catalog's interface lives inside the framework, so it is called by reflection.
    BundleContext context = container.context();
    ServiceReference<?> reference = context.getAllServiceReferences(CATALOG, null)[0];
    catalog = context.getService(reference);
    offered = reference.getBundle().loadClass(CATALOG).getMethod("offered");
    offersWithoutTheRule = offers();
  }

  @Benchmark
  public void untilUsable() throws Exception {
    Files.copy(jar, dropped);
    awaitOffers(offersWithoutTheRule + 1);
  }

  /** Ends at a random point between two looks at the folder, as a person's drop would come. */
  @Setup(Level.Iteration)
  public void withdraw() throws Exception {
    Files.deleteIfExists(dropped);
    awaitOffers(offersWithoutTheRule);
    Thread.sleep(ThreadLocalRandom.current().nextInt(200, 300));
  }

  @TearDown
  public void stop() {
    container.close();
  }

  private void awaitOffers(int count) throws Exception {
    while (offers() != count) {
      Thread.sleep(2);
    }
  }

  private int offers() throws ReflectiveOperationException {
    return ((List<?>) offered.invoke(catalog)).size();
  }
}
