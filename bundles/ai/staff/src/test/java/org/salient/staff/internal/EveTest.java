package org.salient.staff.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.air.internal.AirModule;
import org.salient.api.data.Data;
import org.salient.land.internal.LandModule;
import org.salient.model.Impulse;
import org.salient.model.air.Air;
import org.salient.model.naval.Naval;
import org.salient.naval.internal.NavalModule;
import org.salient.politics.internal.PoliticsModule;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

class EveTest {
  @Test
  void theWarIsDeclaredWhenTroopsAndCarriersAreInPlaceAndTheyStrikeAtOnce() {
    TestWar war =
        Cabinet.war()
            .unit("t", "japan amphibious 0-6 range=4", "Takao")
            .unit("u", "japan amphibious 0-6 range=4", "Takao")
            .unit("m", "japan marine corps 8-3", "Takao")
            .unit("n", "japan marine corps 8-3", "Takao")
            .unit("akagi", "japan carrier 0-6 air-group=6 range=5", "Takao")
            .unit("kaga", "japan carrier 0-6 air-group=6 range=5", "Takao");
    for (String ship : List.of("one", "two", "three", "four")) {
      war.unit(ship, "commonwealth battleship 8-5", "Singapore");
    }
    TestGame game =
        war.setUp(new LandModule(), new AirModule(), new NavalModule(), new PoliticsModule())
            .install(Cabinet.with("politics: {wars: [{target: commonwealth, landings: 1}]}"))
            .ai("japan", "staff")
            .start();

    game.skipUntil(() -> !game.events("war").isEmpty());
    int impulse = Impulse.of(game.state()).number();
    List<Data> sailed = game.events(Naval.MOVE).stream().map(it -> it.get("units")).toList();
    game.skipUntil(() -> Impulse.of(game.state()).number() != impulse);

    assertThat(impulse).isEqualTo(3);
    assertThat(sailed.stream().flatMap(it -> it.asTexts().stream())).contains("t", "akagi");
    assertThat(game.events(Naval.INVASION)).isNotEmpty();
    assertThat(game.events(Air.MISSION)).anyMatch(it -> it.text().contains("Singapore"));
  }
}
