package org.salient.modules.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Names;
import org.salient.host.Documents;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.modules.Inventory;
import org.salient.modules.internal.DeployFolder.Deployed;

/** The catalog as people see it: what new games get, and why not the rest. */
@Component
public final class ModuleInventory implements Inventory {
  private static final String RELEASE = "release";
  private static final String ARCHIVE = "archive";
  private static final String LAST_GOOD = " The last good version is still in use.";

  private final Catalog catalog;
  private final Diagnosis diagnosis;

  @Activate
  public ModuleInventory(
      BundleContext context,
      @Reference Catalog catalog,
      @Reference ModuleServices services,
      @Reference ServiceComponentRuntime components) {
    this.catalog = catalog;
    this.diagnosis = new Diagnosis(context, components, services);
  }

  private record Verdict(State state, String note) {}

  @Override
  public Path deployFolder() {
    return catalog.deployFolder();
  }

  @Override
  public List<Entry> entries() {
    return catalog.whileSteady(this::list);
  }

  private List<Entry> list() {
    List<Entry> entries = new ArrayList<>();
    Map<String, String> fileByHash = new HashMap<>();
    for (Deployed file : catalog.lineup().files()) {
      if (!file.fault().isEmpty()) {
        entries.addAll(refused(file));
      } else if (file.jar() != null) {
        fileByHash.put(file.jar().hash(), file.name());
      }
    }
    Map<String, Offer> offered = new HashMap<>();
    catalog.offered().forEach(offer -> offered.put(offer.id(), offer));
    for (Build build : catalog.builds()) {
      ModuleJar jar = build.jar();
      String source = build.isShipped() ? RELEASE : fileByHash.getOrDefault(jar.hash(), ARCHIVE);
      for (ModuleDescriptor module : jar.modules()) {
        entries.add(entry(jar, module, source, verdict(build, module, source, offered)));
      }
      if (jar.modules().isEmpty() && !build.isRunning()) {
        diagnosis.ofBundle(build).ifPresent(why -> entries.add(nameless(source, why)));
      }
    }
    catalog.heldBack().forEach((file, fault) -> entries.add(nameless(file, fault + LAST_GOOD)));
    catalog.looseScripts().forEach(script -> entries.addAll(loose(script)));
    entries.sort(
        Comparator.comparing(Entry::id).thenComparing(Entry::state).thenComparing(Entry::hash));
    return entries;
  }

  private Verdict verdict(
      Build build, ModuleDescriptor module, String source, Map<String, Offer> offered) {
    Offer current = offered.get(module.id());
    if (!build.isRunning()) {
      return diagnosis
          .ofBundle(build)
          .map(why -> new Verdict(State.BROKEN, why))
          .orElse(new Verdict(State.STOPPED, "Its bundle is stopped. Games that use it wait."));
    } else if (build.scriptFault().isPresent()) {
      return new Verdict(State.BROKEN, build.scriptFault().orElse(""));
    } else if (build.offer(module.id()).isEmpty()) {
      return new Verdict(State.BROKEN, diagnosis.ofComponent(build, module));
    } else if (source.equals(ARCHIVE) || current == null) {
      return new Verdict(State.WITHDRAWN, "It is kept for the games that still use it.");
    } else if (!current.hash().equals(build.jar().hash())) {
      return new Verdict(
          State.REPLACED, "Another build has its id. New games get " + current.pin() + ".");
    }
    return new Verdict(
        State.ACTIVE,
        missingModule(module, offered.keySet()).or(() -> faultyDocument(build)).orElse(""));
  }

  private static Optional<String> missingModule(ModuleDescriptor module, Set<String> installed) {
    return module.requires().stream()
        .filter(id -> !installed.contains(id))
        .findFirst()
        .map(
            id ->
                "It needs the module '%s', which is not installed.%s"
                    .formatted(
                        id,
                        Names.nearest(id, installed)
                            .map(" Did you mean '%s'?"::formatted)
                            .orElse("")));
  }

  /** The release's documents are sound, and parsing them all would slow every command. */
  private static Optional<String> faultyDocument(Build build) {
    Documents documents = build.jar().documents();
    try {
      if (!build.isShipped()) {
        documents.names().forEach(documents::get);
      }
      return Optional.empty();
    } catch (BadInputException fault) {
      return Optional.ofNullable(fault.getMessage());
    }
  }

  private static List<Entry> loose(LooseScripts.Standing script) {
    List<Entry> entries = new ArrayList<>();
    Offer offer = script.offer();
    if (offer != null) {
      ModuleDescriptor ai = offer.descriptor();
      entries.add(
          new Entry(
              ai.id(),
              ai.kind(),
              ai.version(),
              ai.title(),
              offer.bundle(),
              offer.hash(),
              script.file(),
              false,
              State.ACTIVE,
              ""));
    }
    if (!script.fault().isEmpty()) {
      entries.add(nameless(script.file(), script.fault() + (offer == null ? "" : LAST_GOOD)));
    }
    return entries;
  }

  private static List<Entry> refused(Deployed file) {
    ModuleJar jar = file.jar();
    if (jar == null || jar.modules().isEmpty()) {
      return List.of(nameless(file.name(), file.fault()));
    }
    Verdict verdict = new Verdict(State.BROKEN, file.fault());
    return jar.modules().stream().map(module -> entry(jar, module, file.name(), verdict)).toList();
  }

  private static Entry nameless(String file, String why) {
    return new Entry(file, "", "", file, "", "", file, false, State.BROKEN, why);
  }

  private static Entry entry(
      ModuleJar jar, ModuleDescriptor module, String source, Verdict verdict) {
    return new Entry(
        module.id(),
        module.kind(),
        module.version(),
        module.title(),
        jar.bundle(),
        jar.hash(),
        source,
        module.base() && source.equals(RELEASE),
        verdict.state(),
        verdict.note());
  }
}
