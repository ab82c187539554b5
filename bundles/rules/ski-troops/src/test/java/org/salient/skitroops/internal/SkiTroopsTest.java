package org.salient.skitroops.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Impulse;
import org.salient.model.Location;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.economy.Economy;
import org.salient.model.land.Attack;
import org.salient.model.land.Land;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Movement;
import org.salient.model.land.Odds;
import org.salient.model.map.WorldMap;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

class SkiTroopsTest {
  private static final String ID = SkiTroops.ID;

  private static TestWar war(String weather) {
    return TestWar.on(
            TestWar.plain()
                .terrain("mountain", "4,2")
                .city("Posen", "3,2")
                .weatherZone("north-temperate", "0-11,0-5")
                .build())
        .set("weather", weather)
        .unit("ski", "germany ski division 2-4", "5,2")
        .unit("enemy", "ussr infantry army 4-3", "6,2");
  }

  private static Unit unit(TestGame game, String id) {
    return Board.of(game.state()).unit(id);
  }

  private static Odds odds(TestGame game, String attacker, String defender) {
    return LandCombat.of(game.state())
        .odds(Attack.on(unit(game, defender).hex(), List.of(unit(game, attacker))));
  }

  @ParameterizedTest
  @CsvSource({"fine, 2, 2", "rain, 2, 4", "snow, 4, 1", "blizzard, 4, 1"})
  void snowDoublesItsStrengthAndSmoothsItsWay(String weather, int strength, int cost) {
    TestGame game = war(weather).rule(ID).start();
    Unit ski = unit(game, "ski");
    WorldMap map = Board.of(game.state()).map();

    assertThat(odds(game, "ski", "enemy").attack()).isEqualTo(strength);
    assertThat(odds(game, "enemy", "ski").defence()).isEqualTo(strength);
    assertThat(odds(game, "enemy", "ski").attack()).isEqualTo(4);
    assertThat(
            Movement.of(game.state())
                .cost(ski, ski.hex(), map.grid().direction(ski.hex(), map.locate("4,2"))))
        .isEqualTo(cost);
  }

  @ParameterizedTest
  @CsvSource({"fine, ski, false", "snow, ski, true", "snow, ski;foot, false"})
  void inSnowItSlipsPastTheEnemyIfItGoesAlone(String weather, String group, boolean passes) {
    TestGame game =
        war(weather)
            .unit("foot", "germany infantry corps 5-4", "5,2")
            .unit("north", "ussr infantry army 4-3", "6,0")
            .unit("south", "ussr infantry army 4-3", "6,4")
            .rule(ID)
            .start()
            .skipTo(Decisions.ACTION)
            .pick(Impulse.LAND)
            .skipTo(Land.MOVE);

    assertThat(game.refusal(Answer.assign(List.of(group.split(";", -1)), "8,2")).isEmpty())
        .isEqualTo(passes);
  }

  @Test
  void whileTheRuleIsOffNoneCanBeBuilt() {
    TestGame game = war("snow").set("force-pools", true).rule(ID).start();
    assertThat(unit(game, "ski-sov-ural").location()).isEqualTo(Location.FORCE_POOL);

    game.switchOff(ID).skipUntil(() -> !game.isOn(ID)).reload();
    assertThat(odds(game, "ski", "enemy").attack()).isEqualTo(2);
    game.edit(play -> Units.destroy(play, Board.of(play).unit("ski")));
    assertThat(unit(game, "ski-sov-ural").location()).isEqualTo(Location.pool(ID));
    assertThat(unit(game, "ski").location()).isEqualTo(Location.pool(ID));

    game.switchOn(ID).skipUntil(() -> game.isOn(ID));
    assertThat(unit(game, "ski").location()).isEqualTo(Location.FORCE_POOL);
  }

  @ParameterizedTest
  @CsvSource({"1941-03, false", "1941-07, true"})
  void aisBuildThemForTheWinter(String date, boolean wanted) {
    TestGame game =
        war("fine")
            .set("start", date)
            .unit("a", "germany infantry corps 5-4", "5,2")
            .unit("b", "germany infantry corps 5-4", "5,2")
            .rule(ID)
            .start();

    assertThat(
            game.state()
                .query(Economy.ADVISED, unit(game, "ski").power(), List.of())
                .contains(SkiTroops.SKI))
        .isEqualTo(wanted);
  }
}
