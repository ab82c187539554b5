package org.salient.staff.internal;

import java.util.List;
import org.salient.api.data.Data;
import org.salient.land.internal.LandModule;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Unit;
import org.salient.model.map.WorldMap;
import org.salient.naval.internal.NavalModule;
import org.salient.testkit.TestGame;
import org.salient.testkit.TestSetup;
import org.salient.wartest.TestSea;
import org.salient.wartest.TestWar;

/**
 * A small position on the test ocean, with Truk and Midway as islands, in which the staff plays one
 * side.
 */
record SeaDrill(TestGame game) {
  /** A war with units written as "id power type facts @ place", and "# box" for those at sea. */
  static TestWar war(String units) {
    WorldMap islands = TestSea.ocean().terrain("sea", "5-12,0 0-7,3 10-13,3 16-17,3").build();
    TestWar war = TestWar.on(islands).powers("japan", "usa").set("start", "1942-05");
    for (String line : units.strip().lines().toList()) {
      String[] halves = line.strip().split(" @ ", -1);
      String[] words = halves[0].split(" ", 2);
      String[] where = halves[1].split(" # ", -1);
      war.unit(words[0], words[1] + (where.length > 1 ? " box=" + where[1] : ""), where[0]);
    }
    return war;
  }

  static TestSetup setUp(TestWar war, String side) {
    return war.set("initiative", Data.map("first", side))
        .setUp(new LandModule(), new NavalModule())
        .install(new GeneralAi(new GeneralStaff()))
        .ai(side, "staff");
  }

  /** Plays up to the other side's first action. */
  static SeaDrill play(TestSetup setUp) {
    return new SeaDrill(setUp.start().skipTo(Decisions.ACTION));
  }

  static SeaDrill japan(String units) {
    return play(setUp(war(units), "axis"));
  }

  static SeaDrill usa(String units) {
    return play(setUp(war(units), "allies"));
  }

  /** Plays on, with the other side taking every default, until a turn begins. */
  SeaDrill until(int turn) {
    game.skipUntil(() -> game.state().turn() >= turn);
    return this;
  }

  /** The id of a unit's sea area, or the name of its place. */
  String where(String id) {
    Board board = Board.of(game.state());
    Unit unit = board.unit(id);
    return unit.hex() >= 0
        ? board.map().describe(unit.hex())
        : unit.location().seaArea().orElse(unit.location().toString());
  }

  int box(String id) {
    return Board.of(game.state()).unit(id).location().box();
  }

  /** The units of the events of a type. */
  List<String> unitsIn(String type) {
    return game.events(type).stream().flatMap(it -> it.get("units").asTexts().stream()).toList();
  }
}
