package org.salient.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.LoggerFactory;

/** A few seeded inputs for each target, without Jazzer. */
class FuzzIT {
  private static Salient salient;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    salient = new Salient(folder);
  }

  @AfterAll
  static void stop() {
    salient.close();
  }

  @ParameterizedTest
  @CsvSource({
    "SCRIPT, 8",
    "REPORT, 20",
    "TOURNAMENT, 15",
    "PACK, 10",
    "BATTLE, 8",
    "SCENARIO, 3",
    "MODULE, 2",
    "SAVE, 3",
    "TURN, 2",
    "HTTP, 50"
  })
  void spoiltInputIsRefusedInTheProductsOwnWords(Target target, int inputs) throws Exception {
    Target.Reader reader = target.prepare(salient);
    Random random = new Random(1);
    List<Boolean> accepted = new ArrayList<>();
    while (accepted.size() < (accepted.contains(false) ? inputs : 100)) {
      byte[] input = new byte[Long.BYTES];
      random.nextBytes(input);
      accepted.add(target.attempt(reader, input));
    }

    assertThat(accepted).contains(false);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                                         | needs 'seats'
          {extends: scenarios/atlantic, start: null}                 | 'start' is missing
          {extends: scenarios/atlantic, turns: 2147483647}           | at most 10000
          {extends: scenarios/atlantic, units: [{id: ger-emden, move: 99999}]} | 9999 at most
          {extends: scenarios/atlantic, modules: {politics: {tables: x}}} | Unknown document
          """)
  void aFaultyScenarioIsTracedToItsFile(String scenario, String cause) throws Exception {
    salient.deploy("faulty", Modules.withScenario("faulty", scenario.getBytes(UTF_8)));

    assertThat(Modules.play(salient, "faulty", 0).err()).contains("faulty.yaml, line 1", cause);
  }

  @Test
  void anImpossiblePositionUnderAForgedChainIsBlamedOnTheSave() throws Exception {
    String file = salient.write("forged.salient", new Saves(salient).withTable("unit.at", "x"));

    // The rule that waits fails too, and the kernel logs that for its author.
    Logger kernel = (Logger) LoggerFactory.getLogger("org.salient.kernel");
    kernel.setLevel(Level.OFF);
    String message = salient.run("inspect", file, "supply").err();
    kernel.setLevel(null);

    assertThat(message).contains("forged.salient holds a position that cannot be used");
  }

  @Test
  void aStackTraceInTheLogIsAFinding() {
    LoggerFactory.getLogger("org.salient.kernel").warn("Failed", new IllegalStateException());

    assertThatThrownBy(() -> salient.run("version"))
        .hasCauseInstanceOf(IllegalStateException.class);
  }

  @Test
  void aLooseScriptForAnAiThatFollowsNoneIsRefused() throws Exception {
    salient.write("home/deploy/greedy.strategy", new byte[0]);

    Salient.await(
        "it is refused",
        () -> salient.run("modules", "--json").out().contains("follows no script"));
  }
}
