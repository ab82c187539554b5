package org.salient.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.api.Step;
import org.salient.api.data.Data;
import org.salient.cli.Subcommand;
import org.salient.cli.internal.catalog.Installation;
import org.salient.cli.internal.play.PlayCommand;
import org.salient.cli.internal.play.ResumeCommand;
import org.salient.host.Controller;
import org.salient.host.Documents;
import org.salient.host.Engine;
import org.salient.host.Game;
import org.salient.host.GameRecord;
import org.salient.host.MemoryCatalog;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.host.Setup;
import org.salient.modules.Inventory;
import org.salient.storage.CompactRecord;
import org.salient.storage.DataFiles;
import org.salient.storage.SaveFile;

/** Play and resume on a toy war with no map, as far as the point where they give up. */
class PlayOptionsTest {
  private static final String SCENARIO =
      "{start: 1941-05, turns: 3, seats: [{id: red, side: east}, {id: pink, side: east}, {id: blue}]}";

  private final MemoryCatalog catalog = new MemoryCatalog();
  private final Engine engine = catalog.engine();
  private final StringWriter err = new StringWriter();
  private Path save = Path.of("");

  @BeforeEach
  void install(@TempDir Path folder) {
    save = folder.resolve("toy.salient");
    offer(
        "{id: war, kind: rule, version: 1, base: true}",
        rules ->
            rules.append("", Step.turns("turn", "Turn", Step.leaf("wait", "Wait", play -> {}))));
    offer("{id: lazy, kind: ai, version: 1, seats: any}", rules -> {});
    offer("{id: keen, kind: ai, version: 1}", rules -> {});
    offer(
        "{id: bomb, kind: rule, version: 1, settings: {size: {type: integer, default: 1, max: 9}}}",
        rules -> {
          Data size = rules.settings().get("size");
          rules.wrap(
              "turn/wait",
              (play, inner) -> {
                throw new IllegalStateException("size " + size + " in turn " + play.turn());
              });
        });
  }

  private static Data yaml(String text) {
    return DataFiles.parse("test.yaml", text.getBytes(UTF_8));
  }

  private void offer(String yaml, Consumer<Registrar> code) {
    ModuleDescriptor descriptor = ModuleDescriptor.parse(yaml(yaml));
    Documents documents =
        Documents.of(descriptor.base() ? Map.of("scenarios/toy", yaml(SCENARIO)) : Map.of());
    GameModule module =
        new GameModule() {
          @Override
          public String id() {
            return descriptor.id();
          }

          @Override
          public void register(Registrar registrar) {
            code.accept(registrar);
          }
        };
    Offer offer = new Offer(descriptor, "0".repeat(64), "toy", descriptor.base(), documents);
    catalog.add(offer, Optional.of(module));
  }

  private final class Offered implements Inventory {
    @Override
    public List<Entry> entries() {
      return catalog.offered().stream()
          .map(
              it ->
                  new Entry(
                      it.id(),
                      it.descriptor().kind(),
                      "1",
                      "",
                      "",
                      "",
                      "",
                      it.base(),
                      State.ACTIVE,
                      ""))
          .toList();
    }

    @Override
    public Path deployFolder() {
      return Path.of("deploy");
    }
  }

  private String failure(String line) {
    Installation installed = new Installation(engine, catalog, new Offered());
    Map<String, Supplier<Subcommand>> commands =
        Map.of(
            "play", () -> new PlayCommand(installed), "resume", () -> new ResumeCommand(installed));
    List<String> arguments =
        Arrays.stream(line.split(" ")).map(it -> it.equals("SAVE") ? save.toString() : it).toList();
    err.getBuffer().setLength(0);
    Streams streams = new Streams(new PrintWriter(new StringWriter()), new PrintWriter(err), false);
    assertThat(new Dispatcher(commands, "1", streams).run(arguments)).isEqualTo(2);
    return err.toString();
  }

  @Test
  void aToggledRuleGetsItsSettingsAndItsFailureLosesNothing() {
    assertThat(failure("play toy --toggle 1941-07:+Bomb --set bomb.SIZE=7 --save SAVE"))
        .contains("size 7 in turn 2", "--drop bomb", "The game so far is in " + save);
    catalog.remove("bomb");
    assertThat(failure("resume SAVE")).contains("--drop bomb").doesNotContain("size 7");
  }

  @Test
  void aMissingRuleThatIsOnlyScheduledCanBeDropped() {
    offer("{id: later, kind: rule, version: 1}", rules -> {});
    failure("play toy --rule bomb --toggle 3:+later --save SAVE");
    catalog.remove("later");
    assertThat(failure("resume SAVE")).contains("--drop later");
    assertThat(failure("resume SAVE --drop later")).contains("size 1 in turn 1");
  }

  @Test
  void theNarrowestChoiceOfAiWins() {
    failure("play toy --rule bomb --ai pink=default --ai EAST=keen --ai lazy --save SAVE");
    try (Game game = engine.open(SaveFile.read(save))) {
      assertThat(game.summary().seats().values())
          .map(Controller::name)
          .containsExactly("keen", "default", "lazy");
    }
  }

  @Test
  void aPersonsSeatIsNotTakenUnasked() {
    GameRecord record = new CompactRecord();
    Setup setup = Setup.of("toy", 1).withRules(Map.of("bomb", Data.EMPTY_MAP));
    engine.start(setup.withSeats(Map.of("blue", Controller.person("Ann"))), record).close();
    SaveFile.write(record, List.of(), save);
    assertThat(failure("resume SAVE")).contains("Ann plays blue. Add --ai blue=default");
    assertThat(failure("resume SAVE --ai blue=default")).contains("size 1 in turn 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          --set bomb.size=2                | Add --rule bomb
          --set size=2                     | --set takes RULE.KEY=VALUE
          --rule bomb --set bomb.size=10   | at most 9
          --rule bomb --set bomb.sise=1    | Did you mean 'size'?
          --toggle 2:+bomb --set bomb.size=x | Setting bomb.size
          --rule war                       | always on
          --rule keen                      | Unknown rule 'keen'
          --toggle 2:bomb                  | --toggle takes TURN:+ID
          --toggle 0:+bomb                 | runs from 1 (1941-05) to 3 (1941-09)
          --toggle 2:-bomb                 | 'bomb' is off already in turn 2
          --ai eest=keen                   | Did you mean 'east'?
          --turns -1                       | cannot be negative
          """)
  void aMistakeIsFoundBeforePlay(String options, String message) {
    assertThat(failure("play toy --save SAVE " + options)).contains(message).hasLineCount(1);
    assertThat(save).doesNotExist();
  }
}
