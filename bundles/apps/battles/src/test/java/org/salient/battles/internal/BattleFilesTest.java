package org.salient.battles.internal;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.salient.api.data.BadInputException;

class BattleFilesTest {
  @Test
  void aMissingScriptIsTracedToTheLineThatListsIt(@TempDir Path folder) throws IOException {
    Path battle = Files.writeString(folder.resolve("sea.yaml"), "kind: naval\nfiles: a.doctrine");

    assertThatThrownBy(() -> BattleFiles.read(battle))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("sea.yaml, line 2", "a.doctrine");
  }
}
