package org.salient.modules.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveTest {
  private static final byte[] BYTES = "abc".getBytes(UTF_8);

  @TempDir Path home;

  @Test
  void anotherProcessFindsAJarByItsSha256() throws IOException {
    Archive.Copy copy = archive().keep(BYTES);

    assertThat(copy.hash())
        .isEqualTo("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    assertThat(archive().find(copy.hash())).contains(copy);
    assertThat(home.resolve("archive").toFile().list()).containsExactly(copy.hash() + ".jar");
  }

  @Test
  void anAlteredCopyIsNotUsedUntilItIsMended() throws IOException {
    Archive.Copy copy = archive().keep(BYTES);
    Files.writeString(copy.file(), "abd");
    assertThat(archive().find(copy.hash())).isEmpty();

    archive().keep(BYTES);
    assertThat(archive().find(copy.hash())).contains(copy);
  }

  @Test
  void aSaveCannotNameAFileInPlaceOfAHash() throws IOException {
    assertThat(archive().find("../no\0such")).isEmpty();
  }

  private Archive archive() {
    return new Archive(home.resolve("archive"));
  }
}
