package org.salient.itests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product.Result;

/** The deploy folder and the archive, from one command to the next. */
class DeployIT {
  @TempDir Path folder;

  @Test
  void aSaveFindsItsWithdrawnRuleInTheArchiveAndAnotherHomeNamesIt() throws IOException {
    Product product = new Product(folder);
    Path rule = writeRule(product.deploy().resolve("house rule.zip"));
    String save = folder.resolve("game.salient").toString();
    String play = "play barbarossa --turns 1 --ai axis=random --ai allies=random --rule house-rule";
    JsonNode played = product.run((play + " --save game.salient --json").split(" ")).json();
    assertThat(played.get("rules").toString()).contains("house-rule");

    Files.delete(rule);

    assertThat(product.run("modules", "--json").out()).doesNotContain("house-rule");
    Result verified = product.run("verify", save);
    assertThat(verified.status()).as(verified.toString()).isZero();
    Result elsewhere =
        new Product(Files.createDirectory(folder.resolve("other"))).run("resume", save);
    assertThat(elsewhere.status()).isNotZero();
    assertThat(elsewhere.err()).contains("house-rule");
  }

  @Test
  void aBrokenJarIsExplainedAndKeepsStandardOutputClean() throws IOException {
    Product product = new Product(folder);
    Files.writeString(product.deploy().resolve("download.jar"), "<html>Not found</html>");

    Result result = product.run("modules", "--json");

    assertThat(result.json())
        .filteredOn(module -> module.get("state").asText().equals("broken"))
        .singleElement()
        .satisfies(module -> assertThat(module.toString()).contains("download.jar", "not a jar"));
    assertThat(result.err()).doesNotContain("\tat ");
  }

  private static Path writeRule(Path file) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry("module.yaml"));
      zip.write("id: house-rule\nkind: rule\nversion: 1\n".getBytes(UTF_8));
    }
    return file;
  }
}
