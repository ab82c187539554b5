package org.salient.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.api.data.Data;
import org.salient.host.Documents;

class ContentFilesTest {
  @TempDir Path folder;

  @Test
  void documentsAreParsedOnDemandAndOutliveTheirJar() throws IOException {
    Path jar =
        Zips.write(
            folder.resolve("mod.jar"),
            Map.of(
                "content/Tables/Terrain.CSV", "id\nclear\n",
                "content/broken.yaml", "a: 1\na: 2",
                "content/._broken.yaml", "\0",
                "content/notes.md", "",
                "module.yaml", "id: mod"));
    Documents documents = ContentFiles.in(jar);
    Files.delete(jar);

    assertThat(documents.names()).containsExactly("broken", "tables/terrain");
    assertThat(documents.get("tables/terrain"))
        .isEqualTo(Data.list(Data.map("id", "clear")))
        .isSameAs(documents.get("tables/terrain"));
    assertThat(documents.get("absent").isNull()).isTrue();
    assertThatThrownBy(() -> documents.get("broken"))
        .hasMessageStartingWith("mod.jar/content/broken.yaml, line 2");
  }

  @Test
  void twoFilesCannotShareAName() throws IOException {
    Path jar =
        Zips.write(folder.resolve("mod.jar"), Map.of("content/a.csv", "", "content/a.yaml", ""));
    assertThatThrownBy(() -> ContentFiles.in(jar).get("a")).hasMessageContaining("Keep one");
  }

  @Test
  void aClassPathIsMerged() throws IOException {
    Path classes = folder.resolve("my classes");
    Files.writeString(Files.createDirectories(classes.resolve("content")).resolve("a.yml"), "x: 1");
    Path jar =
        Zips.write(
            folder.resolve("mod.jar"), Map.of("content/", "", "content/a.yaml", "{x: 2, y: 3}"));
    URL[] path = {classes.toUri().toURL(), jar.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, null)) {
      assertThat(ContentFiles.onClassPath(loader).get("a")).isEqualTo(Data.map("x", 1, "y", 3));
    }
  }
}
