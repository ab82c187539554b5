package org.salient.testkit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.api.ai.Ai;
import org.salient.api.data.Data;
import org.salient.host.Controller;
import org.salient.host.Engine;
import org.salient.host.Game;
import org.salient.host.GameRecord;
import org.salient.host.MemoryRecord;
import org.salient.host.Offer;
import org.salient.host.Scenario;
import org.salient.host.Setup;

/** Gathers the modules, scenario and dice of a {@link TestGame}. */
public final class TestSetup {
  private static final String OWN_SCENARIO = "test";
  private static final String CONTENT = "test-content";

  private final Installer installer = new Installer();
  private final LoadedDice dice = new LoadedDice();
  private final Map<String, Data> documents = new LinkedHashMap<>();
  private final Map<String, Data> rules = new LinkedHashMap<>();
  private final Map<String, Controller> ais = new LinkedHashMap<>();
  private String scenario = OWN_SCENARIO;
  private long seed = 1;

  TestSetup() {}

  /** Installs modules. Base modules are on; others wait for {@link #rule} or a switch. */
  public TestSetup install(GameModule... modules) {
    List.of(modules).forEach(module -> installer.install(module.id(), module));
    return this;
  }

  /** Installs AIs. They play only the seats that {@link #ai} gives them. */
  public TestSetup install(Ai... players) {
    List.of(players).forEach(ai -> installer.install(ai.id(), ai));
    return this;
  }

  /**
   * Installs modules of the class path by their ids, such as "air", with those that they require.
   */
  public TestSetup install(String id, String... more) {
    installer.install(id);
    List.of(more).forEach(installer::install);
    return this;
  }

  /** Installs the whole base game, with its map and scenarios. */
  public TestSetup installBaseGame() {
    installer.installBaseGame();
    return this;
  }

  /** Has a rule on from the start. If need be it is installed, with what it requires. */
  public TestSetup rule(String id) {
    return rule(id, Data.EMPTY_MAP);
  }

  /** As {@link #rule(String)}, with a map of the settings that differ. */
  public TestSetup rule(String id, Data settings) {
    rules.put(id, settings);
    return this;
  }

  /** Has a rule that is written in the test itself on from the start. */
  public TestSetup rule(String id, Consumer<Registrar> registration) {
    installer.install(Data.map("id", id), Map.of(), registration);
    return rule(id);
  }

  /** Adds a content document, which is merged over any of the base game's with that name. */
  public TestSetup document(String name, Data document) {
    documents.merge(name, document, Data::merge);
    return this;
  }

  /** Plays an installed scenario. */
  public TestSetup scenario(String id) {
    scenario = id;
    return this;
  }

  /** Plays a scenario that is written in the test itself. */
  public TestSetup scenario(Data document) {
    return document(Scenario.FOLDER + OWN_SCENARIO, document).scenario(OWN_SCENARIO);
  }

  /** Gives a seat or side to an AI, such as "default". The test answers for the other seats. */
  public TestSetup ai(String seatOrSide, String id) {
    ais.put(seatOrSide, Controller.ai(id));
    return this;
  }

  public TestSetup seed(long value) {
    seed = value;
    return this;
  }

  /** See {@link TestGame#dice}. */
  public TestSetup dice(String keyPrefix, int... faces) {
    dice.load(keyPrefix, faces);
    return this;
  }

  /** Starts the game, and plays to the first decision that is the test's to answer. */
  public TestGame start() {
    return startPaused().playOn();
  }

  /** Starts the game, and plays no further than it goes by itself: no AI moves, no turn starts. */
  public TestGame startPaused() {
    rules.keySet().forEach(installer::install);
    ais.values().forEach(ai -> installer.installAi(ai.name()));
    List<String> base =
        installer.catalog.offered().stream()
            .filter(Offer::base)
            .map(Offer::id)
            .filter(id -> !id.equals(CONTENT))
            .toList();
    installer.install(
        Data.map("id", CONTENT, "base", true, "after", base), documents, registrar -> {});
    dice.seed(seed);
    Engine engine = installer.catalog.engine();
    GameRecord record = new MemoryRecord();
    // Starting with AIs in every seat makes the secrets follow from the seed.
    Game game =
        engine.start(Setup.of(scenario, seed).withRules(rules).withSeats(ais), record, dice);
    for (Scenario.Seat seat : game.summary().scenario().seats()) {
      if (!ais.containsKey(seat.id())
          && !ais.containsKey(seat.side())
          && !game.summary().finished()) {
        game.assign(seat.id(), Controller.person(TestGame.TESTER));
      }
    }
    return new TestGame(installer, engine, dice, record, game);
  }
}
