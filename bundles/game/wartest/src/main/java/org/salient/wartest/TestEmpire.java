package org.salient.wartest;

import java.util.function.BooleanSupplier;
import org.salient.api.State;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.model.Powers;
import org.salient.model.economy.Economy;
import org.salient.model.economy.Item;
import org.salient.model.economy.Plan;
import org.salient.model.economy.Production;
import org.salient.model.map.MapBuilder;
import org.salient.model.map.WorldMap;
import org.salient.testkit.TestGame;

/**
 * A small empire for tests of the economy, with the Commonwealth against Germany for twelve turns
 * from May 1941, when both have a production multiple of 1.
 *
 * <p>The sea areas Biscay, Cape and Indian Ocean lie in a row from Britain's south coast. Atlantic
 * touches both Britain and Biscay. Britain has the ports Liverpool (2 factories, on Biscay) and
 * Glasgow (1, on the Atlantic), and London (3) and Cardiff (1 resource) on the railway between.
 * Overseas are Halifax (2 resources, Atlantic), Durban (1, Cape), Bombay (2), Perth (1) and neutral
 * Abadan (2 oil, 1 of it traded), all three on the Indian Ocean. Germany lies to the east, with
 * Berlin (3 factories, 1 red), Essen (2 resources), Hanover (1 oil) and the port Kiel on one
 * railway, which runs on to Moscow (2 factories) and Baku (2 oil).
 */
public final class TestEmpire {
  private TestEmpire() {}

  /** The map, to draw on. */
  public static MapBuilder world() {
    return WorldMap.builder(32, 6)
        .seaArea("Atlantic", "0-2,2-3", area -> area.neighbour("Biscay"))
        .seaArea("Biscay", "3-9,2-3", area -> area.neighbour("Cape"))
        .seaArea("Cape", "10-13,2-3", area -> area.neighbour("Indian Ocean"))
        .seaArea("Indian Ocean", "14-21,2-3")
        .country("United Kingdom", "0-8,0-1")
        .region("Great Britain", "0-8,0-1")
        .country("Canada", "0-1,4-5")
        .country("South Africa", "11-12,4-5")
        .country("India", "15-16,4-5")
        .country("Australia", "18-19,4-5")
        .country("Persia", "18-19,0-1")
        .country("Germany", "22-26,0-5")
        .country("USSR", "27-31,0-5")
        .place("Glasgow", "1,1", place -> place.city().port("minor").factories(1, 0))
        .place("Cardiff", "3,1", place -> place.resources(1))
        .place("London", "5,1", place -> place.capital().objective().factories(3, 1))
        .place("Liverpool", "7,1", place -> place.city().port("major").factories(2, 0))
        .place("Halifax", "0,4", place -> place.city().port("major").resources(2))
        .place("Durban", "12,4", place -> place.city().port("major").resources(1))
        .place("Bombay", "16,4", place -> place.city().port("major").resources(2))
        .place("Perth", "18,4", place -> place.city().port("major").resources(1))
        .place("Abadan", "18,1", place -> place.port("minor").oil(2))
        .place("Kiel", "22,2", place -> place.city().port("major"))
        .place("Hanover", "23,2", place -> place.city().oil(1))
        .place("Berlin", "24,2", place -> place.capital().objective().factories(3, 1))
        .place("Essen", "26,2", place -> place.city().resources(2))
        .place("Moscow", "29,2", place -> place.capital().factories(2, 1))
        .place("Baku", "31,2", place -> place.city().oil(2))
        .rail("1,1 7,1")
        .rail("22,2 31,2");
  }

  /** The war on that map, with no units yet. */
  public static TestWar war() {
    return TestWar.on(world().build()).powers("germany", "commonwealth").set("turns", 12);
  }

  /** Adds a power's convoy point to each of these areas. Their ids are the stem and a number. */
  public static TestWar convoys(TestWar war, String stem, String power, String... areas) {
    for (int index = 0; index < areas.length; index++) {
      war.unit(stem + index, power + " convoy move=3 box=0", areas[index]);
    }
    return war;
  }

  /** A power's production plan as the game stands. */
  public static Plan plan(TestGame game, String power) {
    State state = game.state();
    return Production.of(state).plan(Powers.of(state).get(power));
  }

  /** The row of a plan with this id. */
  public static Item item(Plan plan, String id) {
    return plan.items().stream().filter(item -> item.id().equals(id)).findFirst().orElseThrow();
  }

  /** The value of the statistic with this id. */
  public static int statistic(Plan plan, String id) {
    return plan.statistics().stream()
        .filter(it -> it.id().equals(id))
        .findFirst()
        .orElseThrow()
        .value(plan);
  }

  /** Plays on until a power has a decision of this kind, buying nothing on the way. */
  public static TestGame skipTo(TestGame game, String power, String kind) {
    return playUntil(
        game, () -> game.decision().kind().equals(kind) && game.decision().seat().equals(power));
  }

  /** Plays on until a turn has begun, buying nothing on the way. */
  public static TestGame skipToTurn(TestGame game, int turn) {
    return playUntil(game, () -> game.state().turn() >= turn);
  }

  private static TestGame playUntil(TestGame game, BooleanSupplier there) {
    while (!there.getAsBoolean()) {
      Decision decision = game.decision();
      game.answer(
          decision.kind().equals(Economy.BUILD)
              ? Answer.DONE
              : decision.defaultAnswer(game.state()));
    }
    return game;
  }
}
