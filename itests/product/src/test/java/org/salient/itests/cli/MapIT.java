package org.salient.itests.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;

class MapIT {
  @TempDir private Path folder;
  private Product salient;

  @BeforeEach
  void install() {
    salient = new Product(folder);
  }

  @Test
  void showsAPlaceHoweverItIsTyped() {
    JsonNode colon = salient.run("map", "show", "COLON", "--json").json();

    assertThat(colon.get("name").asText()).isEqualTo("Colón");
    assertThat(colon.get("hex")).hasSize(2);
    assertThat(colon.get("port").asText()).isEqualTo("major");
    assertThat(colon.get("seaAreas").toString()).contains("caribbean-sea", "gulf-of-panama");
  }

  @Test
  void suggestsTheNearestName() {
    Product.Result result = salient.run("map", "show", "Moskow");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("Did you mean 'moscow'?");
  }

  @Test
  void aTrainCrossesAStraitButAnArmyDoesNot() {
    JsonNode rail = salient.run("map", "path", "Rome", "Palermo", "--by", "rail", "--json").json();
    JsonNode land = salient.run("map", "path", "Rome", "Palermo", "--by", "land", "--json").json();

    assertThat(rail.get("found").asBoolean()).isTrue();
    assertThat(land.toString()).isEqualTo("{\"found\":false,\"steps\":[]}");
  }

  @Test
  void drawsATheatre() throws IOException {
    salient
        .run("map", "render", "east.png", "--theatre", "Eastern Front", "--width", "600", "--json")
        .json();

    assertThat(ImageIO.read(folder.resolve("east.png").toFile()).getWidth()).isEqualTo(600);
  }

  @Test
  void aDeployedModuleChangesTheMap() throws IOException {
    deploy(
        Map.of(
            "module.yaml", "{id: desert-oil, kind: content, version: 1.0.0}",
            "content/map/places.yaml", "kufra: {oil: 2}",
            "content/map/edits/desert-oil.yaml", "- rail: [kufra, benghazi]"));

    JsonNode kufra = salient.run("map", "show", "kufra", "--json").json();

    assertThat(kufra.get("oil").asInt()).isEqualTo(2);
    assertThat(kufra.get("hexsides").has("rail")).isTrue();
    assertThat(kufra.get("port").isNull()).isTrue();
  }

  private void deploy(Map<String, String> files) throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(salient.deploy().resolve("mod.zip")))) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
  }
}
