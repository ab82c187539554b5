package org.salient.mapbuilder.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.mapbuilder.internal.generator.Generator;
import org.salient.mapbuilder.internal.generator.Geodata;
import org.salient.mapbuilder.internal.generator.JsonLayout;
import org.salient.mapbuilder.internal.generator.Tables;
import org.salient.model.map.WorldMap;
import org.salient.storage.AtomicFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=map build")
@Command(description = "Generates the world map from open geodata and the tables of corrections.")
public final class BuildCommand implements Subcommand {
  private static final Path IN_A_CHECKOUT =
      Path.of("bundles", "content", "world", "src", "main", "resources", "content");

  @Option(
      names = "--geodata",
      required = true,
      paramLabel = "DIR",
      description = "The folder of layers that docs/map.md lists.")
  private Path geodata = Path.of("");

  @Option(
      names = "--tables",
      paramLabel = "DIR",
      description = "A folder of tables to use instead of the built-in ones of the same name.")
  private @Nullable Path tables;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Where to write the folder 'map'. By default that is the world bundle at the root of a"
              + " checkout, and ./content elsewhere.")
  private @Nullable Path out;

  @Override
  public int run(Terminal terminal) {
    Path usual = Files.isDirectory(IN_A_CHECKOUT) ? IN_A_CHECKOUT : Path.of("content");
    Path folder = out == null ? usual : out;
    Map<String, Data> documents =
        Generator.generate(new Geodata(geodata), Tables.read(tables), terminal::note);
    // Read it as a game would, so that a faulty map never replaces a sound one.
    WorldMap map = WorldMap.read(Content.of(documents));
    makeFolder(folder.resolve("map"));
    documents.forEach((name, document) -> write(folder.resolve(name + ".json"), document));
    Data summary =
        Data.map("folder", folder.resolve("map").toString())
            .with("columns", map.grid().columns())
            .with("rows", map.grid().rows())
            .with("countries", map.countries().size())
            .with("places", map.places().size())
            .with("seaAreas", map.seaAreas().size());
    terminal.result(
        summary,
        () ->
            terminal.line(
                "Wrote %d countries, %d places and %d sea areas to %s."
                    .formatted(
                        map.countries().size(),
                        map.places().size(),
                        map.seaAreas().size(),
                        folder.resolve("map"))));
    return DONE;
  }

  private static void makeFolder(Path folder) {
    try {
      Files.createDirectories(folder);
    } catch (IOException failure) {
      throw new BadInputException("Cannot make the folder " + folder + ".", failure);
    }
  }

  private static void write(Path file, Data document) {
    byte[] bytes = JsonLayout.of(document).getBytes(StandardCharsets.UTF_8);
    AtomicFile.write(file, stream -> stream.write(bytes));
  }
}
