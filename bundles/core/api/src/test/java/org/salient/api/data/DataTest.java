package org.salient.api.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class DataTest {
  private static final Origin LINE = new Origin("units.csv", 7);

  @Test
  void theSpellingAndTheHashThatSavesRelyOnNeverChange() {
    Data value = Data.map("a", Data.list(1, new BigDecimal("2.50"), null, true), "b", "\"é\\\n");

    assertThat(value).hasToString("{\"a\":[1,2.5,null,true],\"b\":\"\\\"é\\\\\\u000a\"}");
    assertThat(value.stableHash()).isEqualTo(9161830932434935895L);
  }

  @Test
  void equalityIgnoresOrderOriginAndTrailingZerosButNotType() {
    Data one = Data.map("a", 1, "b", new BigDecimal("2.0"));
    Data other = Data.map("b", 2, "a", Data.of(1).at(LINE));

    assertThat(one).isEqualTo(other).hasSameHashCodeAs(other);
    assertThat(Data.of("1").stableHash()).isNotEqualTo(Data.of(1).stableHash());
    assertThat(Data.list(1, 2).stableHash()).isNotEqualTo(Data.list(2, 1).stableHash());
  }

  @Test
  void typedCellsAreReadAsMeant() {
    assertThat(Data.of(" 3 ").asInt()).isEqualTo(3);
    assertThat(Data.of("").asInt(4)).isEqualTo(4);
    assertThat(Data.of("0,5").asDecimal()).isEqualByComparingTo("0.5");
    assertThat(Data.of("Yes").asBoolean()).isTrue();
    assertThat(Data.of("one").asTexts()).containsExactly("one");
    assertThat(Data.of("Łódź").asId("city", List.of("lodz", "lwow"))).isEqualTo("lodz");
  }

  @Test
  void errorsNameTheFileLineAndCause() {
    Data row = Data.map("mvoe", Data.of("1,000").at(LINE)).at(LINE);

    assertThatThrownBy(() -> row.get("move").asInt())
        .hasMessage("units.csv, line 7: 'move' is missing; it should be a number.");
    assertThatThrownBy(() -> row.get("mvoe").asInt()).hasMessageContainingAll("line 7", "1,000");
    assertThatThrownBy(() -> row.allowOnly("move")).hasMessageContaining("Did you mean 'move'?");
    assertThatThrownBy(() -> Data.of("2.5").asInt()).hasMessageContaining("a whole number");
    assertThatThrownBy(() -> Data.of("1e999999999").asDecimal())
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void aPatchMergesMapsReplacesListsAndRemovesNulls() {
    Data base = Data.map("map", Data.map("a", 1, "b", 2), "list", Data.list(1, 2), "gone", 1);
    Data patch =
        Data.of(Collections.singletonMap("gone", null))
            .with("map", Data.map("b", 3))
            .with("list", Data.list(9));

    assertThat(base.merge(patch)).hasToString("{\"map\":{\"a\":1,\"b\":3},\"list\":[9]}");
  }

  @Test
  void floatingPointIsRefused() {
    assertThatThrownBy(() -> Data.of(0.5)).isInstanceOf(IllegalArgumentException.class);
  }
}
