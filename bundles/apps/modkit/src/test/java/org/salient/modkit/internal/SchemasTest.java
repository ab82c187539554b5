package org.salient.modkit.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.host.ModuleDescriptor;
import org.salient.storage.DataFiles;

/** Holds the schemas for editors to all that is shipped, and to the templates. */
class SchemasTest {
  private static final Path SCHEMAS = ProjectTest.INSTALLATION.resolve("schemas");
  private static final List<Path> FILES = new ArrayList<>();

  @BeforeAll
  static void findFiles(@TempDir Path projects) throws IOException {
    List<Path> roots = new ArrayList<>(List.of(projects));
    for (String kind : Project.KINDS) {
      ProjectTest.project(kind, "mine").write(projects.resolve(kind));
    }
    try (Stream<Path> bundles = Files.walk(Path.of("../.."), 2)) {
      bundles.map(it -> it.resolve("src/main/resources")).filter(Files::exists).forEach(roots::add);
    }
    for (Path root : roots) {
      try (Stream<Path> files = Files.walk(root)) {
        files.filter(file -> DataFiles.isDataFile(file.toString())).forEach(FILES::add);
      }
    }
  }

  private static Schema schema(String name) throws IOException {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
        .getSchema(Files.readString(SCHEMAS.resolve(name + ".schema.json")), InputFormat.JSON);
  }

  /**
   * An editor reads YAML by YAML's own rules, and so does this, where it has no alias to follow.
   */
  private static List<?> faults(Schema schema, Path file) throws IOException {
    return file.toString().endsWith(".yaml") && !Files.readString(file).contains("- *")
        ? schema.validate(Files.readString(file), InputFormat.YAML)
        : schema.validate(DataFiles.read(file).toString(), InputFormat.JSON);
  }

  @ParameterizedTest
  @CsvSource({
    "module, module",
    "scenario, content/scenarios/[^/]+",
    "counters, content/(counters|models|setups)/.+",
    "unit-types, content/unit-types",
    "places, content/map/places",
    "map-edits, content/map/edits/.+",
    "standing-orders, content/standing-orders/.+",
    "tutorial, content/tutorials/.+",
    "check, content/checks/.+"
  })
  void everyShippedDocumentFits(String name, String path) throws IOException {
    Schema schema = schema(name);
    List<Path> files =
        FILES.stream()
            .filter(it -> it.toString().replace('\\', '/').matches(".*/" + path + "\\.\\w+"))
            .toList();

    assertThat(files).isNotEmpty();
    for (Path file : files) {
      assertThat(faults(schema, file)).as("%s against schemas/%s", file, name).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          module     | {id: fog, kind: rule, version: 1}     | {id: fog, kind: rules, version: 1}
          scenario   | {victory: {bids: {axis: 3}}}          | {victory: {bid: {axis: 3}}}
          counters   | [{id: a, strength: 3}]                | [{id: a, strength: high}]
          unit-types | {ski: {kind: land}}                   | {ski: {kind: snow}}
          places     | {kufra: {oil: 2}, murzuk: null}       | {kufra: {oils: 2}}
          map-edits  | [{hexes: jalo, terrain: swamp}]       | [{hexes: jalo, add: fort}]
          check      | {turns: 1}                            | {turns: 0}
          tutorial   | {lessons: [{title: A, text: B}]}      | {lessons: [{title: A, text: B, done: {open: map}}]}
          standing-orders | {levy: {uses: [at]}}             | {levy: {uses: [where]}}
          pack       | {modules: []}                         | {modules: [{id: a, version: 1, hash: ab}]}
          """)
  void aSlipIsCaught(String name, String right, String wrong) throws IOException {
    assertThat(schema(name).validate(right, InputFormat.YAML)).isEmpty();
    assertThat(schema(name).validate(wrong, InputFormat.YAML)).isNotEmpty();
  }

  @Test
  void theDescriptorsSchemaHasEveryKey() throws IOException {
    byte[] text = Files.readString(SCHEMAS.resolve("module.schema.json")).getBytes(UTF_8);

    assertThat(
            DataFiles.parse("m.json", text)
                .get("definitions")
                .get("module")
                .get("properties")
                .asMap())
        .containsOnlyKeys(
            Stream.concat(
                    Stream.of("format"),
                    Arrays.stream(ModuleDescriptor.class.getRecordComponents())
                        .map(RecordComponent::getName)
                        .map(name -> name.replaceAll("([A-Z])", "-$1").toLowerCase(Locale.ROOT)))
                .toList());
  }
}
