package org.salient.land.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.land.Zoc;
import org.salient.model.map.MapBuilder;

class ZocTest {
  @ParameterizedTest(name = "{0} over a {1} hexside in {2}")
  @CsvSource({
    "corps, rail, fine, true",
    "army, river, fine, true",
    "corps, strait, fine, true",
    "division, rail, fine, false",
    "corps, sea, fine, false",
    "corps, lake, fine, false",
    "corps, lake, snow, true",
    "corps, alpine, fine, false",
    "corps, fort, fine, false"
  })
  void reachesTheNextHex(String size, String side, String weather, boolean expected) {
    MapBuilder map = Position.front().side(side, "5,1", "6,1");
    Position war =
        Position.of(
            Position.war(map, "s ussr infantry " + size + " 3-3 @ 6,1").set("weather", weather));
    Power germany = Powers.of(war.state()).get("germany");

    assertThat(Zoc.of(war.state()).isEnemyZoc(war.hex("5,1"), germany)).isEqualTo(expected);
    assertThat(Zoc.of(war.state()).isEnemyZoc(war.hex("4,1"), germany)).isFalse();
  }

  @Test
  void leavesAFortButDoesNotEnterLandAtPeace() {
    MapBuilder map = Position.front().side("fort", "6,1", "5,1").country("Sweden", "5,0");
    Position war = Position.of(map, "s ussr infantry corps 3-3 @ 6,1");
    Power germany = Powers.of(war.state()).get("germany");
    Zoc zoc = Zoc.of(war.state());

    assertThat(zoc.exertedBy(war.hex("5,1"), germany)).containsExactly(war.unit("s"));
    assertThat(zoc.isEnemyZoc(war.hex("5,0"), germany)).isFalse();
  }
}
