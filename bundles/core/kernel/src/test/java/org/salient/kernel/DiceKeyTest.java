package org.salient.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.salient.kernel.Bench.ANN;
import static org.salient.kernel.Bench.bet;
import static org.salient.kernel.Bench.cell;
import static org.salient.kernel.Bench.playOn;
import static org.salient.kernel.Bench.say;
import static org.salient.kernel.Bench.setup;

import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.salient.host.Controller;
import org.salient.host.Game;
import org.salient.host.GameRecord;
import org.salient.host.MemoryRecord;
import org.salient.host.Status;
import org.salient.host.Viewer;

class DiceKeyTest {
  private final Bench bench = new Bench(bet());

  private Game atASharedRoll() {
    Game game =
        bench.start(setup().withSeats(Map.of("red", Controller.person(ANN))).withSharedDice());
    say(playOn(game), "red", "1");
    return game;
  }

  private int scoreWith(String key) {
    Game game = atASharedRoll();
    game.supplyDice(Optional.of(key));
    return cell(game, "score", "red").asInt();
  }

  @Test
  void sharedDiceRollOnlyWhileThereIsAKey() {
    Game game = atASharedRoll();
    assertThat(game.status().phase()).isEqualTo(Status.Phase.ROLLING);

    game.supplyDice(Optional.of("first"));
    game.supplyDice(Optional.empty());
    game = playOn(bench.reload(game));
    say(game, "red", "2");

    assertThat(game.summary().turn()).isEqualTo(2);
    assertThat(game.status().phase()).isEqualTo(Status.Phase.ROLLING);
    assertThat(bench.verify().passed()).isTrue();
  }

  @Test
  void sharedRollsFollowFromTheKeyAlone() {
    assertThat(scoreWith("one")).isEqualTo(scoreWith("one")).isNotEqualTo(scoreWith("two"));
  }

  @Test
  void anOrdinaryGameTakesNoKey() {
    assertThatThrownBy(() -> bench.solitaire().supplyDice(Optional.of("mine")))
        .hasMessage("This game rolls its own dice.");
  }

  private Game joinedByTwo() {
    Game game = bench.start(setup());
    game.assign("red", Controller.person(ANN));
    game.assign("blue", Controller.person("Bob"));
    say(playOn(game), "red", "1");
    return game;
  }

  @Test
  void theSeedTellsNothingOfTheRollsOnceTwoPeopleHaveJoined() {
    assertThat(
            Stream.generate(this::joinedByTwo)
                .limit(5)
                .map(it -> cell(it, "score", "red"))
                .distinct())
        .hasSizeGreaterThan(1);
    assertThat(bench.verify().passed()).isTrue();
  }

  @Test
  void theNewKeyIsInNoSeatsCopy() {
    Game game = joinedByTwo();
    String key =
        bench
            .record
            .entry(2)
            .get("secrets")
            .asMap()
            .values()
            .iterator()
            .next()
            .get("value")
            .asText();
    GameRecord copy = new MemoryRecord();

    game.export(Viewer.seat("red"), copy);

    assertThat(key).hasSize(64);
    assertThat(IntStream.range(0, copy.size()).mapToObj(i -> copy.entry(i).toString()))
        .noneMatch(entry -> entry.contains(key));
    assertThat(copy.snapshot().toString()).doesNotContain(key);
  }
}
