package org.salient.tacticalnaval.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.tactics.Outcome;

/** Whole battles, alone. */
class BattleFileTest {
  private static final int SEEDS = 8;

  private static Data example(String name) {
    return Trial.CONTENT.get("battles/" + name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"night-action", "wolf-pack", "carrier-strike", "missile-strait"})
  void anExampleIsFoughtAlikeEachTime(String name) {
    Outcome outcome = Trial.start(example(name)).finish();
    assertThat(outcome.losses()).allMatch(lost -> lost > 0);
    assertThat(Trial.start(example(name)).finish()).isEqualTo(outcome);
    assertThat(Trial.start(example(name).with("seed", 2)).finish()).isNotEqualTo(outcome);
  }

  @Test
  void everyShippedDoctrineIsSound() {
    Platform any = (Platform) Trial.start(example("wolf-pack")).simulation().actors().get(0);
    assertThat(Trial.CONTENT.names("doctrines/"))
        .isNotEmpty()
        .allSatisfy(
            name -> {
              String file = name.substring("doctrines/".length());
              assertThat(any.fleet.doctrines.named(file).script().rules()).isNotEmpty();
            });
  }

  @Test
  void submarinesThatShootFromAfarSinkLess() {
    Data hasty =
        example("wolf-pack")
            .merge(Trial.yaml("attacker: {doctrines: {torpedo-attack: hasty}}"))
            .with("files", Data.map("hasty.doctrine", "RULE THEN FIRE_BEST END"));
    assertThat(convoyLosses(hasty)).isLessThan(convoyLosses(example("wolf-pack")) / 2);
  }

  private static int convoyLosses(Data file) {
    return IntStream.rangeClosed(1, SEEDS)
        .map(seed -> Trial.start(file.with("seed", seed)).finish().losses().get(1))
        .sum();
  }

  @Test
  void aCrowdIsTrackedOnlyInPart() {
    String crowd = "type: merchant, count: 100, columns: 10, at: [20000, 32000], speed: 0";
    Platform own = Trial.of("type: cruiser, speed: 0", crowd, "", "").play(60).own();
    assertThat(own.contacts).hasSize(Lookout.MOST_CONTACTS).allMatch(it -> it.range < 7_500);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          attacker: {platforms: [{type: crusier, at: [1, 1]}]}                      | Did you mean 'cruiser'?
          attacker: {platforms: [{type: cruiser}]}                                  | needs a 'type', and a position
          attacker: {platforms: [{type: cruiser, at: [-5, 1]}]}                     | outside the sea
          attacker: {platforms: [{type: cruiser, at: [1, 1], doctrine: raidr}]}     | Did you mean 'raider'?
          attacker: {platforms: [{type: cruiser, at: [1, 1], orders: [cover leadr]}]} | Did you mean 'leader'?
          attacker: {platforms: [{id: leader, type: cruiser, at: [1, 1]}]}          | Two platforms
          attacker: {platforms: [{type: cruiser, at: [1, 1], count: 9999}]}         | from 1 to 2500
          attacker: {platforms: []}                                                 | needs some 'platforms'
          sea: {weather: rian}                                                      | Did you mean 'rain'?
          types: {a: {like: b}, b: {like: a}}                                       | in a circle
          files: {x.doctrine: 'RULE THEN TACTIC "hnut" END'}                        | Did you mean 'hunt'?
          files: {x.doctrine: 'RULE IF RNGE < 5 THEN LAND END'}                     | x.doctrine
          """)
  void aFaultIsNamed(String patch, String message) {
    assertThatThrownBy(() -> Trial.start(example("wolf-pack").merge(Trial.yaml(patch))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
