package org.salient.politics.internal;

import java.util.List;
import java.util.Optional;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.forces.internal.ForcesModule;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;
import org.salient.model.politics.Diplomacy;
import org.salient.model.politics.Politics;
import org.salient.model.politics.Politics.Act;
import org.salient.sequence.internal.SequenceModule;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestWar;
import org.salient.world.internal.WorldModule;

/** September 1939 on the real map, with no units but those that a test names. */
final class World {
  private static final WorldMap MAP =
      Board.of(
              TestGame.setUp()
                  .install(new WorldModule(), new ForcesModule(), new SequenceModule())
                  .scenario(
                      Data.map("start", "1939-09", "turns", 1, "force-pools", false)
                          .with("seats", List.of(Data.map("id", "germany", "side", "axis"))))
                  .startPaused()
                  .state())
          .map();

  static final Data PACT = Data.map("powers", List.of("germany", "ussr"), "signed", "1939-08");

  private World() {}

  static TestWar war() {
    return TestWar.on(MAP)
        .powers("germany", "italy", "japan", "commonwealth", "france", "usa", "ussr", "china")
        .set("start", "1939-09")
        .set("turns", 12)
        .set(
            "wars",
            List.of(
                List.of("germany", "commonwealth"),
                List.of("germany", "france"),
                List.of("japan", "china")))
        .aligned("commonwealth", "Poland")
        .set("modules", politics(Data.EMPTY_MAP));
  }

  static Data politics(Data settings) {
    return Data.map("politics", settings);
  }

  /** The war with so many entry chits in each pool, and so many in tension. */
  static TestWar withEntry(int entry, int tension) {
    Data chits =
        Data.map("entry", Data.map("europe", entry, "pacific", entry))
            .with("tension", Data.map("europe", tension, "pacific", tension));
    return war().set("modules", politics(Data.map("us-entry", chits)));
  }

  static TestWar withPact(String start) {
    return war().set("start", start).set("modules", politics(Data.map("pacts", List.of(PACT))));
  }

  static TestSetup setUp(TestWar war) {
    return war.setUp(new LandModule(), new PoliticsModule());
  }

  static TestGame start(TestWar war) {
    return setUp(war).start();
  }

  /** Plays on until a seat is asked a kind of question first of all. */
  static TestGame upTo(TestGame game, String seat, String kind) {
    return game.skipUntil(
        () -> game.decision().kind().equals(kind) && game.decision().seat().equals(seat));
  }

  static TestGame declare(TestGame game, String seat, String act) {
    return upTo(game, seat, Politics.DECLARE).answer(Answer.one(act));
  }

  static Optional<String> objection(TestGame game, String power, String kind, String target) {
    return Diplomacy.of(game.state()).objection(new Act(power(game, power), kind, target));
  }

  /** Gives places to a power, as if its troops had passed through. */
  static TestGame take(TestGame game, String power, List<String> places) {
    return game.edit(
        play ->
            places.forEach(it -> Control.set(play, MAP.locate(it), Powers.of(play).get(power))));
  }

  static List<String> factories(TestGame game, String country) {
    return Atlas.of(game.state()).factories(MAP.countries().named(country)).stream()
        .map(Place::id)
        .toList();
  }

  static TestGame endTurn(TestGame game) {
    int turn = game.state().turn();
    return game.skipUntil(() -> game.state().turn() > turn);
  }

  static Power power(TestGame game, String id) {
    return Powers.of(game.state()).get(id);
  }

  static boolean atWar(TestGame game, String one, String other) {
    return Powers.of(game.state()).atWar(power(game, one), power(game, other));
  }

  /** Such as "conquered germany" or "neutral". */
  static String standing(TestGame game, String country) {
    Board board = Board.of(game.state());
    return board.status(country) + board.controller(country).map(it -> " " + it).orElse("");
  }

  static String holder(TestGame game, String place) {
    return Board.of(game.state()).controller(MAP.locate(place)).map(Power::id).orElse("nobody");
  }

  static Unit unit(TestGame game, String id) {
    return Board.of(game.state()).unit(id);
  }
}
