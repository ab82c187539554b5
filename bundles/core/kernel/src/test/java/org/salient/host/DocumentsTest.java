package org.salient.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Content;
import org.salient.api.data.Data;

class DocumentsTest {
  @Test
  void anOverlayMergesInOrderAndAnEmptyFileChangesNothing() {
    Content content =
        Documents.overlay(
            Stream.of(Data.map("forest", 1, "swamp", 2), Data.map("swamp", 3), Data.NULL)
                .map(table -> Documents.of(Map.of("terrain", table)))
                .toList());

    assertThat(content.get("terrain")).isEqualTo(Data.map("forest", 1, "swamp", 3));
  }
}
