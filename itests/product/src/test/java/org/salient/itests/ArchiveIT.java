package org.salient.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.salient.itests.Product.Result;
import org.salient.itests.Product.Running;

/** The archive, unpacked far from the checkout in a folder with an awkward name. */
class ArchiveIT {
  private static Path installation;

  @TempDir Path folder;

  @BeforeAll
  static void unpack(@TempDir Path downloads) throws Exception {
    Path target = Files.createDirectory(downloads.resolve("my games 100% +1"));
    Process tar =
        new ProcessBuilder("tar", "-xzf", archive(".tar.gz").toString())
            .directory(target.toFile())
            .start();
    assertThat(tar.waitFor()).isZero();
    installation = only(target, "");
  }

  @Test
  void runsCommandsSideBySideInOneDataFolder() {
    Product product = new Product(installation, folder);
    try (Running first = product.start("modules", "--json");
        Running second = product.start("modules", "--json")) {
      assertThat(first.result().json().findValuesAsText("id")).contains("land", "two-d10");
      assertThat(second.result()).isEqualTo(first.result());
      assertThat(first.result().err()).isEmpty();
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows cannot ask a process to end")
  void servesOnLoopbackAndLeavesNoStorageBehind() throws Exception {
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    Product product =
        new Product(installation, folder).with("JAVA_OPTS", "-Djava.io.tmpdir=" + temporary);

    try (Running server = product.serve()) {
      assertThat(server.url().getHost()).isIn("127.0.0.1", "localhost");
      HttpRequest home = HttpRequest.newBuilder(server.url()).build();
      assertThat(HttpClient.newHttpClient().send(home, BodyHandlers.ofString()).body())
          .contains("Salient");
      assertThat(temporary).isNotEmptyDirectory();
    }

    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  void takesTheUsersOwnCollector() {
    Product product = new Product(installation, folder).with("JAVA_OPTS", "-XX:+UseG1GC");

    assertThat(product.run("scenarios", "--json").json()).isNotEmpty();
  }

  @Test
  void saysSoWhenJavaIsMissing() {
    Result result =
        new Product(installation, folder).with("JAVA_HOME", folder.toString()).run("modules");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("Install Java 17");
  }

  @Test
  void zipHoldsTheSameFilesWithBothLaunchers() throws IOException {
    try (ZipFile zip = new ZipFile(archive(".zip").toFile());
        Stream<Path> unpacked = Files.walk(installation)) {
      List<Path> zipped =
          zip.stream()
              .filter(entry -> !entry.isDirectory())
              .map(ZipEntry::getName)
              .map(installation::resolveSibling)
              .toList();

      assertThat(zipped)
          .containsExactlyInAnyOrderElementsOf(unpacked.filter(Files::isRegularFile).toList())
          .contains(installation.resolve("bin/salient.cmd"), installation.resolve("LICENSE"));
    }
  }

  private static Path archive(String ending) throws IOException {
    return only(Product.CHECKOUT.resolve("distribution/target"), ending);
  }

  private static Path only(Path parent, String ending) throws IOException {
    try (Stream<Path> files = Files.list(parent)) {
      List<Path> found = files.filter(file -> file.toString().endsWith(ending)).toList();
      assertThat(found).hasSize(1);
      return found.get(0);
    }
  }
}
