package org.salient.land.internal;

import java.util.List;
import java.util.function.Consumer;
import org.salient.api.Event;
import org.salient.api.Registrar;
import org.salient.api.WhatIf;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Option;
import org.salient.api.decision.Refusal;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Unit;
import org.salient.model.map.MapBuilder;
import org.salient.testkit.TestGame;
import org.salient.wartest.TestWar;

/** A small war with the land rules, and short ways to name what is in it. */
record Position(TestGame game) {
  /** The plain with a city behind each side of the border, so that the whole front is supplied. */
  static MapBuilder front() {
    return TestWar.plain().city("Posen", "3,2").city("Minsk", "8,2");
  }

  /** Units are written as {@code a germany infantry corps 5-4 @ 5,2; b ...}, and may be "spent". */
  static TestWar war(MapBuilder map, String units) {
    TestWar war = TestWar.on(map.build());
    for (String unit : units.split(";", -1)) {
      if (!unit.isBlank()) {
        String[] parts = unit.strip().split(" @ ", -1);
        String[] words = parts[0].split(" ", 2);
        war.unit(words[0], words[1], parts[1]);
      }
    }
    return war;
  }

  static Position of(String units) {
    return of(front(), units);
  }

  static Position of(MapBuilder map, String units) {
    return of(war(map, units));
  }

  static Position of(TestWar war) {
    return new Position(war.start(new LandModule()));
  }

  /** With a rule that is written in the test. */
  static Position of(TestWar war, Consumer<Registrar> rule) {
    return new Position(war.setUp(new LandModule()).rule("house", rule).start());
  }

  WhatIf state() {
    return game.state();
  }

  Unit unit(String id) {
    return Board.of(state()).unit(id);
  }

  List<Unit> units(String ids) {
    return Board.of(state()).units(words(ids));
  }

  int hex(String name) {
    return Board.of(state()).map().locate(name);
  }

  /** A unit's hex or pool. */
  String where(String id) {
    Unit unit = unit(id);
    return unit.location().pool().orElseGet(() -> Board.of(state()).map().grid().name(unit.hex()));
  }

  String controller(String hex) {
    return Board.of(state()).controller(hex(hex)).orElseThrow().id();
  }

  Position skipTo(String kind) {
    game.skipTo(kind);
    return this;
  }

  Position order(String units, String target) {
    game.answer(Answer.assign(words(units), target));
    return this;
  }

  Position answer(Answer answer) {
    game.answer(answer);
    return this;
  }

  /** Why an order would be refused, or empty text. */
  String refusal(String units, String target) {
    return game.refusal(Answer.assign(words(units), target)).map(Refusal::reason).orElse("");
  }

  List<String> options() {
    return game.decision().form().options().stream().map(Option::id).toList();
  }

  List<String> log(String type) {
    return game.events(type).stream().map(Event::text).toList();
  }

  /** Gives default answers until the other side is to choose its action. */
  Position finishImpulse() {
    return skipTo(Decisions.ACTION);
  }

  static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }
}
