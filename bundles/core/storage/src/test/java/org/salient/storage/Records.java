package org.salient.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.salient.api.data.Data;
import org.salient.host.Documents;
import org.salient.host.GameRecord;

/** A sample record, and the check that a store gives it back. */
final class Records {
  private static final Data MAP = Data.map("z", Data.list("Łódź", 1), "a", true);

  private Records() {}

  static Data entry(int index) {
    return Data.map("n", index, "a", Data.list("unit-" + index % 97, "line\nend \"é\""));
  }

  static <R extends GameRecord> R fill(R record, int entries) {
    record.putSecret("s3cret");
    record.putLayer("world-1", Documents.of(Map.of("map/hexes", MAP)));
    record.putLayer("empty", Documents.of(Map.of()));
    for (int i = 0; i < entries; i++) {
      record.append(entry(i));
    }
    record.putSnapshot(Data.map("entries", entries, "state", MAP));
    return record;
  }

  static void assertFilled(GameRecord record, int entries) {
    assertEntries(record, entries);
    assertThat(record.secret()).isEqualTo("s3cret");
    assertThat(record.layers()).containsExactly("empty", "world-1");
    assertThat(record.layer("world-1").orElseThrow().get("map/hexes")).hasToString(MAP.toString());
    assertThat(record.layer("absent")).isEmpty();
    assertThat(record.snapshot()).isEqualTo(Data.map("entries", entries, "state", MAP));
  }

  static void assertEntries(GameRecord record, int entries) {
    assertThat(record.size()).isEqualTo(entries);
    for (int i = entries - 1; i >= 0; i--) {
      assertThat(record.entry(i)).hasToString(entry(i).toString());
    }
  }
}
