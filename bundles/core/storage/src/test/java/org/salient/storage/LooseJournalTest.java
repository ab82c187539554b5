package org.salient.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LooseJournalTest {
  @Test
  void linesReadBackAlikeWhetherTheyArePackedOrLeftLoose() {
    Journal journal = new PackedJournal("test", 100_000);
    for (int index = 0; index < 3000; index++) {
      journal.append(line(index));
    }

    assertThat(journal.size()).isEqualTo(3000);
    for (int index = 0; index < 3000; index++) {
      assertThat(journal.line(index)).isEqualTo(line(index));
    }
  }

  private static byte[] line(int index) {
    return (index + " ").repeat(1 + index % 70).getBytes(UTF_8);
  }
}
