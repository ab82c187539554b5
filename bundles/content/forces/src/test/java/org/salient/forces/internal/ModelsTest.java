package org.salient.forces.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;
import org.salient.storage.DataFiles;

/** Keeps the shipped ratings equal to the formulas. With -Drerate it writes them afresh. */
class ModelsTest {
  private static final Path FACTS = Path.of("src/facts");
  private static final Path MODELS = Path.of("src/main/resources/content/models");

  @Test
  void shipsAreRatedFromTheirFacts() throws IOException {
    check("ships.csv", ShipRatings.COLUMNS, ShipRatings::rate);
  }

  @Test
  void aircraftAreRatedFromTheirFacts() throws IOException {
    check("aircraft.csv", AircraftRatings.COLUMNS, AircraftRatings::rate);
  }

  private static void check(String file, List<String> rated, Consumer<Ratings> formulas)
      throws IOException {
    List<String> columns = new ArrayList<>(List.of("id", "name", "type", "description"));
    columns.addAll(3, rated);
    List<String> lines = new ArrayList<>(List.of(String.join(",", columns)));
    for (Data facts : DataFiles.read(FACTS.resolve(file)).asList()) {
      assertThat(facts.has("description")).as("%s is described", facts.get("id")).isTrue();
      Ratings model = new Ratings(facts);
      formulas.accept(model);
      lines.add(columns.stream().map(it -> quote(model.cell(it))).collect(Collectors.joining(",")));
    }
    if (Boolean.getBoolean("rerate")) {
      Files.writeString(MODELS.resolve(file), String.join("\n", lines) + "\n");
    }
    assertThat(Files.readAllLines(MODELS.resolve(file)))
        .as("The ratings follow the facts. To rate afresh, run this test with -Drerate")
        .containsExactlyElementsOf(lines);
  }

  private static String quote(String cell) {
    return cell.contains(",") || cell.contains("\"")
        ? '"' + cell.replace("\"", "\"\"") + '"'
        : cell;
  }
}
