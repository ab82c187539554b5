package org.salient.modkit.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectTest {
  static final Path INSTALLATION = Path.of("../../../distribution/src/main/archive");

  static Project project(String kind, String id) {
    return new Project(kind, id, "1.2.3", INSTALLATION, Path.of("deploy"));
  }

  @ParameterizedTest
  @CsvSource({
    "rule, fog-of-war, fogofwar/FogOfWarRule",
    "rule, my-rule, myrule/MyRule",
    "rule, 3d6, mod3d6/Mod3d6Rule",
    "rule, native, modnative/NativeRule",
    "rule, land, land/LandRule",
    "ai, blitz, blitz/BlitzAi"
  })
  void anyIdMakesJavaNames(String kind, String id, String name, @TempDir Path folder)
      throws IOException {
    List<String> files = project(kind, id).write(folder);

    assertThat(files).contains("src/main/java/org/example/" + name + ".java", ".gitignore");
    for (String file : files) {
      assertThat(Files.readString(folder.resolve(file))).as(file).doesNotContain("__");
    }
  }
}
