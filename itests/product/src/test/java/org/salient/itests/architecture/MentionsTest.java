package org.salient.itests.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shows that the architecture test can fail. */
class MentionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          food-in-flames | if (foodInFlames) {}                  | true
          food-in-flames | isFoodInFlamesOn()                    | true
          food-in-flames | int FOOD_IN_FLAMES = 1;               | true
          food-in-flames | go("a//b"); isOn("food-in-flames");   | true
          two-d10        | new TwoD10Table()                     | true
          food-in-flames | int x; // as in food-in-flames        | false
          food-in-flames | /** See food-in-flames. */ int x;     | false
          food-in-flames | say("with food in flames")            | false
          oil            | isOn("oil")                           | true
          oil            | get("oil.unpaid", id)                 | true
          oil            | String OIL = "oil";                   | false
          divisions      | isOn("divisions")                     | true
          divisions      | import org.salient.divisions.Pool;    | true
          divisions      | int divisions = count("2 divisions"); | false
          """)
  void findsARuleInCode(String id, String code, boolean named) {
    assertThat(Mentions.inCode(code).namesRule(id)).isEqualTo(named);
  }
}
