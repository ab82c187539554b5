package org.salient.land.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Impulse;
import org.salient.model.land.Land;
import org.salient.model.land.Movement;
import org.salient.model.land.Reach;
import org.salient.model.map.MapBuilder;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

class MovementTest {
  @ParameterizedTest(name = "{0} into {1} over {2} in {3}")
  @CsvSource({
    "infantry, clear, rail, fine, 1",
    "infantry, forest, rail, fine, 1",
    "armour, forest, rail, fine, 2",
    "motorised, desert, rail, fine, 2",
    "infantry, mountain, rail, fine, 2",
    "mountain, mountain, rail, fine, 1",
    "mechanised, mountain, rail, fine, 3",
    "armour, jungle, rail, fine, 4",
    "armour, swamp, rail, fine, 4",
    "armour, swamp, rail, snow, 2",
    "infantry, clear, river, rain, 2",
    "infantry, clear, rail, snow, 1",
    "armour, forest, rail, blizzard, 4",
    "infantry, clear, strait, fine, 2",
    "infantry, clear, alpine, fine, -1",
    "mountain, mountain, alpine, fine, 2",
    "infantry, clear, sea, fine, -1",
    "marine, clear, sea, fine, 2",
    "infantry, clear, lake, snow, 1",
    "infantry, qattara, rail, fine, -1"
  })
  void costOfAStep(String type, String terrain, String side, String weather, int cost) {
    MapBuilder map = Position.front().terrain(terrain, "2,0").side(side, "2,1", "2,0");
    Position war =
        Position.of(
            Position.war(map, "a germany " + type + " corps 5-4 @ 2,1").set("weather", weather));

    assertThat(Movement.of(war.state()).cost(war.unit("a"), war.hex("2,1"), 0)).isEqualTo(cost);
  }

  @Test
  void aMoveTakesTheHexesItPassesAndIsLogged() {
    Position war =
        Position.of("a germany infantry corps 5-4 @ 5,2; b germany infantry corps 5-4 @ 0,0");

    war.skipTo(Land.MOVE).answer(Answer.assign(List.of("a"), "Minsk").via(List.of("6,3", "7,2")));

    assertThat(Stream.of("6,3", "7,2", "Minsk", "6,2").map(war::controller))
        .containsExactly("germany", "germany", "germany", "ussr");
    assertThat(war.unit("a").isSpent()).isFalse();
    assertThat(war.log(Land.MOVE)).containsExactly("a (5-4) moves from 5,2 near Posen to Minsk.");
    assertThat(war.options()).containsExactly("b");
    assertThat(war.refusal("a", "9,2")).isEqualTo("a (5-4) has already moved in this impulse.");
    war.game().undo("germany");
    assertThat(war.controller("Minsk")).isEqualTo("ussr");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a   | 3,0    | That is where the move starts.
          a   | 11,0   | is too far: it takes 8 movement points, and the move has 4.
          a   | 0,5    | Land units cannot enter 0,5 near Berlin: it is sea.
          a   | 1,0    | neither a friend nor an enemy of Germany
          a   | 2,1    | There is no room at 2,1
          a   | 99,1   | off the map
          a   | Pozen  | Did you mean 'posen'?
          a b | 3,1    | start in one hex
          d   | 6,4    | s (3-3) holds 6,4 near Posen. Move next to the hex
          d   | 7,4    | The move must stop at
          e   | 1,4    | e (5-4) is spent
          s   | 7,4    | s (3-3) is not under German command.
          x   | 3,1    | There is no unit 'x'.
          """)
  void refusalsSayWhy(String units, String target, String reason) {
    Position war =
        Position.of(
            Position.front().terrain("sea", "0,5").country("Sweden", "1,0"),
            "a germany infantry corps 5-4 @ 3,0; b germany infantry corps 5-4 @ 2,1;"
                + "c germany infantry corps 5-4 @ 2,1; d germany infantry corps 5-4 @ 4,4;"
                + "e germany infantry corps 5-4 spent @ 1,3; s ussr infantry corps 3-3 @ 6,4");

    assertThat(war.skipTo(Land.MOVE).refusal(units, target)).contains(reason);
  }

  @Test
  void aUnitMayStepFromZoneToZoneButNoFurther() {
    Position war =
        Position.of("a germany infantry corps 5-2 @ 5,2; s ussr infantry corps 3-3 @ 6,2");
    Reach reach = Movement.of(war.state()).reach(war.units("a"));

    assertThat(reach.contains(war.hex("6,3"))).isTrue();
    assertThat(reach.contains(war.hex("7,2"))).isFalse();
    assertThat(reach.cost(war.hex("3,2"))).isEqualTo(2);
  }

  @ParameterizedTest(name = "from {0} to {1}")
  @CsvSource({"'1,1', '2,1', false", "'0,1', '2,1', true", "'5,5', '4,5', true"})
  void spentWhenShortOfPointsOrSupply(String from, String to, boolean spent) {
    Position war =
        Position.of(
            TestWar.plain().terrain("mountain", "2,1"), "a germany infantry corps 5-2 @ " + from);
    assertThat(Movement.of(war.state()).reach(war.units("a")).spends(war.hex(to))).isEqualTo(spent);

    assertThat(war.skipTo(Land.MOVE).order("a", to).unit("a").isSpent()).isEqualTo(spent);
  }

  @Test
  void targetsShowPathCostAndTheEndOfSupply() {
    Position war = Position.of("a germany armour corps 9-6 @ 5,2").skipTo(Land.MOVE);
    Form.Assign form = (Form.Assign) war.game().decision().form();

    Map<String, Data> targets =
        form.targets(war.state(), List.of("a")).stream()
            .collect(Collectors.toMap(Option::id, Option::details));

    assertThat(targets.get("7,2"))
        .isEqualTo(Data.map("hex", "7,2", "path", List.of("5,2", "6,2", "7,2"), "cost", 2));
    assertThat(targets.get("8,2"))
        .extracting(it -> it.get("warning").asText())
        .isEqualTo("Out of supply there");
  }

  @Test
  void aCombinedActionLimitsMoves() {
    String units =
        IntStream.range(0, 4)
            .mapToObj(n -> "a%d germany infantry corps 5-4 @ 1,%d".formatted(n, n))
            .flatMap(unit -> Stream.of(unit, unit.replaceFirst("a", "b")))
            .collect(Collectors.joining(";"));
    Position war = Position.of(units).answer(Answer.one(Impulse.COMBINED)).skipTo(Land.MOVE);

    war.order("a0 b0", "2,0").order("a1 b1", "2,1").order("a2", "2,2");

    assertThat(war.game().decision().prompt()).contains("(1 move left)");
    assertThat(war.refusal("a3 b3", "2,3")).contains("this action has 1 left");
    assertThat(war.order("a3", "2,3").game().decision().kind()).isNotEqualTo(Land.MOVE);
  }

  @Test
  void alliesMoveAtTheSameTime() {
    MapBuilder map = Position.front().country("Italy", "0,5");
    String units = "a germany infantry corps 5-4 @ 2,0; i italy infantry corps 3-3 @ 0,5";
    Position war = Position.of(Position.war(map, units).powers("germany", "italy", "ussr"));

    assertThat(war.skipTo(Land.MOVE).game().decisions())
        .map(Decision::seat)
        .containsExactlyInAnyOrder("germany", "italy");
    war.game().answer("italy", Answer.assign(List.of("i"), "1,4"));
    assertThat(war.game().decisions()).map(Decision::seat).containsExactly("germany");
  }

  @ParameterizedTest(name = "{0} against {1} in {2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          armour corps 7-6     | infantry division 1-3 | clear  | fine | ''
          mechanised corps 7-6 | infantry corps 1-3    | desert | fine | ''
          armour corps 6-6     | infantry division 1-3 | clear  | fine | needs 7:1, and this is 6 against 1
          armour corps 7-6     | infantry division 1-3 | clear  | rain | this is 7 against 1, -1 column
          armour corps 9-6     | infantry division 1-3 | forest | fine | only in clear or desert
          mechanised corps 9-6 | armour division 1-5   | clear  | fine | as heavy as the defenders
          infantry corps 9-4   | infantry division 1-3 | clear  | fine | attack it in the land combat step
          """)
  void overrunNeeds(String mover, String victim, String terrain, String weather, String refusal) {
    String units = "a germany %s @ 5,2; s ussr %s @ 6,2".formatted(mover, victim);
    Position war =
        Position.of(
            Position.war(Position.front().terrain(terrain, "6,2"), units).set("weather", weather));

    String reason = war.skipTo(Land.MOVE).refusal("a", "6,2");

    assertThat(reason).contains(refusal);
    assertThat(reason.isEmpty()).isEqualTo(refusal.isEmpty());
  }

  @Test
  void afterAnOverrunTheRestOfTheMoveRemains() {
    Position war = Position.of("a germany armour corps 9-6 @ 4,2; s ussr infantry corps 1-3 @ 6,2");

    war.skipTo(Land.MOVE).order("a", "6,2");

    assertThat(war.where("s")).isEqualTo("force");
    assertThat(war.log(Land.OVERRUN)).containsExactly("a (9-6) overruns s (1-3).");
    assertThat(war.refusal("a", "10,2")).contains("the move has 3");
    assertThat(war.order("a", "9,2").unit("a").isSpent()).isFalse();
  }

  @Test
  void railMovesRunBetweenStationsAndSpend() {
    Position war =
        Position.of(
            "a germany infantry corps 5-4 @ Berlin; b germany infantry corps 5-4 @ 1,2;"
                + "h germany infantry-hq army 4-3 @ 5,2");

    assertThat(war.skipTo(Land.RAIL_MOVE).options()).containsExactly("a", "h");
    assertThat(war.refusal("b", "Posen")).contains("is not at a station");
    assertThat(war.refusal("a", "4,2")).contains("is not a station");
    assertThat(war.refusal("a", "Minsk")).contains("cut at 6,2 near Minsk by enemy-held ground");
    assertThat(war.refusal("h", "4,2")).isEmpty();
    war.order("a", "5,2");

    assertThat(war.where("a")).isEqualTo("5,2");
    assertThat(war.unit("a").isSpent()).isTrue();
    assertThat(war.game().decision().prompt()).contains("2 moves left");
  }

  @Test
  void nobodyIsAskedForARailMoveThatLeadsNowhere() {
    String alone = "a germany infantry corps 5-4 @ Berlin";
    Position twoStations = Position.of(alone);
    Position oneStation = Position.of(TestWar.plain(), alone);

    assertThat(firstMove(twoStations)).isEqualTo(Land.RAIL_MOVE);
    assertThat(firstMove(oneStation)).isEqualTo(Land.MOVE);
  }

  private static String firstMove(Position war) {
    TestGame game = war.game();
    game.skipUntil(() -> List.of(Land.RAIL_MOVE, Land.MOVE).contains(game.decision().kind()));
    return game.decision().kind();
  }

  @Test
  void aRuleCanChangeCosts() {
    Position war =
        Position.of(
            Position.war(Position.front(), "a germany infantry corps 5-4 @ 0,0"),
            registrar ->
                registrar.contribute(Movement.COST, (state, step, cost) -> cost.set(2, "Mud")));

    assertThat(Movement.of(war.state()).potential(war.unit("a")).cost(war.hex("2,0"))).isEqualTo(4);
  }
}
