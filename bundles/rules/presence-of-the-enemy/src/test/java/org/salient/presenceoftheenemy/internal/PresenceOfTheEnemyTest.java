package org.salient.presenceoftheenemy.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.State;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.naval.Course;
import org.salient.model.naval.Navigation;
import org.salient.naval.internal.NavalModule;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestSea;

class PresenceOfTheEnemyTest {
  @ParameterizedTest
  @CsvSource({
    "false, cruiser, usa cruiser, japan submarine, 3",
    "true, cruiser, usa cruiser, japan submarine, 2",
    "true, cruiser, usa cruiser, japan cruiser, 3",
    "true, cruiser, usa convoy, japan submarine, 3",
    "true, submarine, usa cruiser, japan submarine, 3"
  })
  void anAreaThatTheEnemyHoldsCostsOneMore(
      boolean on, String mover, String enemy, String friend, int bestBox) {
    TestSetup setUp =
        TestSea.war()
            .unit("mover", "japan " + mover + " 3-5", "Tokyo")
            .unit("enemy", enemy + " 3-5 box=0", "West")
            .unit("friend", friend + " 3-5 box=0", "West")
            .setUp(new LandModule(), new NavalModule(), new PresenceOfTheEnemy());
    State state = (on ? setUp.rule("presence-of-the-enemy") : setUp).start().state();
    assertThat(Navigation.of(state).courses(List.of(Board.of(state).unit("mover"))))
        .extracting(Course::id)
        .contains("middle:" + bestBox)
        .doesNotContain("middle:" + (bestBox + 1));
  }
}
