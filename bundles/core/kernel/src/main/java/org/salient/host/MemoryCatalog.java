package org.salient.host;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.salient.api.GameModule;
import org.salient.api.ai.Ai;
import org.salient.kernel.internal.game.KernelEngine;

/**
 * A catalog of modules that are plain objects, for running games with no framework. Listeners are
 * called on the thread that changes it.
 */
public final class MemoryCatalog implements ModuleCatalog {
  private final Map<String, Offer> offers = new LinkedHashMap<>();
  private final Map<Pin, Build> builds = new HashMap<>();
  private final List<Pin> leased = new ArrayList<>();
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

  private record Build(Offer offer, Optional<?> code) {}

  /** A new engine that gets its modules from here. */
  public Engine engine() {
    return new KernelEngine(this);
  }

  /**
   * Offers a build. An earlier one with its id is withdrawn, but still serves the games that pin
   * it.
   *
   * @param code its {@link GameModule} or {@link Ai}, if it has one
   */
  public void add(Offer offer, Optional<?> code) {
    synchronized (this) {
      offers.put(offer.id(), offer);
      builds.put(offer.pin(), new Build(offer, code));
    }
    listeners.forEach(Runnable::run);
  }

  /** Makes every build of a module unavailable, as if its bundle had been stopped. */
  public void remove(String id) {
    synchronized (this) {
      offers.remove(id);
      builds.keySet().removeIf(pin -> pin.id().equals(id));
    }
    listeners.forEach(Runnable::run);
  }

  /** The builds that are leased now, once for each lease. */
  public synchronized List<Pin> leased() {
    return List.copyOf(leased);
  }

  @Override
  public synchronized List<Offer> offered() {
    return List.copyOf(offers.values());
  }

  @Override
  public synchronized Lease lease(Pin pin) {
    leased.add(pin);
    return new Lease() {
      @Override
      public Optional<Offer> offer() {
        return build(pin).map(Build::offer);
      }

      @Override
      public Optional<GameModule> module() {
        return code(pin, GameModule.class);
      }

      @Override
      public Optional<Ai> ai() {
        return code(pin, Ai.class);
      }

      @Override
      public void close() {
        synchronized (MemoryCatalog.this) {
          leased.remove(pin);
        }
      }
    };
  }

  private synchronized Optional<Build> build(Pin pin) {
    return Optional.ofNullable(builds.get(pin));
  }

  private <T> Optional<T> code(Pin pin, Class<T> type) {
    return build(pin).flatMap(Build::code).filter(type::isInstance).map(type::cast);
  }

  @Override
  public Subscription listen(Runnable listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }
}
