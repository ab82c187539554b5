package org.salient.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.salient.kernel.Bench.bet;
import static org.salient.kernel.Bench.cell;
import static org.salient.kernel.Bench.mark;
import static org.salient.kernel.Bench.pending;
import static org.salient.kernel.Bench.pick;
import static org.salient.kernel.Bench.playOn;
import static org.salient.kernel.Bench.say;
import static org.salient.kernel.Bench.setup;
import static org.salient.kernel.Bench.trace;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Query;
import org.salient.api.Step;
import org.salient.api.Tally;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Refusal;
import org.salient.host.Game;
import org.salient.host.GameRecord;
import org.salient.host.LogLine;
import org.salient.host.MemoryRecord;
import org.salient.host.Pending;
import org.salient.host.RefusedException;
import org.salient.host.Status;
import org.salient.host.StepInfo;
import org.salient.host.Viewer;

class SequenceTest {
  @Test
  void hooksLandInModuleOrderWhateverTheOrderOfInstalling() {
    Bench bench = new Bench(mark("one"), mark("two"), bet());
    bench.rule(
        "zebra",
        rules -> {
          rules.after("turn/one", mark("z"));
          rules.before("turn/a", mark("before-a"));
        });
    bench.rule(
        "aardvark",
        rules -> {
          rules.after("turn/one", mark("a"));
          rules.replace("turn/two", mark("other"));
        });
    bench.rule(
        Data.map("id", "first", "before", "aardvark"),
        rules ->
            rules.wrap(
                "turn/one",
                (play, inner) -> {
                  trace(play, "(");
                  inner.accept(play);
                  trace(play, ")");
                }));

    Game game = bench.solitaire("zebra", "aardvark", "first");

    assertThat(trace(game)).containsExactly("(", "one", ")", "before-a", "a", "z", "other");
    assertThat(game.sequence().get(0).children())
        .extracting(StepInfo::module)
        .containsExactly("base", "zebra", "aardvark", "zebra", "aardvark", "base");
  }

  @Test
  void aDigressionRunsAfterItsLeafAndSurvivesAReload() {
    Bench bench =
        new Bench(
            Step.leaf(
                "main",
                "Main",
                play -> {
                  int round = play.local("round").asInt(0);
                  trace(play, "main" + round);
                  if (round == 0) {
                    play.digress("aside", Data.map("word", "x"));
                    play.digress("aside", Data.map("word", "y"));
                    play.setLocal("round", 1);
                    play.again();
                  }
                }),
            bet());
    bench.rule(
        "asides",
        rules ->
            rules.digression(
                Step.leaf(
                    "aside",
                    "Aside",
                    play ->
                        trace(
                            play,
                            play.local("word").asText()
                                + play.ask(pick("aside", "blue", "a", "b")).option()))));
    Game game = bench.solitaire("asides");

    say(game, "blue", "a");
    game = bench.reload(game);
    say(game, "blue", "b");

    assertThat(trace(game)).containsExactly("main0", "xa", "yb", "main1");
    assertThat(bench.verify().passed()).isTrue();
  }

  @Test
  void aLoopRepeatsUntilALeafLeavesIt() {
    Step count =
        Step.leaf(
            "count",
            "Count",
            play -> {
              play.setLocal("rounds", "n", play.local("n").asInt(0) + 1);
              if (play.local("n").asInt() == 3) {
                play.exit("rounds");
              }
            });
    Bench bench =
        new Bench(
            Step.loop(
                "rounds",
                "Rounds",
                count,
                mark("odd").when(state -> state.local("n").asInt() == 1),
                mark("each")),
            mark("out"),
            bet());

    assertThat(trace(bench.solitaire())).containsExactly("odd", "each", "each", "out");
  }

  @Test
  void aWaitingLeafShowsItsProvisionalStateAndKeepsItsRoll() {
    Bench bench =
        new Bench(
            Step.leaf(
                "fight",
                "Fight",
                play -> {
                  Bench.add(play, "roll", play.roll("fight", 1_000_000));
                  play.emit(Event.of("rolled", "The die is cast."));
                  play.ask(pick("loss", "red", "a", "b"));
                }),
            bet());
    Game game = bench.solitaire();
    Data seen = cell(game, "score", "roll");
    String id = pending(game, "red").id();
    assertThat(game.log(Viewer.SPECTATOR, 0))
        .extracting(LogLine::provisional)
        .containsExactly(true);

    game = bench.reload(game);
    game.answer(id, Answer.one("b"));

    assertThat(cell(game, "score", "roll")).isEqualTo(seen);
    assertThat(game.log(Viewer.SPECTATOR, 0))
        .extracting(LogLine::provisional)
        .containsExactly(false);
  }

  @Test
  void reloadingGivesTheSameRoll() {
    Bench bench = new Bench(bet());
    Game game = bench.solitaire();
    GameRecord before = new MemoryRecord();
    game.export(Viewer.HOST, before);
    say(game, "red", "1");

    Game again = bench.engine.open(before);
    say(again, "red", "1");

    assertThat(cell(again, "score", "red")).isEqualTo(cell(game, "score", "red"));
  }

  @Test
  void aRollCanWait() {
    Bench bench = new Bench(bet());
    AtomicBoolean ready = new AtomicBoolean();
    Game game =
        playOn(
            bench.engine.start(
                setup(),
                bench.record,
                (serial, key, sides) -> ready.get() ? OptionalLong.of(5) : OptionalLong.empty()));
    int entries = bench.record.size();
    assertThat(game.status().phase()).isEqualTo(Status.Phase.ROLLING);
    assertThat(game.step()).isFalse();
    assertThat(bench.record.size()).isEqualTo(entries);

    ready.set(true);
    game.step();

    assertThat(cell(game, "score", "red").asInt()).isIn(5, 10, 15);
  }

  @Test
  void aRefusalNamesItsRuleAndAVetoedDefaultIsReplaced() {
    Bench bench = new Bench(bet());
    bench.rule(
        "bold",
        rules ->
            rules.veto(
                "stake",
                (state, decision, answer) ->
                    answer.option().equals("3") ? Optional.empty() : Optional.of("Too timid.")));
    Game game = bench.solitaire("bold");
    Pending pending = pending(game, "red");

    assertThat(game.check(pending.id(), Answer.one("1")))
        .contains(new Refusal("bold", "Too timid."));
    assertThat(game.check(pending.id(), Answer.one("9")).orElseThrow().module()).isEqualTo("base");
    assertThat(game.check(pending.id(), Answer.list(List.of("1")))).isPresent();
    assertThat(game.<Answer>read(Viewer.HOST, pending.decision()::defaultAnswer))
        .isEqualTo(Answer.one("3"));
  }

  @Test
  void anAnswerSentTwiceCountsOnce() {
    Game game = new Bench(bet()).solitaire();
    String id = pending(game, "red").id();
    say(game, "red", "1");

    assertThatThrownBy(() -> game.answer(id, Answer.one("1")))
        .isInstanceOf(RefusedException.class)
        .hasMessageContaining("not waiting");
  }

  @Test
  void queriesSayWhoChangedWhat() {
    Query<String, Integer> points = Query.of("points");
    Bench bench = new Bench(bet());
    bench.rule(
        "double",
        rules ->
            rules.contribute(
                points, (state, who, tally) -> tally.set(tally.value() * 2, "Doubled")));
    bench.rule(
        "bonus",
        rules ->
            rules.contribute(
                points, (state, who, tally) -> tally.set(tally.value() + 1, "Bonus for " + who)));

    Tally<Integer> tally =
        bench
            .solitaire("double", "bonus")
            .read(Viewer.SPECTATOR, state -> state.explain(points, "red", 4));

    assertThat(tally.value()).isEqualTo(10);
    assertThat(tally.lines())
        .extracting(line -> line.module() + ": " + line.label())
        .containsExactly("bonus: Bonus for red", "double: Doubled");
  }

  @Test
  void aReactionAsksInItsOwnModulesName() {
    Bench bench = new Bench(Step.leaf("shout", "Shout", play -> play.emit(Event.signal("noise"))));
    bench.rule(
        "echo",
        rules -> rules.on("noise", (play, event) -> play.ask(pick("echo", "blue", "a", "b"))));

    assertThat(pending(bench.solitaire("echo"), "blue").module()).isEqualTo("echo");
  }

  @Test
  void stepsThatNeverEndAreAFault() {
    Game game = new Bench(Step.leaf("spin", "Spin", Play::again)).solitaire();

    assertThat(game.status().message()).contains("'base'", "without end");
  }
}
