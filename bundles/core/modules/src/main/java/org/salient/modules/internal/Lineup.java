package org.salient.modules.internal;

import java.lang.module.ModuleDescriptor.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.salient.host.ModuleDescriptor;
import org.salient.modules.internal.DeployFolder.Deployed;

/**
 * Which builds new games may get, decided from the files alone so that every process agrees.
 *
 * <p>An id belongs to the bundle that had it first: the release's, or else the oldest file's. Among
 * that bundle's builds a deployed one outranks the release's, then the higher version wins, then
 * the newer file.
 *
 * @param candidates for each id, its builds from best to worst
 * @param files what is in the deploy folder, with the reason for each refusal
 */
record Lineup(Map<String, List<ModuleJar>> candidates, List<Deployed> files) {

  static Lineup of(Release release, List<Deployed> deployed) {
    Map<String, Claim> owners = new HashMap<>();
    Map<String, List<ModuleJar>> candidates = new TreeMap<>();
    for (ModuleJar jar : release.jars()) {
      jar.modules().forEach(module -> owners.put(module.id(), new Claim(jar, "the release")));
    }
    List<Deployed> files = new ArrayList<>();
    for (Deployed file : oldestFirst(deployed)) {
      ModuleJar jar = file.jar();
      Optional<String> refusal = jar == null ? Optional.empty() : refusal(jar, release, owners);
      files.add(refusal.map(file::refused).orElse(file));
      if (jar != null && refusal.isEmpty()) {
        for (ModuleDescriptor module : jar.modules()) {
          owners.putIfAbsent(module.id(), new Claim(jar, file.name()));
          candidates.computeIfAbsent(module.id(), id -> new ArrayList<>()).add(0, jar);
        }
      }
    }
    candidates.forEach((id, jars) -> jars.sort((a, b) -> compareVersions(id, b, a)));
    for (ModuleJar jar : release.jars()) {
      for (ModuleDescriptor module : jar.modules()) {
        candidates.computeIfAbsent(module.id(), id -> new ArrayList<>()).add(jar);
      }
    }
    return new Lineup(candidates, files);
  }

  /** The deployed jars that should be running, libraries included. */
  List<ModuleJar> accepted() {
    List<ModuleJar> jars = new ArrayList<>();
    for (Deployed file : files) {
      if (file.jar() != null && file.fault().isEmpty()) {
        jars.add(file.jar());
      }
    }
    return jars;
  }

  private record Claim(ModuleJar jar, String source) {}

  private static List<Deployed> oldestFirst(List<Deployed> files) {
    return files.stream()
        .sorted(Comparator.comparing(Deployed::modified).thenComparing(Deployed::name))
        .toList();
  }

  private static Optional<String> refusal(
      ModuleJar jar, Release release, Map<String, Claim> owners) {
    if (release.jars().stream().anyMatch(shipped -> shipped.hash().equals(jar.hash()))) {
      return Optional.empty();
    }
    if (release.fixedBundles().contains(jar.bundle())) {
      return Optional.of(
          "The bundle " + jar.bundle() + " comes with the release and cannot be replaced.");
    }
    for (ModuleDescriptor module : jar.modules()) {
      Claim owner = owners.get(module.id());
      if (owner != null && !owner.jar().bundle().equals(jar.bundle())) {
        return Optional.of(
            "The id '%s' already belongs to another module, in %s. Give this one an id of its own."
                .formatted(module.id(), owner.source()));
      }
    }
    return Optional.empty();
  }

  private static int compareVersions(String id, ModuleJar a, ModuleJar b) {
    return version(id, a).compareTo(version(id, b));
  }

  /** Java's module versions order 1.9 before 1.10, and 2.0-beta before 2.0. */
  private static Version version(String id, ModuleJar jar) {
    try {
      return Version.parse(jar.module(id).orElseThrow().version());
    } catch (IllegalArgumentException notNumbered) {
      return Version.parse("0");
    }
  }
}
