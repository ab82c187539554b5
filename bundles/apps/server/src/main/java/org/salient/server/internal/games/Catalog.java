package org.salient.server.internal.games;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.salient.api.data.Data;
import org.salient.host.Engine;
import org.salient.host.ModPack;
import org.salient.host.ModuleCatalog;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.host.Scenario;
import org.salient.host.Subscription;
import org.salient.server.internal.json.CatalogJson;
import org.salient.teaching.Manual;
import org.salient.teaching.Tutorials;

/** What is installed, with a version that streams compare. */
public final class Catalog implements AutoCloseable {
  private final Engine engine;
  private final ModuleCatalog modules;
  private final Manual manual;
  private final Supplier<List<String>> brokenFiles;
  private final AtomicLong version = new AtomicLong();
  private final Subscription subscription;

  /**
   * Follows the modules.
   *
   * @param brokenFiles says what is wrong with each deployed file that is not offered
   */
  public Catalog(
      Engine engine,
      ModuleCatalog modules,
      Manual manual,
      Supplier<List<String>> brokenFiles,
      Runnable listener) {
    this.manual = manual;
    this.engine = engine;
    this.modules = modules;
    this.brokenFiles = brokenFiles;
    this.subscription =
        modules.listen(
            () -> {
              version.incrementAndGet();
              listener.run();
            });
  }

  public Engine engine() {
    return engine;
  }

  public Manual manual() {
    return manual;
  }

  public Tutorials tutorials() {
    return new Tutorials(manual, offered());
  }

  public long version() {
    return version.get();
  }

  public List<Offer> offered() {
    return modules.offered();
  }

  /** The ids of the AIs on offer. */
  public List<String> ais() {
    return offered().stream()
        .filter(offer -> offer.descriptor().kind().equals(ModuleDescriptor.AI))
        .map(Offer::id)
        .toList();
  }

  /** Throws unless every build of a pack is to be had. */
  public void check(ModPack pack) {
    pack.builds(modules);
  }

  public Data json() {
    List<String> faults = new ArrayList<>(brokenFiles.get());
    faults.addAll(engine.faultyScenarios());
    faults.addAll(manual.moduleFaults());
    List<Scenario> scenarios = engine.scenarios();
    List<Data> tutorials = tutorials().list(scenarios, faults);
    return CatalogJson.catalog(scenarios, offered(), faults.stream().distinct().toList())
        .with("tutorials", tutorials);
  }

  @Override
  public void close() {
    subscription.close();
  }
}
