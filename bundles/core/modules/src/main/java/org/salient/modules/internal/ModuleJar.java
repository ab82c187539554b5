package org.salient.modules.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import org.osgi.framework.Constants;
import org.salient.api.GameModule;
import org.salient.api.data.BadInputException;
import org.salient.host.Documents;
import org.salient.host.ModuleDescriptor;
import org.salient.storage.ContentFiles;
import org.salient.storage.DataFiles;

/**
 * What a jar says of itself, read without running any of it.
 *
 * @param bundle its symbolic name; empty for a zip of nothing but data, which is never installed
 * @param modules empty for a library
 * @param withCode the ids of the modules that are unusable without their component
 */
record ModuleJar(
    Path file,
    String hash,
    String bundle,
    List<ModuleDescriptor> modules,
    Set<String> withCode,
    Documents documents) {
  static final String DESCRIPTOR = "module.yaml";

  /**
   * Reads a jar.
   *
   * @param name the jar's name in messages
   * @throws BadInputException if it is neither a module nor a library
   */
  static ModuleJar read(Archive.Copy copy, String name) throws IOException {
    try (JarFile jar = new JarFile(copy.file().toFile(), false)) {
      Attributes headers =
          Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new).getMainAttributes();
      String bundle = header(headers, Constants.BUNDLE_SYMBOLICNAME).split(";")[0].strip();
      List<String> entries = jar.stream().map(ZipEntry::getName).toList();
      List<ModuleDescriptor> modules = descriptors(jar, name, entries);
      boolean hasClasses = entries.stream().anyMatch(ModuleJar::isClass);
      if (bundle.isEmpty() && hasClasses) {
        throw new BadInputException(
            "It has Java classes but is not an OSGi bundle: its manifest has no"
                + " Bundle-SymbolicName. Build it with bnd.");
      } else if (modules.isEmpty() && header(headers, Constants.EXPORT_PACKAGE).isEmpty()) {
        throw new BadInputException("It has no " + DESCRIPTOR + ", so it is not a module.");
      }
      return new ModuleJar(
          copy.file(),
          copy.hash(),
          bundle,
          modules,
          withCode(modules, hasClasses, header(headers, Constants.PROVIDE_CAPABILITY)),
          ContentFiles.in(copy.file(), name));
    }
  }

  boolean isBundle() {
    return !bundle.isEmpty();
  }

  Optional<ModuleDescriptor> module(String id) {
    return modules.stream().filter(module -> module.id().equals(id)).findFirst();
  }

  private static List<ModuleDescriptor> descriptors(JarFile jar, String name, List<String> entries)
      throws IOException {
    ZipEntry entry = jar.getEntry(DESCRIPTOR);
    if (entry == null) {
      // The usual slips: zipping the folder instead of its files, and another spelling.
      for (String other : entries) {
        if (other.matches("(?i)([^/]+/)?module\\.ya?ml")) {
          throw new BadInputException(
              "It has " + other + ", which must be named " + DESCRIPTOR + " and lie at the top.");
        }
      }
      return List.of();
    }
    try (InputStream in = jar.getInputStream(entry)) {
      List<ModuleDescriptor> modules =
          ModuleDescriptor.parseAll(DataFiles.read(name + "/" + DESCRIPTOR, in));
      Set<String> ids = new HashSet<>();
      for (ModuleDescriptor module : modules) {
        if (!ids.add(module.id())) {
          throw new BadInputException("Its " + DESCRIPTOR + " has '" + module.id() + "' twice.");
        }
      }
      return modules;
    }
  }

  /** An AI or a rule may be only data. Content seldom has a component of its own. */
  private static Set<String> withCode(
      List<ModuleDescriptor> modules, boolean hasClasses, String capabilities) {
    boolean contentHasCode =
        capabilities.contains(GameModule.class.getName())
            && modules.stream().noneMatch(module -> module.kind().equals(ModuleDescriptor.RULE));
    Set<String> ids = new HashSet<>();
    for (ModuleDescriptor module : modules) {
      boolean needed =
          switch (module.kind()) {
            case ModuleDescriptor.AI, ModuleDescriptor.RULE -> hasClasses;
            default -> contentHasCode;
          };
      if (needed) {
        ids.add(module.id());
      }
    }
    return Set.copyOf(ids);
  }

  private static boolean isClass(String entry) {
    return entry.endsWith(".class") && !entry.endsWith("-info.class");
  }

  private static String header(Attributes headers, String name) {
    return Objects.requireNonNullElse(headers.getValue(name), "");
  }
}
