package org.salient.air.internal;

import java.util.List;
import org.salient.api.Distribution;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Refusal;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.map.MapBuilder;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestWar;

/** A small front with a sea to its south, and shorthand for playing on it. */
final class Skies {
  static final String STUKA = "germany bomber air-to-air=2 tactical=4 air-to-sea=2 range=6";
  static final String HEAVY = "germany heavy-bomber air-to-air=3 strategic=8 range=14";
  static final String LIFTER = "germany transport-plane air-to-air=1 range=8";
  static final String ESCORT = "germany fighter air-to-air=6 range=6";
  static final String GUARD = "ussr fighter air-to-air=6 range=6";
  static final String RIFLES = "ussr infantry army 4-3";

  private Skies() {}

  /** Germany has columns 0 to 11. Posen is at 9,2, Minsk at 14,2, and rows 6 and 7 are sea. */
  static MapBuilder map() {
    return WorldMap.builder(24, 8)
        .country("Germany", "0-11,0-5")
        .country("USSR", "12-23,0-5")
        .seaArea("Baltic Sea", "0-23,6-7")
        .place("Berlin", "2,2", place -> place.capital().objective())
        .city("Posen", "9,2")
        .place("Kiel", "8,5", place -> place.city().port(Place.MAJOR_PORT))
        .place("Minsk", "14,2", place -> place.city().factories(2, 1).oil(1))
        .place("Riga", "14,5", place -> place.port(Place.MINOR_PORT))
        .place("Moscow", "21,2", place -> place.capital().objective())
        .rail("2,2 21,2");
  }

  static TestWar war() {
    return TestWar.on(map().build());
  }

  static TestSetup setUp(TestWar war) {
    return war.setUp(new LandModule(), new AirModule());
  }

  /** Plays to Germany's first decision of a kind, in a combined action. */
  static TestGame playTo(String kind, TestSetup setUp) {
    return setUp.start().skipTo(Decisions.ACTION).answer(Answer.one(Impulse.COMBINED)).skipTo(kind);
  }

  static TestGame playTo(String kind, TestWar war) {
    return playTo(kind, setUp(war));
  }

  static Answer send(String units, String target) {
    return Answer.assign(List.of(units.split(" ", -1)), target);
  }

  /** Gives an order, and "done" if the same question comes again. */
  static TestGame order(TestGame game, String units, String target) {
    Decision asked = game.decision();
    game.answer(send(units, target));
    boolean again =
        game.decision().kind().equals(asked.kind()) && game.decision().seat().equals(asked.seat());
    return again ? game.answer(Answer.DONE) : game;
  }

  static String refusal(TestGame game, String units, String target) {
    return game.refusal(send(units, target)).map(Refusal::reason).orElse("allowed");
  }

  static Data preview(TestGame game, String units, String target) {
    return game.decision().preview(game.state(), send(units, target)).orElseThrow().data();
  }

  /** The percentage of an outcome in a preview's first table of odds. */
  static double percent(Data preview, String label) {
    Data table = preview.get("odds").get(0);
    return table.get("outcomes").asList().stream()
            .filter(outcome -> outcome.get("label").asText().equals(label))
            .mapToLong(outcome -> outcome.get("weight").asLong())
            .sum()
        * 100.0
        / (double) table.get("total").asLong();
  }

  /** Loads one round of air combat with the sums that the two sides are to roll. */
  static TestGame round(TestGame game, int axis, int allies) {
    return game.dice("air-combat/axis", draw(axis)).dice("air-combat/allies", draw(22 - allies));
  }

  private static int draw(int sum) {
    return (int) Math.round(100 * Distribution.dice(2, 10).probability(it -> it <= sum));
  }

  static Unit unit(TestGame game, String id) {
    return Board.of(game.state()).unit(id);
  }

  static int hex(TestGame game, String name) {
    return Board.of(game.state()).map().locate(name);
  }

  /** "ready", "spent" or "lost". */
  static String fate(TestGame game, String id) {
    Unit unit = unit(game, id);
    return !unit.isOnMap() ? "lost" : unit.isSpent() ? "spent" : "ready";
  }
}
