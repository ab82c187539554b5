package org.salient.tournament.internal.plan;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.BadInputException;
import org.salient.host.ModuleCatalog;
import org.salient.host.Offer;
import org.salient.host.Pin;
import org.salient.modules.Inventory;
import org.salient.modules.ScriptCheck;
import org.salient.storage.ContentFiles;
import org.salient.storage.DataFiles;

/** This machine's Salient: its release, its data folder and the modules that it has. */
@Component(service = Site.class)
public final class Site {
  private static final String RELEASE = "release";

  private final Path installation;
  private final ModuleCatalog catalog;
  private final Inventory inventory;
  private final ScriptCheck scripts;

  @Activate
  public Site(
      BundleContext context,
      @Reference ModuleCatalog catalog,
      @Reference Inventory inventory,
      @Reference ScriptCheck scripts) {
    this(
        Path.of(Objects.requireNonNullElse(context.getProperty("salient.install"), ".")),
        catalog,
        inventory,
        scripts);
  }

  Site(Path installation, ModuleCatalog catalog, Inventory inventory, ScriptCheck scripts) {
    this.scripts = scripts;
    this.installation = installation.toAbsolutePath();
    this.catalog = catalog;
    this.inventory = inventory;
  }

  /** The unpacked release. */
  public Path installation() {
    return installation;
  }

  /** The folder of the tournaments that the lobby shows. */
  public Path tournaments() {
    return inventory.deployFolder().resolveSibling("tournaments");
  }

  ModuleCatalog catalog() {
    return catalog;
  }

  public List<Pin> offered() {
    return catalog.offered().stream().map(Offer::pin).toList();
  }

  /** What is wrong with each file or module that did not load, by its id or name. */
  public Map<String, String> broken() {
    Map<String, String> notes = new TreeMap<>();
    inventory.entries().stream()
        .filter(entry -> entry.state() == Inventory.State.BROKEN)
        .forEach(entry -> notes.put(entry.id(), entry.note()));
    return notes;
  }

  /** Whether this build came with the release. */
  public boolean ships(String hash) {
    return shipped().anyMatch(entry -> entry.hash().equals(hash));
  }

  /** Whether the release has a module with this id. */
  boolean shipsId(String id) {
    return shipped().anyMatch(entry -> entry.id().equals(id));
  }

  private Stream<Inventory.Entry> shipped() {
    return inventory.entries().stream().filter(entry -> entry.source().equals(RELEASE));
  }

  /** The loose script that an offered AI comes from, if it does. */
  Optional<Path> scriptOf(Offer offer) {
    return inventory.entries().stream()
        .filter(
            entry ->
                entry.hash().equals(offer.hash())
                    && ContentFiles.scriptName(entry.source()).isPresent())
        .findAny()
        .map(entry -> inventory.deployFolder().resolve(entry.source()));
  }

  /** The build that has an AI's code: its own, or the one that its loose script leads, if any. */
  Optional<Pin> buildOf(Offer offer) {
    return scriptOf(offer).isEmpty()
        ? Optional.of(offer.pin())
        : inventory.entries().stream()
            .filter(it -> it.id().equals(offer.id()) && it.state() == Inventory.State.REPLACED)
            .filter(it -> it.version().equals(offer.descriptor().version()))
            .min(Comparator.comparing(it -> it.source().equals(RELEASE)))
            .map(it -> new Pin(it.id(), it.version(), it.hash()));
  }

  /** Refuses a strategy script that would not load, naming its own file and line. */
  void checkScript(Path file) {
    scripts
        .fault(file, "strategy", DataFiles.text(file))
        .ifPresent(
            fault -> {
              throw new BadInputException(fault);
            });
  }

  /** Where the data folder keeps a build that was ever deployed. */
  Path archived(String hash) {
    return inventory.deployFolder().resolveSibling("archive").resolve(hash + ".jar");
  }

  /** Keeps a build as if it had been deployed, so that saves which pin it can be opened here. */
  public void archive(String hash, byte[] bytes) {
    if (!Files.exists(archived(hash))) {
      Disk.write(archived(hash), bytes);
    }
  }

  /** Whether running this file would run code that has never been deployed here. */
  public boolean isStrangeCode(Path file) {
    ModuleFile module = ModuleFile.read(file);
    return module.hasCode() && !ships(module.hash()) && !Files.exists(archived(module.hash()));
  }

  /** The deployed bundles that are not modules. */
  Map<Pin, Path> libraries() {
    Map<Pin, Path> libraries = new LinkedHashMap<>();
    Set<String> broken = broken().keySet();
    for (Path file : Disk.list(inventory.deployFolder())) {
      String name = file.getFileName().toString();
      if (name.matches("(?i)[^.~].*\\.jar")
          && !broken.contains(name)
          && Files.isRegularFile(file)) {
        ModuleFile jar = ModuleFile.read(file);
        if (jar.offers().isEmpty()) {
          libraries.put(new Pin(name, "library", jar.hash()), file);
        }
      }
    }
    return libraries;
  }
}
