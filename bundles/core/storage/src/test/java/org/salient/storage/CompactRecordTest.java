package org.salient.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;

class CompactRecordTest {
  @Test
  void givesBackEntriesFromManyBlocks() {
    Records.assertFilled(Records.fill(new CompactRecord(), 6000), 6000);
  }

  @Test
  void anAnswerAtTheLimitOfNestingStillFitsInAnEntry() {
    Data answer = Json.parse("request", "[".repeat(100) + "]".repeat(100));
    Data entry = Data.map("changes", Data.list(Data.map("to", answer)));
    CompactRecord record = new CompactRecord();
    record.append(entry);
    assertThat(record.entry(0)).isEqualTo(entry);
  }

  @Test
  void anEntryThatCouldNotBeReadBackIsRefused() {
    CompactRecord record = new CompactRecord();
    assertThatThrownBy(() -> record.append(Data.map("\uD83D", 1))).hasMessageContaining("entry");
    assertThat(record.size()).isZero();
  }

  @Property(seed = "1939", tries = 200, edgeCases = EdgeCasesMode.NONE)
  void anyValueComesBackExactly(@ForAll("values") Data value) {
    CompactRecord record = new CompactRecord();
    record.append(value);
    assertThat(record.entry(0)).isEqualTo(value).hasToString(value.toString());
    assertThat(Json.parse("pretty", Json.pretty(value))).isEqualTo(value);
  }

  @Provide
  Arbitrary<Data> values() {
    Arbitrary<String> texts =
        Arbitraries.strings().all().withChars("\"\\\n\0\uFEFF\uD83D\uDE00").ofMaxLength(8);
    Arbitrary<String> keys = Arbitraries.of("z", "", "a\"\n", "\uD83D\uDE00", "Łódź");
    Arbitrary<BigDecimal> decimals = Arbitraries.bigDecimals().ofScale(5);
    return Arbitraries.recursive(
        () ->
            Arbitraries.oneOf(
                texts.map(Data::of),
                decimals.map(Data::of),
                Arbitraries.longs().map(Data::of),
                Arbitraries.of(Data.NULL, Data.TRUE, Data.FALSE)),
        inner ->
            Arbitraries.oneOf(
                inner.list().ofMaxSize(4).map(Data::of),
                Arbitraries.maps(keys, inner).ofMaxSize(4).map(Data::of)),
        0,
        3);
  }
}
