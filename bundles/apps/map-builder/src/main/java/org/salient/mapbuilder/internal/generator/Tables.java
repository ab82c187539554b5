package org.salient.mapbuilder.internal.generator;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.storage.DataFiles;

/** The tables that say what the geodata cannot: the places, railways and seas of 1939. */
public final class Tables {
  private static final List<String> FILES =
      List.of(
          "bases.csv",
          "borders.yaml",
          "coasts.yaml",
          "hexsides.yaml",
          "labels.csv",
          "legend.yaml",
          "passages.yaml",
          "places/africa-and-near-east.csv",
          "places/americas.csv",
          "places/asia.csv",
          "places/europe.csv",
          "places/oceania.csv",
          "places/ussr.csv",
          "railways.yaml",
          "regions.yaml",
          "rivers.yaml",
          "sea-areas.yaml",
          "terrain.yaml",
          "weather.yaml");

  private Tables() {}

  /**
   * Reads the tables.
   *
   * @param own a folder whose files are used instead of the built-in ones of the same name
   */
  public static Content read(@Nullable Path own) {
    if (own != null && FILES.stream().noneMatch(file -> Files.exists(own.resolve(file)))) {
      throw new BadInputException(own + " holds none of the tables: " + String.join(", ", FILES));
    }
    Map<String, Data> tables = new HashMap<>();
    for (String file : FILES) {
      tables.put(
          file.substring(0, file.lastIndexOf('.')),
          own != null && Files.exists(own.resolve(file))
              ? DataFiles.read(own.resolve(file))
              : builtIn(file));
    }
    return Content.of(tables);
  }

  private static Data builtIn(String file) {
    try (InputStream in = Tables.class.getResourceAsStream("/tables/" + file)) {
      return DataFiles.read("tables/" + file, Objects.requireNonNull(in, file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
