package org.salient.itests.osgi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.junit.After;
import org.junit.Before;
import org.ops4j.pax.exam.Configuration;
import org.ops4j.pax.exam.Option;
import org.ops4j.pax.exam.ProbeBuilder;
import org.ops4j.pax.exam.TestProbeBuilder;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.SynchronousBundleListener;
import org.salient.host.ModuleCatalog;
import org.salient.host.Offer;
import org.salient.modules.Inventory;

/** What the tests do to the deploy folder, and what must hold after each of them. */
public abstract class OnFelix {
  private static final int PATIENCE_SECONDS = 60;

  @Inject protected BundleContext context;
  @Inject protected ModuleCatalog catalog;
  @Inject protected Inventory inventory;

  Shelf shelf;

  private final Deque<AutoCloseable> open = new ArrayDeque<>();
  private final List<String> disturbed = new CopyOnWriteArrayList<>();
  private List<Bundle> release;
  private SynchronousBundleListener watcher;

  @Configuration
  public Option[] configuration() throws IOException {
    return Platform.options();
  }

  /** The kernel's contracts are hidden from a bundle that does not ask for them as internal. */
  @ProbeBuilder
  public TestProbeBuilder probe(TestProbeBuilder probe) {
    return probe.setHeader("DynamicImport-Package", "*,org.salient.*;status=internal");
  }

  @Before
  public void watchTheRelease() {
    shelf = new Shelf(inventory.deployFolder().getParent());
    release = List.of(context.getBundles());
    watcher =
        event -> {
          if (release.contains(event.getBundle())) {
            disturbed.add(event.getBundle().getSymbolicName());
          }
        };
    context.addBundleListener(watcher);
  }

  @After
  public void everyDeployedBundleGoesAndNoOtherHasRestarted() throws Exception {
    while (!open.isEmpty()) {
      open.pop().close();
    }
    try (Stream<Path> files = Files.list(inventory.deployFolder())) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
    await(
        "only the release is left",
        () ->
            List.of(context.getBundles()).equals(release)
                && inventory.entries().stream().allMatch(e -> e.source().equals("release")));
    context.removeBundleListener(watcher);
    assertThat(disturbed).isEmpty();
  }

  <T extends AutoCloseable> T closeLater(T resource) {
    open.push(resource);
    return resource;
  }

  void drop(String name, byte[] jar) throws IOException {
    Path draft = Files.write(shelf.home().resolve("draft"), jar);
    Files.move(draft, inventory.deployFolder().resolve(name), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Drops a jar in, and waits until new games would get it. */
  Offer deploy(String name, byte[] jar) throws Exception {
    String hash = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(jar));
    drop(name, jar);
    await(name + " is offered", () -> offered(hash).isPresent());
    return offered(hash).orElseThrow();
  }

  /** Deletes a jar, and waits until it is off offer. */
  void withdraw(String name, Offer offer) throws Exception {
    Files.delete(inventory.deployFolder().resolve(name));
    await(name + " is withdrawn", () -> offered(offer.hash()).isEmpty());
  }

  Optional<Offer> offered(String hash) {
    return catalog.offered().stream().filter(offer -> offer.hash().equals(hash)).findFirst();
  }

  List<Bundle> bundles(String symbolicName) {
    return Arrays.stream(context.getBundles())
        .filter(bundle -> symbolicName.equals(bundle.getSymbolicName()))
        .toList();
  }

  void await(String what, BooleanSupplier condition) throws InterruptedException {
    Instant limit = Instant.now().plusSeconds(PATIENCE_SECONDS);
    while (!condition.getAsBoolean()) {
      if (Instant.now().isAfter(limit)) {
        throw new AssertionError("Waited in vain until " + what + ": " + inventory.entries());
      }
      Thread.sleep(10);
    }
  }
}
