package org.salient.itests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product;
import org.salient.itests.Product.Result;

/** Scripts as their authors meet them. The examples are read from the manual. */
class ScriptsIT {
  private static final Path DOCS = Product.CHECKOUT.resolve("docs");

  @TempDir Path folder;

  @Test
  void theReferencePageIsCurrent() throws IOException {
    assertThat(Files.readString(DOCS.resolve("script-words.md")))
        .as("Run: ./salient script words > docs/script-words.md")
        .isEqualToNormalizingNewlines(new Product(folder).run("script", "words").out());
  }

  @Test
  void checkNamesThePlaceOfAWrongName() throws IOException {
    Files.writeString(
        folder.resolve("mine.strategy"),
        "\uFEFFRULE\r\nIF holds(\"Mosow\") THEN DIAL \"cation\" 1 END");

    Result result = new Product(folder).run("script", "check", "mine.strategy");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out())
        .contains("mine.strategy, line 2, column 4", "'moscow'", "Did you mean 'caution'?");
  }

  @Test
  void theManualsAiAndRulePlayWithNoJava() throws IOException {
    Product product = new Product(folder);
    Path deploy = product.deploy();
    for (String file :
        List.of("stubborn.strategy", "weary/module.yaml", "weary/content/weary.rules")) {
      Files.createDirectories(deploy.resolve(file).getParent());
      Files.writeString(deploy.resolve(file), example(file));
    }
    // A copy of each power's script is checked as a stranger's would be.
    try (Stream<Path> files = Files.walk(Product.CHECKOUT.resolve("bundles/ai"))) {
      for (Path script :
          files
              .filter(it -> it.toString().matches(".*resources.content.[a-z]+[.]strategy"))
              .toList()) {
        Files.copy(script, deploy.resolve(script.getFileName()));
      }
    }

    assertThat(product.run("modules", "--json").json())
        .noneMatch(module -> module.get("state").asText().equals("broken"))
        .anyMatch(module -> module.get("source").asText().equals("germany.strategy"));
    String play = "play barbarossa --turns 1 --ai axis=random --ai allies=stubborn --rule weary";
    JsonNode played = product.run((play + " --save game.salient --json").split(" ")).json();
    assertThat(played.get("aiFallbacks").asInt()).isZero();
    assertThat(played.get("counts").get("weary").asInt()).isPositive();
    assertThat(product.run("verify", "game.salient").status()).isZero();
  }

  /** The block of the manual that begins with a comment naming the file. */
  private static String example(String file) throws IOException {
    Matcher block =
        Pattern.compile("(?s)# deploy/" + Pattern.quote(file) + "(.*?)```")
            .matcher(Files.readString(DOCS.resolve("scripts.md")));
    assertThat(block.find()).as(file).isTrue();
    return block.group(1);
  }
}
