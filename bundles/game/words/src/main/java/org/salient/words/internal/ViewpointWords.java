package org.salient.words.internal;

import static org.salient.script.Type.NUMBER;
import static org.salient.script.Type.TRUTH;
import static org.salient.words.WarWords.COUNTRY;
import static org.salient.words.WarWords.HEX;
import static org.salient.words.WarWords.POWER;
import static org.salient.words.WarWords.UNIT;
import static org.salient.words.internal.NameWords.map;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.UnitKind;
import org.salient.model.land.Supply;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.politics.Diplomacy;
import org.salient.model.politics.Politics;
import org.salient.script.Words;
import org.salient.words.Hex;
import org.salient.words.Viewpoint;

/** What only a power can say: who is a friend, what threatens, and what help is in reach. */
public final class ViewpointWords {
  /** How far land units are taken to come in a turn, in hexes. */
  private static final int MARCH = 6;

  private static final int FAR_AWAY = 99;

  private ViewpointWords() {}

  public static void define(Words words) {
    Words.Section<Viewpoint> own = words.section("The power that decides", Viewpoint.class);
    relations(own);
    estimates(own);
    Words.Section<Viewpoint> threats = words.section("Threats and help", Viewpoint.class);
    forces(threats, "threat", "the other side's", false);
    forces(threats, "help", "its own side's", true);
    threats
        .function(
            "enemy_distance",
            HEX,
            NUMBER,
            "The hexes to the other side's nearest land unit, 99 at most.",
            (me, hex) ->
                ForceWords.ashore(me.state())
                    .filter(unit -> unit.isLand() && !isOurs(me, unit.power()))
                    .mapToInt(unit -> map(me.state()).distance(unit.hex(), hex.index()))
                    .reduce(FAR_AWAY, Math::min))
        .costs(Costs.SURVEY);
  }

  private static void relations(Words.Section<Viewpoint> words) {
    words.value("me", POWER, "The power that the script is deciding for.", Viewpoint::power);
    words.function(
        "at_war",
        POWER,
        TRUTH,
        "Whether it is at war with that power.",
        (me, other) -> Powers.of(me.state()).atWar(me.power(), other));
    words.function(
        "is_enemy",
        UNIT,
        TRUTH,
        "Whether it is at war with the unit's power.",
        (me, unit) -> Powers.of(me.state()).atWar(me.power(), unit.power()));
    words.function(
        "is_ours",
        UNIT,
        TRUTH,
        "Whether the unit is on its side.",
        (me, unit) -> isOurs(me, unit.power()));
    words.function(
        "holds",
        HEX,
        TRUTH,
        "Whether its side controls the hex.",
        (me, hex) ->
            Board.of(me.state()).controller(hex.index()).filter(it -> isOurs(me, it)).isPresent());
    words.function(
        "lost",
        HEX,
        TRUTH,
        "Whether an enemy controls the hex.",
        (me, hex) -> Board.of(me.state()).isEnemyHex(hex.index(), me.power()));
    words.function(
        "controls",
        COUNTRY,
        TRUTH,
        "Whether its side runs the country.",
        (me, land) ->
            Board.of(me.state()).controller(land.id()).filter(it -> isOurs(me, it)).isPresent());
    words
        .function(
            "in_supply",
            HEX,
            TRUTH,
            "Whether its units could trace supply from the hex.",
            (me, hex) -> Supply.of(me.state()).canTrace(me.power(), hex.index()))
        .costs(Costs.TRACE);
  }

  private static void estimates(Words.Section<Viewpoint> words) {
    words
        .function(
            "us_entry",
            POWER,
            NUMBER,
            "The US entry level against a power, as far as the seat can tell.",
            (me, power) -> Politics.isOn(me.state()) ? Diplomacy.of(me.state()).entry(power) : 0)
        .costs(Costs.TRACE);
    words
        .function(
            "pact_ratio",
            POWER,
            NUMBER,
            "Its ratio for breaking its pact with a power, as far as the seat can tell.",
            ViewpointWords::pactRatio)
        .costs(Costs.SURVEY);
  }

  private static double pactRatio(Viewpoint me, Power partner) {
    State state = me.state();
    return Politics.isOn(state) && Diplomacy.of(state).havePact(me.power(), partner)
        ? Math.min(FAR_AWAY, Diplomacy.of(state).pactRatio(me.power(), partner))
        : 0;
  }

  private static void forces(
      Words.Section<Viewpoint> words, String name, String whose, boolean ours) {
    String strength = "The strength of " + whose;
    words
        .function(
            "land_" + name,
            HEX,
            NUMBER,
            strength + " land units within " + MARCH + " hexes.",
            (me, hex) -> byLand(me, ours, hex, MARCH))
        .costs(Costs.SURVEY);
    words
        .function(
            "land_" + name,
            HEX,
            NUMBER,
            NUMBER,
            strength + " land units within so many hexes.",
            (me, hex, radius) -> byLand(me, ours, hex, radius.intValue()))
        .costs(Costs.SURVEY);
    words
        .function(
            "air_" + name,
            HEX,
            NUMBER,
            "The number of " + whose + " aircraft that have the hex in range.",
            (me, hex) ->
                of(me, ours, ForceWords.ashore(me.state()))
                    .filter(unit -> unit.kind() == UnitKind.AIR)
                    .filter(
                        unit ->
                            map(me.state()).distance(unit.hex(), hex.index())
                                <= unit.rating("range"))
                    .count())
        .costs(Costs.SURVEY);
    words
        .function(
            "sea_" + name,
            HEX,
            NUMBER,
            strength
                + " land units that are afloat, or in port with a transport, on the hex's seas or the next.",
            (me, hex) -> bySea(me, ours, hex))
        .costs(2 * Costs.SURVEY);
  }

  private static int byLand(Viewpoint me, boolean ours, Hex hex, int radius) {
    return ForceWords.strength(
        of(me, ours, ForceWords.near(me.state(), hex.index(), radius)), UnitKind.LAND);
  }

  private static int bySea(Viewpoint me, boolean ours, Hex hex) {
    Board board = Board.of(me.state());
    Set<SeaArea> seas = new HashSet<>(board.map().seaAreas(hex.index()));
    board.map().seaAreas(hex.index()).forEach(sea -> seas.addAll(sea.neighbours()));
    Set<Unit> troops = new HashSet<>();
    for (SeaArea sea : seas) {
      board.unitsAt(sea).forEach(ship -> troops.addAll(board.cargo(ship)));
      for (Place port : sea.ports()) {
        List<Unit> stack = board.unitsAt(port.hex());
        if (stack.stream()
            .anyMatch(unit -> unit.kind() == UnitKind.NAVAL && unit.has("transport"))) {
          troops.addAll(stack);
        }
      }
    }
    return ForceWords.strength(of(me, ours, troops.stream()), UnitKind.LAND);
  }

  private static Stream<Unit> of(Viewpoint me, boolean ours, Stream<Unit> units) {
    return units.filter(unit -> isOurs(me, unit.power()) == ours);
  }

  private static boolean isOurs(Viewpoint me, Power power) {
    return power.side().equals(me.power().side());
  }
}
