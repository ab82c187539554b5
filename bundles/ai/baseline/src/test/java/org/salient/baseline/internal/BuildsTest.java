package org.salient.baseline.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.api.data.Data;
import org.salient.economy.internal.EconomyModule;
import org.salient.land.internal.LandModule;
import org.salient.model.economy.Economy;
import org.salient.naval.internal.NavalModule;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestEmpire;
import org.salient.wartest.TestWar;

class BuildsTest {
  private static List<String> built(String power, String... pool) {
    TestWar war =
        TestEmpire.war()
            .set("modules", Data.map("economy", Data.map("multiples", Data.map(power, 4))));
    for (int number = 0; number < 4 * pool.length; number++) {
      war.unit("u" + number, power + " " + pool[number % pool.length], "pool force");
    }
    TestGame game =
        war.setUp(new LandModule(), new NavalModule(), new EconomyModule())
            .install(new GreedyAi())
            .start();
    TestEmpire.skipTo(game, power, Economy.BUILD);
    while (game.decision().kind().equals(Economy.BUILD) && game.decision().seat().equals(power)) {
      game.answer(game.suggestion("greedy"));
    }
    return game.events(Economy.UNIT_BUILT).stream().map(it -> it.get("type").asText()).toList();
  }

  @Test
  void greedyBuysTheBestValueForEachService() {
    assertThat(built("germany", "infantry corps 6-4", "garrison corps 1-1", "fighter air-to-air=5"))
        .startsWith("infantry")
        .contains("fighter");
  }

  @Test
  void greedyMendsItsConvoyChainsFirst() {
    assertThat(built("commonwealth", "infantry corps 6-4", "convoy move=3")).startsWith("convoy");
  }
}
