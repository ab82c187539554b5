package org.salient.land.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.salient.api.decision.Answer;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.land.Land;

class ReorganisationTest {
  private static final String UNITS =
      "h germany infantry-hq army 2-3 reorganisation=2 @ 2,2;"
          + "a germany armour corps 9-6 spent @ 2,2; b germany infantry corps 6-4 spent @ 4,2;"
          + "c germany infantry corps 5-4 spent @ 3,2; far germany infantry corps 5-4 spent @ 5,2;"
          + "g germany infantry-hq army 2-3 reorganisation=3 spent @ 2,1";

  @Test
  void anHqSpendsItselfToReadyUnitsInRange() {
    Position war = Position.of(UNITS).skipTo(Land.REORGANISE);

    assertThat(war.options()).containsExactly("a", "b", "c");
    assertThat(war.refusal("far", "h")).contains("does not reach");
    assertThat(war.refusal("g", "h")).contains("is an HQ itself");
    assertThat(war.refusal("a", "g")).contains("Choose a ready, supplied HQ");
    assertThat(war.refusal("a b c", "h")).isEqualTo("That takes 3 points, and h has 2.");
    Answer advice = Reorganisation.advise(war.state(), war.game().decision()).orElseThrow();
    war.answer(advice);

    assertThat(war.units("a b c h")).map(Unit::isSpent).containsExactly(false, false, true, true);
  }

  @Test
  void aUnitCostsDoubleOutsideItsOwnAction() {
    Position war = Position.of(UNITS).answer(Answer.one(Impulse.COMBINED)).skipTo(Land.REORGANISE);

    assertThat(war.refusal("a b", "h")).isEqualTo("That takes 4 points, and h has 2.");
  }
}
