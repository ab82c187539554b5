package org.salient.wartest;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.data.Data;
import org.salient.model.Calendar;

class CalendarTest {
  private final Calendar calendar = Calendar.read(Data.map("start", "1939-09", "turns", 36));

  @ParameterizedTest
  @CsvSource({
    "1, 1939-09, Sep/Oct 1939",
    "2, 1939-11, Nov/Dec 1939",
    "3, 1940-01, Jan/Feb 1940",
    "36, 1945-07, Jul/Aug 1945"
  })
  void turnsAndDatesCorrespond(int turn, String date, String label) {
    assertThat(calendar.date(turn)).isEqualTo(date);
    assertThat(calendar.label(turn)).isEqualTo(label);
    assertThat(calendar.turn(Data.of(date))).isEqualTo(turn);
  }

  @Test
  void theSecondMonthBelongsToTheSameTurn() {
    assertThat(calendar.turn(Data.of("1939-10"))).isEqualTo(1);
  }
}
