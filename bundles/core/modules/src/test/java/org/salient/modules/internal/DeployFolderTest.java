package org.salient.modules.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.salient.modules.internal.Jars.MANIFEST;
import static org.salient.modules.internal.Jars.descriptor;
import static org.salient.modules.internal.Jars.manifest;
import static org.salient.modules.internal.Jars.rule;
import static org.salient.modules.internal.Jars.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.salient.modules.internal.DeployFolder.Deployed;

class DeployFolderTest {
  private static final String FOG = descriptor("fog", "1.0");

  private DeployFolder folder;

  @BeforeEach
  void create(@TempDir Path home) throws IOException {
    Path deploy = Files.createDirectory(home.resolve("deploy"));
    folder =
        new DeployFolder(deploy, new Archive(home.resolve("archive")), jar -> Optional.empty());
  }

  static Stream<Arguments> faultyJars() throws IOException {
    byte[] whole = rule("fog", "fog", "1.0");
    byte[] flipped = whole.clone();
    flipped[60] ^= 1;
    return Stream.of(
        arguments("only partly copied", Arrays.copyOf(whole, whole.length / 2)),
        arguments("only partly copied", new byte[0]),
        arguments("damaged", flipped),
        arguments("not an OSGi bundle", zip("module.yaml", FOG, "fog/Fog.class", "")),
        arguments("has no module.yaml", zip(MANIFEST, manifest("fog"))),
        arguments("lie at the top", zip("fog/module.yaml", FOG, "fog/Fog.class", "")),
        arguments("must be named module.yaml", zip("Module.yml", FOG)),
        arguments("unsafe name", zip("module.yaml", FOG, "../outside.yaml", "")),
        arguments("fog.jar/module.yaml, line 4", zip("module.yaml", FOG + "reqires: [rain]\n")),
        arguments(
            "'a' twice",
            zip("module.yaml", "[{id: a, kind: ai, version: 1}, {id: a, kind: ai, version: 2}]")));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("faultyJars")
  void saysWhatIsWrong(String words, byte[] jar) throws IOException {
    Deployed deployed = drop("fog.jar", jar);

    assertThat(deployed.jar()).isNull();
    assertThat(deployed.fault()).contains(words);
  }

  @Test
  void readsAJarAgainOnceItsCopyIsComplete() throws IOException {
    byte[] whole = rule("org.example.fog", "fog", "1.0");
    drop("FOG.JAR", Arrays.copyOf(whole, 40));

    ModuleJar jar = drop("FOG.JAR", whole).jar();

    assertThat(jar.bundle()).isEqualTo("org.example.fog");
    assertThat(jar.file()).hasBinaryContent(whole).hasFileName(jar.hash() + ".jar");
    folder.lookAtAll();
    assertThat(folder.files().get(0).jar()).as("an unchanged file is read once").isSameAs(jar);
  }

  @Test
  void aBundleThatPosesAsAZipOfDataIsNeitherRunNorArchived() throws IOException {
    Deployed deployed = drop("fog.ZIP", rule("org.example.fog", "fog", "1.0"));

    assertThat(deployed.jar()).isNull();
    assertThat(deployed.fault()).contains("can run code");
    assertThat(folder.path().resolveSibling("archive")).doesNotExist();
  }

  @Test
  void aZipOfDataIsAModuleWithNoBundleAndOutlivesItsFile() throws IOException {
    ModuleJar jar = drop("fog.zip", zip("module.yaml", FOG, "content/fog.yaml", "days: 3")).jar();
    Files.delete(folder.path().resolve("fog.zip"));
    folder.lookAt("fog.zip");

    assertThat(folder.files()).isEmpty();
    assertThat(jar.isBundle()).isFalse();
    assertThat(jar.withCode()).isEmpty();
    assertThat(jar.documents().get("fog").get("days").asInt()).isEqualTo(3);
  }

  @Test
  void aFolderIsAModuleWhoseHashFollowsItsDocumentsAlone() throws IOException {
    Path fog = folder.path().resolve("my fog");
    Path table = Files.createDirectories(fog.resolve("content")).resolve("fog.yaml");
    Files.writeString(fog.resolve("module.yaml"), FOG);
    Files.writeString(table, "days: 3");
    folder.lookAtAll();
    ModuleJar first = folder.files().get(0).jar();

    Files.writeString(fog.resolve("README.md"), "Thick.");
    Files.writeString(fog.resolve("content/~$fog.csv"), "A spreadsheet's lock");
    Files.writeString(table, "days: 3");
    folder.lookAtAll();
    assertThat(folder.files().get(0).jar().hash()).isEqualTo(first.hash());

    byte[] zipped = zip("a/module.yaml", FOG, "a/content/fog.yaml", "days: 3", "__MACOSX/._a", "");
    assertThat(drop("a.zip", zipped).jar().hash()).isEqualTo(first.hash());
    Files.delete(folder.path().resolve("a.zip"));
    folder.lookAt("a.zip");

    Files.writeString(table, "days: 4");
    folder.lookAtAll();
    assertThat(folder.files().get(0).jar().documents().get("fog").get("days").asInt()).isEqualTo(4);
    assertThat(first.documents().get("fog").get("days").asInt()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "content/notes.yaml, ../../private/notes.yaml, false",
    "content/more, ../../private, false",
    "content/loop, ., false",
    "content/lost.yaml, nowhere.yaml, false",
    "content/mist.yaml, fog.yaml, true"
  })
  @DisabledOnOs(OS.WINDOWS)
  void aLinkMayLeadOnlyToAFileOfItsOwnModule(String link, String target, boolean taken)
      throws IOException {
    Path fog = folder.path().resolveSibling("workshop");
    Files.writeString(Files.createDirectories(fog.resolve("content")).resolve("fog.yaml"), "a: 1");
    Files.writeString(fog.resolve("module.yaml"), FOG);
    Files.writeString(
        Files.createDirectory(fog.resolveSibling("private")).resolve("notes.yaml"), "b: 2");
    Files.createSymbolicLink(fog.resolve(link), Path.of(target));
    Files.createSymbolicLink(folder.path().resolve("fog"), fog);

    folder.lookAtAll();

    Deployed deployed = folder.files().get(0);
    if (taken) {
      assertThat(deployed.jar().documents().get("mist").get("a").asInt()).isEqualTo(1);
      assertThat(FolderModule.documents(fog).names()).containsExactly("fog", "mist");
    } else {
      assertThat(deployed.jar()).isNull();
      assertThat(deployed.fault()).contains(link + " is a link");
      assertThatThrownBy(() -> FolderModule.documents(fog))
          .hasMessageContaining(link + " is a link");
    }
  }

  @Test
  void ignoresOtherFiles() throws IOException {
    for (String name : new String[] {"notes.txt", "._fog.jar", "fog.jar.part"}) {
      Files.write(folder.path().resolve(name), rule("fog", "fog", "1.0"));
    }
    Files.createDirectory(folder.path().resolve(".git"));

    folder.lookAtAll();

    assertThat(folder.files()).isEmpty();
  }

  private Deployed drop(String name, byte[] bytes) throws IOException {
    Files.write(folder.path().resolve(name), bytes);
    folder.lookAt(name);
    return folder.files().get(0);
  }
}
