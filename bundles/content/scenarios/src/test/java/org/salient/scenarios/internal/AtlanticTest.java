package org.salient.scenarios.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.Convoys;

class AtlanticTest {
  private final State state = Shipped.opening("atlantic");
  private final WorldMap map = Board.of(state).map();

  @ParameterizedTest
  @ValueSource(strings = {"Halifax", "Trinidad", "Cape Town", "Cochin", "Perth"})
  void anUnbrokenChainOfConvoysLeadsToBritain(String port) {
    Set<SeaArea> reached = new HashSet<>();
    Deque<SeaArea> open = new ArrayDeque<>();
    map.seaAreas().stream().filter(area -> serves(area, port)).forEach(open::add);
    while (!open.isEmpty()) {
      SeaArea area = open.pop();
      if (!Convoys.of(state).in(area).isEmpty() && reached.add(area)) {
        open.addAll(area.neighbours());
      }
    }
    assertThat(reached).anyMatch(area -> serves(area, "Glasgow"));
  }

  private boolean serves(SeaArea area, String port) {
    return area.ports().stream().anyMatch(place -> place.hex() == map.locate(port));
  }
}
