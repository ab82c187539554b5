package org.salient.modules.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.salient.api.GameModule;
import org.salient.api.ai.Ai;
import org.salient.script.Interpreter;
import org.salient.script.Language;
import org.slf4j.LoggerFactory;

/**
 * The modules' components, by bundle. Nothing else here holds a module's objects, so its classes
 * can go as soon as its bundle stops. It takes no lock: SCR calls it while the catalog holds one.
 */
@Component(service = ModuleServices.class, immediate = true)
public final class ModuleServices {
  private final Map<Key, Bound> bound = new ConcurrentHashMap<>();

  /** A game looks up every module before each AI decision. */
  private final Map<String, List<Bound>> byId = new ConcurrentHashMap<>();

  private volatile Runnable onChange = () -> {};

  private final Scripts scripts;

  @Activate
  public ModuleServices(@Reference Language language) {
    scripts = new Scripts(language);
  }

  private record Key(Class<?> type, ServiceReference<?> reference) {}

  private record Bound(Class<?> type, long bundle, String id, Object service) {}

  @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
  void addModule(GameModule module, ServiceReference<GameModule> reference) {
    add(new Key(GameModule.class, reference), module, module::id);
  }

  void removeModule(ServiceReference<GameModule> reference) {
    remove(new Key(GameModule.class, reference));
  }

  @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
  void addAi(Ai ai, ServiceReference<Ai> reference) {
    add(new Key(Ai.class, reference), ai, ai::id);
  }

  void removeAi(ServiceReference<Ai> reference) {
    remove(new Key(Ai.class, reference));
  }

  @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
  void addInterpreter(Interpreter interpreter) {
    scripts.interpreters().add(interpreter);
    onChange.run();
  }

  void removeInterpreter(Interpreter interpreter) {
    scripts.interpreters().remove(interpreter);
    onChange.run();
  }

  Scripts scripts() {
    return scripts;
  }

  void onChange(Runnable listener) {
    onChange = listener;
  }

  <T> Optional<T> find(Class<T> type, Bundle bundle, String id) {
    long bundleId = bundle.getBundleId();
    for (Bound each : byId.getOrDefault(id, List.of())) {
      if (each.bundle() == bundleId && each.type() == type) {
        return Optional.of(type.cast(each.service()));
      }
    }
    return Optional.empty();
  }

  /** The ids that a bundle's components of one type give themselves. */
  List<String> ids(Class<?> type, Bundle bundle) {
    return bound.values().stream()
        .filter(each -> each.bundle() == bundle.getBundleId() && each.type() == type)
        .map(Bound::id)
        .sorted()
        .toList();
  }

  private void add(Key key, Object service, Supplier<String> id) {
    long bundle = (Long) key.reference().getProperty(Constants.SERVICE_BUNDLEID);
    try {
      Bound added = new Bound(key.type(), bundle, String.valueOf(id.get()), service);
      bound.put(key, added);
      index(added.id());
      onChange.run();
    } catch (RuntimeException | LinkageError e) {
      LoggerFactory.getLogger(ModuleServices.class)
          .warn("{}.id() failed: {}", service.getClass().getName(), e.toString());
    }
  }

  private void remove(Key key) {
    Bound removed = bound.remove(key);
    if (removed != null) {
      index(removed.id());
    }
    onChange.run();
  }

  private void index(String id) {
    byId.compute(
        id, (key, old) -> bound.values().stream().filter(it -> it.id().equals(id)).toList());
  }
}
