package org.salient.staff.internal.front;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.map.WorldMap;
import org.salient.testkit.TestGame;

class ForcesTest {
  @Test
  void searchingByColumnFindsWhatALookAtEveryUnitWould() {
    Board board =
        Board.of(
            TestGame.setUp()
                .install("scenarios", "world", "forces", "land")
                .scenario("barbarossa")
                .startPaused()
                .state());
    WorldMap map = board.map();
    List<Unit> units = board.onMap().stream().filter(unit -> unit.hex() >= 0).toList();
    Forces forces = new Forces(map, units);

    assertThat(units).isNotEmpty();
    for (int hex = 0; hex < map.size(); hex += 37) {
      int nearest = Threats.FAR;
      double local = 0;
      double theatre = 0;
      for (Unit unit : units) {
        int gap = map.distance(hex, unit.hex());
        nearest = Math.min(nearest, gap);
        local += unit.strength() * Math.max(0, 1 - gap / 6.0);
        theatre += gap < Overland.HORIZON ? unit.strength() * Math.max(0.2, 1 - gap / 6.0) : 0;
      }
      assertThat(forces.nearest(hex)).isEqualTo(nearest);
      assertThat(forces.around(hex, 0)).isCloseTo(local, within(1e-6));
      assertThat(forces.around(hex, 0.2)).isCloseTo(theatre, within(1e-6));
    }
  }
}
