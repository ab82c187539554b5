package org.salient.testkit;

import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.api.data.Data;
import org.salient.host.Controller;
import org.salient.host.Documents;
import org.salient.host.MemoryCatalog;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;

/** Puts modules into a catalog, with the descriptors and content that lie beside their classes. */
final class Installer {
  private static final Library LIBRARY = new Library(Installer.class.getClassLoader());

  final MemoryCatalog catalog = new MemoryCatalog();
  private final Listener listener = new Listener();

  private record Inline(String id, Consumer<Registrar> registration) implements GameModule {
    @Override
    public void register(Registrar registrar) {
      registration.accept(registrar);
    }
  }

  void install(String id, Object code) {
    add(LIBRARY.descriptor(id), LIBRARY.documents(id), Optional.of(code));
  }

  /** Installs a module of the class path and those that it requires, unless it is there already. */
  void install(String id) {
    if (!has(id)) {
      ModuleDescriptor descriptor = LIBRARY.descriptor(id);
      add(descriptor, LIBRARY.documents(id), LIBRARY.code(id));
      descriptor.requires().forEach(this::install);
    }
  }

  void installBaseGame() {
    LIBRARY.descriptors().stream().filter(ModuleDescriptor::base).forEach(it -> install(it.id()));
  }

  /** Installs an AI that is named as players name it: perhaps with a level, or as "default". */
  void installAi(String name) {
    String id = name.split(":", -1)[0];
    if (LIBRARY.has(id)) {
      install(id);
    } else if (catalog.offered().stream().allMatch(it -> it.descriptor().seats().isEmpty())) {
      LIBRARY.descriptors().stream()
          .filter(it -> id.equals(Controller.DEFAULT_AI.name()) && !it.seats().isEmpty())
          .forEach(it -> install(it.id()));
    }
  }

  private boolean has(String id) {
    return catalog.offered().stream().anyMatch(offer -> offer.id().equals(id));
  }

  /**
   * Installs a module that a test has written out. Its descriptor needs only the keys that matter.
   */
  void install(Data descriptor, Map<String, Data> documents, Consumer<Registrar> registration) {
    ModuleDescriptor parsed =
        ModuleDescriptor.parse(
            Data.map("kind", ModuleDescriptor.RULE, "version", "0").merge(descriptor));
    add(parsed, Documents.of(documents), Optional.of(new Inline(parsed.id(), registration)));
  }

  /** Installs the one AI that is part of the kit, unless it is there already. */
  Listener listener() {
    if (!has(listener.id())) {
      Data descriptor = Data.map("id", listener.id(), "kind", "ai", "version", "0");
      add(ModuleDescriptor.parse(descriptor), Documents.of(Map.of()), Optional.of(listener));
    }
    return listener;
  }

  private void add(ModuleDescriptor descriptor, Documents documents, Optional<?> code) {
    String hash =
        HexFormat.of().toHexDigits(Data.list(descriptor.id(), descriptor.version()).stableHash());
    catalog.add(new Offer(descriptor, hash, descriptor.id(), descriptor.base(), documents), code);
  }
}
