package org.salient.cli.internal.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.salient.api.Distribution;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.model.land.CombatResult;

class ForecastTest {
  private static Strengths totals(String... typed) {
    return Strengths.parse(List.of(typed), List.of(), List.of(), 0, 0);
  }

  @Test
  void chancesAndMeansAreFractionsInLowestTerms() {
    Distribution<CombatResult> chances =
        Distribution.die(10).map(roll -> CombatResult.of(roll <= 4 ? "2/0" : "0/1R"));
    Data json = new Forecast.OnTable("assault", chances, List.of()).json();
    assertThat(json.get("outcomes").get(0).get("chance").asText()).isEqualTo("2/5");
    assertThat(json.get("clearsHex").asText()).isEqualTo("3/5");
    assertThat(json.get("attackerLosses").asText()).isEqualTo("4/5");
  }

  @Test
  void totalsMayBeOneWordOrTwo() {
    assertThat(totals("21:5"))
        .isEqualTo(totals("21", "5"))
        .isEqualTo(new Strengths(List.of(21), List.of(5), false, 0, 0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"21", "21:", "3:2:1", "-1:5", "2.5:1", "99999999999:1"})
  void otherStrengthsAreRefused(String typed) {
    assertThatThrownBy(() -> totals(typed)).isInstanceOf(BadInputException.class);
  }
}
