package org.salient.land.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Queries;
import org.salient.model.Units;
import org.salient.model.land.Land;
import org.salient.model.land.Stacking;
import org.salient.model.map.MapBuilder;

class StackingTest {
  @ParameterizedTest
  @CsvSource({
    "corps corps, true",
    "corps army division, true",
    "division division division, true",
    "corps corps corps, false",
    "corps corps division division, false",
    "division division division division, false"
  })
  void twoUnitsAndADivision(String sizes, boolean fit) {
    List<String> stack = Position.words(sizes);
    String units =
        IntStream.range(0, stack.size())
            .mapToObj(n -> "u%d germany infantry %s 2-4 @ %d,0".formatted(n, stack.get(n), n))
            .collect(Collectors.joining(";"));
    Position war = Position.of(units);

    assertThat(Stacking.of(war.state()).hasRoom(war.hex("1,0"), Board.of(war.state()).onMap()))
        .isEqualTo(fit);
  }

  @Test
  void unitsThatDoNotCooperateNeitherStackNorAttackTogether() {
    MapBuilder map = Position.front().country("Romania", "5,5").country("Hungary", "5,4");
    String units =
        "r romania infantry corps 3-3 @ 5,5; h hungary infantry corps 3-3 @ 5,4;"
            + "s ussr infantry corps 3-3 @ 6,5";
    Position war =
        Position.of(
            Position.war(map, units).aligned("germany", "romania").aligned("germany", "hungary"));

    assertThat(war.skipTo(Land.MOVE).refusal("r", "5,4")).contains("do not cooperate");
    assertThat(war.skipTo(Land.ATTACK).refusal("r h", "6,5")).contains("cannot attack together");
  }

  @Test
  void reinforcementsAskForRoom() {
    Position war =
        Position.of(
            "a germany infantry corps 5-4 @ Berlin; b germany infantry corps 5-4 @ Berlin;"
                + "c germany infantry corps 5-4 @ Posen");
    Queries.Placement third = new Queries.Placement(war.unit("c"), war.hex("Berlin"));

    assertThat(war.state().query(Queries.ROOM, third, true)).isFalse();
  }

  @Test
  void overstackingInterruptsPlayUntilAUnitLeaves() {
    Position war =
        Position.of(
            "a germany infantry corps 5-4 @ 2,2; b germany infantry corps 4-4 @ 2,2;"
                + "c germany infantry corps 6-4 @ 1,1");
    war.game()
        .edit(
            play -> {
              int hex = Board.of(play).map().locate("2,2");
              Units.move(play, Board.of(play).unit("c"), hex);
              Stacking.of(play).enforce(play, hex);
            });

    assertThat(war.game().decision().kind()).isEqualTo(Land.OVERSTACKING);
    assertThat(war.options()).containsExactly("b", "a", "c");
    war.game().reload();
    war.answer(Answer.one("a")).answer(Answer.one("2,1"));

    assertThat(war.where("a")).isEqualTo("2,1");
    assertThat(war.unit("a").isSpent()).isTrue();
    assertThat(war.game().decision().kind()).isEqualTo(Decisions.ACTION);
  }
}
