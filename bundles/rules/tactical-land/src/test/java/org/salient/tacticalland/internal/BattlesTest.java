package org.salient.tacticalland.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.tactics.Battle;

class BattlesTest {
  private static Battle example(String name) {
    return Battle.of(Drill.document("battles/" + name));
  }

  private static List<String> picture(Drill drill) {
    return drill.run.simulation().actors().stream()
        .map(it -> Math.round(it.x() * 1e6) + " " + Math.round(it.y() * 1e6) + " " + it.health())
        .toList();
  }

  @Test
  void aRegimentRoutsAndThenRalliesOrFleesAndIsGone() {
    Set<List<String>> careers = new HashSet<>();
    String ogres = "{at: [1500, 1000], fear: 100, attacks: 0, orders: hold-ground}";
    Battle battle = Drill.battle(ogres, "{at: [1500, 1060], stead: 0, ld: 0}, {at: [100, 1900]}");
    for (int seed = 0; seed < 30; seed++) {
      Drill drill = new Drill(battle.withSeed(seed));
      careers.add(
          IntStream.range(0, 60)
              .mapToObj(i -> drill.play(1).unit("d1").state())
              .distinct()
              .toList());
    }
    assertThat(careers)
        .contains(List.of("routing", "normal"), List.of("routing", "fleeing", "gone"));
  }

  @Test
  void aReserveSleepsUntilTheEnemyIsNear() {
    Drill drill =
        new Drill("{at: [1500, 1000]}", "{at: [1500, 1600], inactive: yes, orders: charge a1}");
    assertThat(drill.play(10).unit("d1").state()).isEqualTo("inactive");
    assertThat(drill.gap()).isEqualTo(600);
    assertThat(drill.order("a1", "move-to 1500,1250").play(35).shots).contains("d1 melee");
  }

  @Test
  void woodsHideAndShelter() {
    Battle open = Drill.battle("{at: [1500, 1000], orders: fire-at-will}", "{at: [1500, 1300]}");
    Data woods = Drill.yaml("terrain: [{type: woods, at: [1500, 1300], size: [99, 99]}]");
    Battle hidden = Battle.of(open.toData().with("field", woods));
    assertThat(new Drill(open).play(1).volleys("a1")).isEqualTo(1);
    assertThat(new Drill(hidden).play(1).volleys("a1")).isZero();
    assertThat(new Drill(hidden).order("a1", "fire-missile d1").play(1).unit("d1").partLost())
        .isPositive()
        .isLessThan(new Drill(open).play(1).unit("d1").partLost());
  }

  @ParameterizedTest
  @ValueSource(strings = {"river-crossing", "barrow-field", "winter-city"})
  void theJournalAloneRunsABattleAgain(String name) {
    Drill live = new Drill(example(name)).play(10);
    live.order(live.run.simulation().actors().get(0).id(), "move-to 100, 100").play(10);
    live.run.reseed(99);
    live.play(999);
    Drill again = new Drill(Battle.of(Drill.yaml(live.run.battle().toData().toString())));
    again.run.finish();
    assertThat(picture(again)).isEqualTo(picture(live));
    assertThat(picture(new Drill(example(name)).play(999))).isNotEqualTo(picture(live));
  }

  /** If a change to the rule is meant to alter this, old saves' battles will replay otherwise. */
  @Test
  void aBattleComesOutTheSameOnEveryJvm() {
    assertThat(Data.of(picture(new Drill(example("river-crossing")).play(999))).stableHash())
        .isEqualTo(1629510246734120122L);
  }

  @Test
  void betterOrdersPay() {
    Function<String, Double> wins =
        plan -> {
          Data change = Data.map("attacker", Data.map("plan", plan));
          Battle battle = Battle.of(example("river-crossing").toData().merge(change));
          return Drill.mean(battle, 999, it -> it.run.finish().winner().equals("attacker") ? 1 : 0);
        };
    assertThat(wins.apply("advance")).isGreaterThan(wins.apply("rush") + 0.2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{at: [9, 9], toughnes: 40} | Did you mean 'toughness'?",
        "{at: [9, 9], power: 140} | from 0 to 100",
        "{at: [9, 9], scale: 10, power: 40} | from 0 to 10,",
        "{at: [9, 9], like: armor} | Did you mean 'armour'?",
        "{at: [9, 9], orders: charge d2} | Did you mean 'd1'?",
        "{at: [9, 9], orders: chrage d1} | Did you mean 'charge'?",
        "{at: [9, 9000]} | outside the field",
        "{name: Lost} | Expected a position",
        "{at: [9, 9], id: x}, {at: [9, 9], id: X} | Two regiments"
      })
  void aFaultIsNamedWithItsLine(String attackers, String message) {
    assertThatThrownBy(() -> new Drill(attackers, "{at: [9, 900]}"))
        .isInstanceOf(BadInputException.class)
        .hasMessageFindingMatch("^drill.yaml\\D+2")
        .hasMessageContaining(message);
  }
}
