package org.salient.land.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.salient.api.State;
import org.salient.api.Tally;
import org.salient.api.WhatIf;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.land.Land;
import org.salient.model.land.Movement;
import org.salient.model.land.Reach;
import org.salient.model.land.Stacking;
import org.salient.model.land.Supply;
import org.salient.model.map.MapBuilder;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

/** Whole wars of seeded random orders on a rough map, with the invariants checked as they go. */
class RandomPlayTest {
  private static final List<String> TERRAIN =
      List.of("forest", "mountain", "swamp", "desert", "lake");
  private static final List<String> SIDES = List.of("river", "river", "fort", "lake", "alpine");
  private static final List<String> TYPES =
      List.of(
          "infantry corps 5-4",
          "armour corps 14-6",
          "infantry division 1-4",
          "mountain corps 3-3",
          "mechanised corps 7-5",
          "infantry-hq army 2-3 reorganisation=3");

  private static TestWar war(Random random) {
    MapBuilder map =
        WorldMap.builder(20, 8)
            .country("Germany", "0-9,0-7")
            .country("USSR", "10-19,0-7")
            .place("Berlin", "0,3", place -> place.capital().objective())
            .place("Moscow", "19,3", place -> place.capital().objective())
            .city("Posen", "6,5")
            .city("Minsk", "13,1")
            .rail("0,3 19,3")
            .rail("6,3 6,5")
            .rail("13,1 13,3");
    for (int feature = 0; feature < 30; feature++) {
      int column = 1 + random.nextInt(18);
      map.terrain(pick(TERRAIN, random), column + "," + pick(List.of(0, 6), random));
      map.side(pick(SIDES, random), 20 * (1 + random.nextInt(6)) + column, random.nextInt(6));
    }
    map.seaArea("Black Sea", "0-19,7");
    for (int column = 1; column < 20; column += 4) {
      map.terrain("clear", column + ",6")
          .place("Port " + column, column + ",6", it -> it.port("minor"));
    }
    TestWar war =
        TestWar.on(map.build()).set("weather", null).set("start", "1941-09").set("turns", 3);
    for (int unit = 0; unit < 18; unit++) {
      String type = TYPES.get(unit % TYPES.size());
      war.unit("g" + unit, "germany " + type, (9 - unit / 10) + "," + (1 + unit % 5));
      war.unit("s" + unit, "ussr " + type, (10 + unit / 10) + "," + (1 + unit % 5));
    }
    return war;
  }

  private static <T> T pick(List<T> items, Random random) {
    return items.get(random.nextInt(items.size()));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void theInvariantsHold(long seed) {
    Random random = new Random(seed);
    TestGame game =
        war(random)
            .setUp(new LandModule())
            .rule("tides", it -> it.contribute(Supply.OVERSEAS, RandomPlayTest::openInSomeImpulses))
            .seed(seed)
            .start();
    while (game.verdict().isNull()) {
      Decision decision = game.decision();
      if (!List.of(Land.OVERSTACKING, Land.RETREAT).contains(decision.kind())) {
        stackingHolds(game.state());
      }
      everyUnitIsInOnePlace(game.state());
      supplyEqualsAFreshCalculation(game.state());
      if (random.nextInt(10) == 0) {
        trialMovesRollBack(game.state(), random);
      }
      game.answer(answer(game, decision, random));
    }
    assertThat(game.events(Land.MOVE)).hasSizeGreaterThan(30);
    assertThat(game.events(Land.COMBAT)).isNotEmpty();
    game.verify();
  }

  private static void openInSomeImpulses(
      State state, Supply.Voyage voyage, Tally<List<Integer>> ports) {
    if (Impulse.of(state).number() % 3 == 0) {
      ports.set(voyage.from().ports().stream().map(Place::hex).toList(), "Open sea");
    }
  }

  private static Answer answer(TestGame game, Decision decision, Random random) {
    Answer answer = decision.form().randomAnswer(game.state(), random);
    if (decision.form() instanceof Form.Assign) {
      // Every target that is offered must be accepted, and must have a preview that works.
      decision.preview(game.state(), answer);
      return answer;
    }
    boolean usable = !decision.kind().equals(Decisions.ACTION) && game.refusal(answer).isEmpty();
    return usable ? answer : decision.defaultAnswer(game.state());
  }

  private static void stackingHolds(State state) {
    assertThat(Board.of(state).onMap())
        .noneMatch(unit -> Stacking.of(state).isOverstacked(unit.hex()));
  }

  private static void everyUnitIsInOnePlace(State state) {
    Board board = Board.of(state);
    List<Unit> found = new ArrayList<>();
    IntStream.range(0, board.map().size()).mapToObj(board::unitsAt).forEach(found::addAll);
    board.units().stream().filter(unit -> unit.location().pool().isPresent()).forEach(found::add);
    assertThat(found.stream().sorted().toList()).hasSize(36).isEqualTo(board.units());
    assertThat(board.onMap()).allMatch(unit -> board.isFriendlyHex(unit.hex(), unit.power()));
  }

  /** Against both a search with no memory and the spread outwards from the sources. */
  private static void supplyEqualsAFreshCalculation(State state) {
    Board board = Board.of(state);
    Supply supply = Supply.of(state);
    for (Power power : board.powers().inPlay()) {
      BitSet field =
          SupplyField.of(
              new SupplyNetwork(state, power, new SupplySources(state, power, power.id())), board);
      for (Unit unit : board.onMap(power)) {
        assertThat(supply.isSupplied(unit))
            .isEqualTo(supply.trace(unit).isSupplied())
            .isEqualTo(field.get(unit.hex()));
      }
    }
  }

  private static void trialMovesRollBack(WhatIf state, Random random) {
    long hash = state.hash();
    int mark = state.mark();
    Movement movement = Movement.of(state);
    for (int trial = 0; trial < 5; trial++) {
      List<Unit> alone = List.of(pick(Board.of(state).units(), random));
      Reach reach = movement.reach(alone);
      int anywhere = random.nextInt(Board.of(state).map().size());
      assertThat(movement.objection(alone, anywhere).isEmpty()).isEqualTo(reach.contains(anywhere));
      if (reach.hexes().length > 0) {
        movement.move(state, alone, reach.hexes()[random.nextInt(reach.hexes().length)]);
        supplyEqualsAFreshCalculation(state);
      }
    }
    state.rollback(mark);
    assertThat(state.hash()).isEqualTo(hash);
    supplyEqualsAFreshCalculation(state);
  }
}
