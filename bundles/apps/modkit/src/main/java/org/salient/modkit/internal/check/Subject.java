package org.salient.modkit.internal.check;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.modules.Workbench;
import org.salient.modules.Workbench.Specimen;

/** The file that is being checked, on the stage or off it. */
final class Subject implements AutoCloseable {
  private static final int COLLECTIONS = 10;

  private final Workbench workbench;
  private final Stage stage;
  private final Path file;
  private final List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
  private List<Offer> offers = List.of();
  private @Nullable Specimen running;

  Subject(Workbench workbench, Stage stage, Path file) {
    this.workbench = workbench;
    this.stage = stage;
    this.file = file;
  }

  List<Offer> offers() {
    return offers;
  }

  /** Loads the file afresh, so that nothing is left in its classes' fields. */
  void load() {
    unload();
    Specimen specimen = workbench.load(file);
    running = specimen;
    offers = specimen.offers();
    for (Offer offer : offers) {
      stage.put(offer, specimen.code(offer));
      specimen
          .code(offer)
          .filter(code -> specimen.hasClasses())
          .ifPresent(code -> loaders.add(new WeakReference<>(code.getClass().getClassLoader())));
    }
  }

  /** Offers a module as if it could be switched only at these steps. */
  void switchOnlyAt(Offer offer, List<String> steps) {
    ModuleDescriptor descriptor = offer.descriptor().withSwitchAt(steps);
    stage.put(
        new Offer(descriptor, offer.hash(), offer.bundle(), false, offer.documents()),
        Objects.requireNonNull(running).code(offer));
  }

  /** Leaves the stage with no build of these modules at all. */
  void unload() {
    offers.forEach(offer -> stage.remove(offer.id()));
    if (running != null) {
      running.close();
      running = null;
    }
  }

  boolean hasClasses() {
    return !loaders.isEmpty();
  }

  /** Whether every class loader that the file has had is gone. */
  boolean isCollected() {
    for (int round = 0; round < COLLECTIONS; round++) {
      System.gc();
      if (loaders.stream().allMatch(loader -> loader.refersTo(null))) {
        return true;
      }
      // The framework lets go of a bundle on a thread of its own.
      LockSupport.parkNanos(20_000_000L * round);
    }
    return false;
  }

  @Override
  public void close() {
    unload();
    offers.forEach(offer -> stage.restore(offer.id()));
  }
}
