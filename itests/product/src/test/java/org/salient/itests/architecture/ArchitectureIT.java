package org.salient.itests.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;
import org.salient.host.ModuleDescriptor;
import org.salient.storage.DataFiles;

/** The rules that keep the engine honest, checked on the sources and on the built manifests. */
class ArchitectureIT {
  private static final List<Part> PARTS = Part.all();
  private static final List<Part> SHIPPED =
      PARTS.stream().filter(p -> p.jar().isPresent()).toList();

  /** What any module may import. */
  private static final Set<String> PUBLIC =
      Set.of("core/api", "core/script", "game/model", "game/tactics", "game/words");

  @Test
  void theKernelKnowsNothingOfTheWar() {
    Set<String> war = new TreeSet<>(List.of("hexes", "hexside", "terrain", "corps", "weather"));
    war.addAll(content("forces", "powers.yaml").get("powers").asMap().keySet());
    war.addAll(content("forces", "powers.yaml").get("sides").asMap().keySet());
    war.addAll(content("forces", "unit-types.yaml").asMap().keySet());
    war.addAll(terrain());
    assertThat(war).contains("ussr", "axis", "infantry", "swamp");
    // Also a method of every collection.
    war.remove("clear");

    List<String> found = new ArrayList<>();
    for (Part part : PARTS.stream().filter(p -> p.layer().equals("core")).toList()) {
      for (Path file : part.code()) {
        found.addAll(report(file, war, Mentions.inCode(Part.read(file))::hasWord));
      }
    }
    assertThat(found).isEmpty();
  }

  @Test
  void noBundleNamesAnOptionalRuleThatItDeclaresNoLinkTo() {
    List<String> optional =
        PARTS.stream()
            .flatMap(part -> part.modules().stream())
            .filter(module -> module.kind().equals(ModuleDescriptor.RULE) && !module.base())
            .map(ModuleDescriptor::id)
            .toList();
    assertThat(optional).contains("divisions", "unlimited-breakdown");

    List<String> found = new ArrayList<>();
    for (Part part : PARTS) {
      Set<String> strangers = new TreeSet<>(optional);
      if (part.layer().equals("rules")) {
        part.modules().stream().flatMap(ArchitectureIT::links).forEach(strangers::remove);
      }
      for (Path file : part.code()) {
        found.addAll(report(file, strangers, Mentions.inCode(Part.read(file))::namesRule));
      }
      // Content and the AIs' scripts may opt in to a rule.
      for (Path file :
          Set.of("content", "ai").contains(part.layer()) ? List.<Path>of() : part.data()) {
        found.addAll(report(file, strangers, Mentions.inData(Part.read(file))::namesRule));
      }
    }
    assertThat(found).isEmpty();
  }

  @Test
  void dependenciesPointOneWay() {
    Map<String, Part> exporters = new HashMap<>();
    SHIPPED.forEach(part -> part.header("Export-Package").forEach(p -> exporters.put(p, part)));
    assertThat(exporters).containsKeys("org.salient.api", "org.salient.model");

    List<String> found = new ArrayList<>();
    for (Part part : SHIPPED) {
      for (String name : part.header("Import-Package")) {
        Part exporter = exporters.get(name);
        if (exporter != null && !exporter.equals(part) && !mayImport(part, exporter)) {
          found.add(part + " imports " + name + " from " + exporter);
        }
      }
    }
    assertThat(found).isEmpty();
  }

  /** So redeploying one of them refreshes no other. */
  @Test
  void rulesContentAndAisExportNothing() {
    assertThat(SHIPPED)
        .filteredOn(part -> !part.modules().isEmpty() && !part.toString().equals("ai/staff"))
        .isNotEmpty()
        .allSatisfy(part -> assertThat(part.header("Export-Package")).isEmpty());
  }

  @Test
  void internalPackagesArePrivateAndWiringIsDeclarative() {
    assertThat(SHIPPED)
        .isNotEmpty()
        .allSatisfy(
            part -> {
              assertThat(part.header("Export-Package")).noneMatch(p -> p.contains(".internal"));
              assertThat(part.header("Import-Package")).noneMatch(p -> p.contains(".internal"));
              assertThat(part.header("Import-Package")).doesNotContain("org.osgi.util.tracker");
              assertThat(part.header("Bundle-Activator")).isEmpty();
              assertThat(part.header("Require-Bundle")).isEmpty();
              assertThat(part.header("DynamicImport-Package")).isEmpty();
            });
  }

  @Test
  void everyBundleShipsButTheLibrariesForTests() {
    assertThat(PARTS)
        .filteredOn(part -> !SHIPPED.contains(part))
        .extracting(Part::toString)
        .isSubsetOf("core/testkit", "game/wartest");
  }

  private static boolean mayImport(Part importer, Part exporter) {
    return switch (importer.layer()) {
      case "core" -> exporter.layer().equals("core") && !importer.toString().equals("core/api");
      case "apps" -> true;
      case "ai" -> PUBLIC.contains(exporter.toString()) || exporter.toString().equals("ai/api");
      default -> PUBLIC.contains(exporter.toString());
    };
  }

  private static Stream<String> links(ModuleDescriptor rule) {
    return Stream.of(
            List.of(rule.id()),
            rule.requires(),
            rule.conflicts(),
            rule.supersedes(),
            rule.after(),
            rule.before())
        .flatMap(List::stream);
  }

  private static List<String> report(Path file, Set<String> ids, Predicate<String> mentioned) {
    return ids.stream()
        .filter(mentioned)
        .map(id -> Part.BUNDLES.relativize(file) + " names " + id)
        .toList();
  }

  private static Set<String> terrain() {
    return content("world", "map/legend.json").get("terrain").asMap().keySet();
  }

  private static Data content(String bundle, String file) {
    return DataFiles.read(
        Part.BUNDLES.resolve("content/" + bundle + "/src/main/resources/content/" + file));
  }
}
