package org.salient.testkit;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.api.data.Data;
import org.salient.host.Documents;
import org.salient.host.MemoryCatalog;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.storage.ContentFiles;
import org.salient.storage.DataFiles;

/** Puts modules into a catalog, with the descriptors and content that lie beside their classes. */
final class Installer {
  private static final String DESCRIPTOR = "module.yaml";

  /** Read once for each class, so that a test class parses the map once, not in every test. */
  private static final Map<Class<?>, Packaged> PACKAGES = new ConcurrentHashMap<>();

  final MemoryCatalog catalog = new MemoryCatalog();
  private final Listener listener = new Listener();

  private record Packaged(List<ModuleDescriptor> descriptors, Documents documents) {}

  private record Inline(String id, Consumer<Registrar> registration) implements GameModule {
    @Override
    public void register(Registrar registrar) {
      registration.accept(registrar);
    }
  }

  void install(String id, Object code) {
    Packaged packaged = PACKAGES.computeIfAbsent(code.getClass(), type -> read(type, id));
    ModuleDescriptor descriptor =
        packaged.descriptors().stream()
            .filter(each -> each.id().equals(id))
            .findFirst()
            .orElseThrow(() -> new IllegalArgumentException(DESCRIPTOR + " has no module " + id));
    add(descriptor, packaged.documents(), code);
  }

  /**
   * Installs a module that a test has written out. Its descriptor needs only the keys that matter.
   */
  void install(Data descriptor, Map<String, Data> documents, Consumer<Registrar> registration) {
    ModuleDescriptor parsed =
        ModuleDescriptor.parse(
            Data.map("kind", ModuleDescriptor.RULE, "version", "0").merge(descriptor));
    add(parsed, Documents.of(documents), new Inline(parsed.id(), registration));
  }

  /** Installs the one AI that is part of the kit, unless it is there already. */
  Listener listener() {
    if (catalog.offered().stream().noneMatch(offer -> offer.id().equals(listener.id()))) {
      Data descriptor = Data.map("id", listener.id(), "kind", "ai", "version", "0");
      add(ModuleDescriptor.parse(descriptor), Documents.of(Map.of()), listener);
    }
    return listener;
  }

  private void add(ModuleDescriptor descriptor, Documents documents, Object code) {
    String hash =
        HexFormat.of().toHexDigits(Data.list(descriptor.id(), descriptor.version()).stableHash());
    catalog.add(
        new Offer(descriptor, hash, descriptor.id(), descriptor.base(), documents),
        Optional.of(code));
  }

  private static Packaged read(Class<?> type, String id) {
    try {
      for (Path root : ContentFiles.roots(type.getClassLoader(), DESCRIPTOR)) {
        List<ModuleDescriptor> found = ModuleDescriptor.parseAll(descriptor(root));
        if (found.stream().anyMatch(each -> each.id().equals(id))) {
          return new Packaged(found, ContentFiles.in(root));
        }
      }
    } catch (IOException failure) {
      throw new IllegalArgumentException("A " + DESCRIPTOR + " cannot be read", failure);
    }
    throw new IllegalArgumentException("No " + DESCRIPTOR + " has the module " + id);
  }

  private static Data descriptor(Path root) throws IOException {
    if (Files.isDirectory(root)) {
      return DataFiles.parse(DESCRIPTOR, Files.readAllBytes(root.resolve(DESCRIPTOR)));
    }
    try (FileSystem jar = FileSystems.newFileSystem(root)) {
      return DataFiles.parse(DESCRIPTOR, Files.readAllBytes(jar.getPath(DESCRIPTOR)));
    }
  }
}
