package org.salient.wartest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.salient.api.WhatIf;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Location;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.testkit.TestGame;

class BoardTest {
  private final TestGame game =
      TestWar.on(
              TestWar.plain()
                  .country("Romania", "4-5,5")
                  .country("Hungary", "3,5")
                  .country("Italy", "0,5")
                  .country("Sweden", "0,0")
                  .region("Borderland", "6,0-1")
                  .seaArea("Baltic Sea", "2-4,0")
                  .build())
          .powers("germany", "italy", "ussr")
          .aligned("germany", "romania")
          .aligned("germany", "hungary")
          .unit("b", "germany armour corps 9-6", "1,1")
          .unit("a", "germany infantry corps 5-4", "1,1")
          .unit("r", "romania infantry corps 3-3", "5,5")
          .unit("r2", "romania infantry corps 3-3", "5,5")
          .unit("h", "hungary infantry corps 3-3", "3,5")
          .unit("i", "italy infantry corps 3-3", "0,5")
          .unit("s", "ussr infantry division 1-3 pool=divisions", "Moscow")
          .start();
  private final WhatIf state = game.state();
  private final Board board = Board.of(state);
  private final Power germany = board.powers().get("germany");
  private final Power ussr = board.powers().get("ussr");

  private int hex(String name) {
    return board.map().locate(name);
  }

  @ParameterizedTest
  @CsvSource({
    "a, b, true",
    "a, r, true",
    "r, r2, true",
    "r, h, false",
    "a, i, true",
    "r, i, false",
    "a, s, false"
  })
  void cooperation(String one, String other, boolean expected) {
    assertThat(board.powers().cooperate(board.unit(one), board.unit(other))).isEqualTo(expected);
    assertThat(board.powers().cooperate(board.unit(other), board.unit(one))).isEqualTo(expected);
  }

  @Test
  void aNeutralIsNobodysFriend() {
    Power italy = board.powers().get("italy");
    assertThat(board.isFriendlyHex(hex("0,5"), germany)).isTrue();
    Powers.setWar(state, italy, ussr, false);
    assertThat(board.isFriendlyHex(hex("0,5"), germany)).isFalse();
    assertThat(board.powers().cooperate(germany, italy)).isFalse();
    assertThat(board.controller(hex("0,0"))).isEmpty();
  }

  @Test
  void aHexOutranksItsRegionWhichOutranksItsCountry() {
    Control.setRegion(state, board.map().regions().named("Borderland"), germany);
    Control.take(state, hex("6,1"), ussr);
    assertThat(board.controller(hex("6,0"))).contains(germany);
    assertThat(board.controller(hex("6,1"))).contains(ussr);
    assertThat(board.owner(hex("6,1"))).contains(germany);
    assertThat(board.controller(hex("6,2"))).contains(ussr);
  }

  @Test
  void aFriendsLandGoesBackToThatFriendAndLeavesNoTrace() {
    long before = state.hash();
    Control.take(state, hex("0,5"), ussr);
    assertThat(board.isEnemyHex(hex("0,5"), germany)).isTrue();
    Control.take(state, hex("0,5"), germany);
    assertThat(board.controller(hex("0,5"))).contains(board.powers().get("italy"));
    assertThat(state.hash()).isEqualTo(before);
  }

  @Test
  void aDestroyedUnitTakesItsCargoAndEachReturnsToItsOwnPool() {
    Units.move(state, board.unit("s"), Location.aboard(board.unit("b")));
    Units.spend(state, board.unit("b"));
    Units.destroy(state, board.unit("b"));
    assertThat(board.inPool(germany, Location.FORCE_POOL)).containsExactly(board.unit("b"));
    assertThat(board.unit("s").location().pool()).contains("divisions");
    assertThat(board.unit("b").isSpent()).isFalse();
  }

  @Test
  void aRollbackRevivesTheSameHandle() {
    Unit unit = board.unit("a");
    int mark = state.mark();
    Units.remove(state, unit);
    assertThat(board.find("a")).isEmpty();
    state.rollback(mark);
    assertThat(board.unit("a")).isSameAs(unit);
    assertThat(Units.ids(board.unitsAt(hex("1,1")))).containsExactly("a", "b");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void everyUnitIsInOnePlaceThroughRandomChangesAndRollbacks(long seed) {
    Random random = new Random(seed);
    for (int round = 0; round < 40; round++) {
      String before = picture();
      int mark = state.mark();
      for (int i = 0; i < 10; i++) {
        change(random);
        assertThat(indexed()).containsExactlyInAnyOrderElementsOf(board.onMap());
      }
      if (random.nextBoolean()) {
        state.rollback(mark);
        assertThat(picture()).isEqualTo(before);
      }
    }
  }

  private void change(Random random) {
    Unit unit = board.units().get(random.nextInt(board.units().size()));
    int hex = random.nextInt(board.map().size());
    switch (random.nextInt(9)) {
      case 0 -> Units.destroy(state, unit);
      case 1 -> Units.spend(state, unit);
      case 2 -> Units.create(state, Units.freeId(state, "n"), unit.facts(), Location.at(hex));
      case 3 -> Units.move(state, unit, Location.atSea(board.map().seaAreas().get(0), 2));
      case 4 -> Units.set(state, unit, "power", "ussr");
      case 5 -> Control.take(state, hex, unit.power());
      case 6 -> board.find("n-1").ifPresent(made -> Units.remove(state, made));
      case 7 -> Units.schedule(state, unit, 2);
      default -> Units.move(state, unit, hex);
    }
  }

  private List<Unit> indexed() {
    List<Unit> units = new ArrayList<>(board.unitsAt(board.map().seaAreas().get(0)));
    IntStream.range(0, board.map().size()).forEach(hex -> units.addAll(board.unitsAt(hex)));
    return units;
  }

  private String picture() {
    return board.units().stream().map(it -> it + " " + it.location() + it.isSpent()).toList()
        + " "
        + board.onMap(ussr)
        + indexed()
        + IntStream.range(0, board.map().size()).mapToObj(board::controllerIndex).toList();
  }
}
