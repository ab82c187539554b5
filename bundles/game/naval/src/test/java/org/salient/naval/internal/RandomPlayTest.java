package org.salient.naval.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.salient.api.State;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Location;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.naval.Naval;
import org.salient.model.naval.Ships;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestSea;
import org.salient.wartest.TestWar;

/** Whole wars of seeded random orders on the test ocean, with the invariants checked as they go. */
class RandomPlayTest {
  private static final List<String> SHIPS =
      List.of(
          "battleship 7-4 bombard=4 anti-air=3 count=2",
          "cruiser 3-6 bombard=2 anti-air=1 count=4",
          "carrier 0-6 air-group=4 anti-air=2 count=2",
          "submarine 3-5 count=3",
          "transport 0-4 count=2",
          "amphibious 0-4",
          "convoy 0-3 count=7",
          "marine corps 6-3 count=2",
          "infantry division 2-3");

  private static TestGame start(long seed) {
    TestWar war = TestSea.war().set("weather", null).set("turns", 4);
    for (int kind = 0; kind < SHIPS.size(); kind++) {
      war.unit("j" + kind, "japan " + SHIPS.get(kind), "Tokyo");
      war.unit("u" + kind, "usa " + SHIPS.get(kind), "Frisco");
    }
    return war.setUp(new LandModule(), new NavalModule()).seed(seed).start();
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void theInvariantsHold(long seed) {
    Random random = new Random(seed);
    TestGame game = start(seed);
    while (game.verdict().isNull()) {
      State state = game.state();
      Decision decision = game.decision();
      Board.of(state).onMap().forEach(unit -> isWhereItMayBe(state, unit));
      Answer answer = answer(state, decision, random);
      if (game.refusal(answer).isPresent()) {
        assertThat(decision.kind())
            .as("An offered answer is legal: %s", answer)
            .startsWith("land-");
        answer = decision.defaultAnswer(state);
      }
      decision.preview(state, answer);
      game.answer(answer);
    }
    assertThat(game.events(Naval.COMBAT)).isNotEmpty();
    assertThat(game.state().table("naval.battle")).isEmpty();
    game.verify();
  }

  /** Sails whole groups, which the form's own random answer never does. */
  private static Answer answer(State state, Decision decision, Random random) {
    if (!decision.kind().equals(Naval.MOVE)) {
      return decision.form().randomAnswer(state, random);
    }
    Board board = Board.of(state);
    List<Unit> units = decision.form().options().stream().map(it -> board.unit(it.id())).toList();
    Location start = units.get(random.nextInt(units.size())).location();
    List<String> force =
        Units.ids(
            units.stream()
                .filter(it -> it.location().equals(start) && random.nextInt(3) == 0)
                .toList());
    List<Option> targets = ((Form.Assign) decision.form()).targets(state, force);
    return targets.isEmpty()
        ? decision.form().randomAnswer(state, random)
        : Answer.assign(force, targets.get(random.nextInt(targets.size())).id());
  }

  private static void isWhereItMayBe(State state, Unit unit) {
    Sea sea = Sea.of(state);
    if (Ships.isShip(unit) && unit.hex() >= 0) {
      assertThat(sea.mayDock(unit, unit.hex()) && sea.hasBerths(unit.hex(), List.of()))
          .as(unit.id())
          .isTrue();
      assertThat(sea.board.cargo(unit)).isEmpty();
    } else if (Ships.isShip(unit)) {
      assertThat(unit.location().box()).isBetween(0, unit.has(Ships.CONVOY) ? 0 : Ships.TOP_BOX);
      assertThat(sea.board.cargo(unit).stream().mapToInt(it -> it.isDivision() ? 1 : 2).sum())
          .isLessThanOrEqualTo(unit.rating(Ships.CAPACITY));
    } else if (unit.hex() < 0) {
      assertThat(sea.shipOf(unit).filter(Unit::isOnMap)).as(unit.id()).isPresent();
    }
  }
}
