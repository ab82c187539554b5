package org.salient.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;

class OrderTest {
  private static final List<OrderType> TYPES =
      List.of(
          OrderType.of("halt", OrderType.Aim.NOTHING, "Move", "Halt", ""),
          OrderType.of("shadow", OrderType.Aim.EITHER, "Move", "Shadow", "")
              .withAmount("metres", 300)
              .queueable()
              .continuable());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "HALT | halt",
        "shadow B3 | shadow b3 300",
        "Then  shadow [40, 25] 90 Continuous | then shadow 40,25 90 continuous"
      })
  void ordersAreReadAsPeopleWriteThem(String typed, String meant) {
    assertThat(Order.parse(Data.of(typed), TYPES)).hasToString(meant);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hlat | Did you mean 'halt'?",
        "halt b3 | Write: halt",
        "then halt | Write: halt",
        "shadow | Write: [then] shadow UNIT"
      })
  void faultyOrdersAreExplained(String typed, String message) {
    assertThatThrownBy(() -> Order.parse(Data.of(typed), TYPES))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
