package org.salient.naval.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.salient.api.Distribution;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.model.Calendar;
import org.salient.model.Phrases;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Hits;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.Salvo;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;

/** Naval combat in one state: factors, salvoes, and what hits do. */
final class Gunnery implements NavalCombat {
  /** The strength that each carrier's air group has lost. */
  private static final String AIR_LOSSES = "naval.air-losses";

  private static final String AIR_GROUP_HIT = "air-group-hit";

  private final State state;
  private final Sea sea;
  private final FireTable table;
  private final Battle battle;

  record Volley(String side, String fire, List<Unit> shooters, List<Unit> targets)
      implements Salvo {}

  Gunnery(State state) {
    this.state = state;
    sea = Sea.of(state);
    table = FireTable.of(state);
    battle = Battle.of(state);
  }

  @Override
  public Optional<SeaBattle> current() {
    return battle.isOn() ? Optional.of(battle) : Optional.empty();
  }

  @Override
  public int searchNumber(SeaArea area, String side, int box) {
    SeaTables.Climate climate = sea.climate(area);
    boolean aloft = false;
    int convoys = 0;
    for (Unit unit : sea.board.unitsAt(area)) {
      if (unit.power().side().equals(side)) {
        aloft |= unit.location().box() == box && (Sea.isNavalBomber(unit) || airGroup(unit) > 0);
      } else if (unit.has(Ships.CONVOY) && !sea.powers.isNeutral(unit.power())) {
        convoys++;
      }
    }
    int base =
        box
            + climate.search()
            + (aloft && climate.flying() > 0 ? 1 : 0)
            + convoys / sea.tables.convoysPerSearchPoint;
    // A 10 always fails, so that every battle ends.
    return Math.max(0, Math.min(9, state.query(SEARCH_NUMBER, new Search(area, side, box), base)));
  }

  @Override
  public int factors(Unit unit, String fire) {
    boolean ship = Ships.isShip(unit);
    int base =
        switch (fire) {
          case SeaBattle.SURFACE -> ship ? guns(unit) : 0;
          case SeaBattle.SUBMARINE -> unit.has(Ships.SUBMARINE) ? unit.strength() : 0;
          case SeaBattle.AIR -> ship ? airGroup(unit) : unit.rating(Sea.AIR_TO_SEA);
          case SeaBattle.ASW -> asw(unit);
          default -> unit.rating(fire);
        };
    return state.query(FACTORS, new Shot(unit, fire), base);
  }

  /** A submarine is too slow to do well against a fleet. */
  private static int guns(Unit ship) {
    return ship.has(Ships.SUBMARINE) ? ship.strength() / 2 : ship.strength();
  }

  private int asw(Unit unit) {
    if (unit.has(Ships.CONVOY)) {
      return Calendar.of(state).year(state.turn()) >= sea.tables.convoyAswFrom ? 1 : 0;
    }
    return unit.get(Ships.ASW).asInt(unit.rating(Sea.AIR_TO_SEA));
  }

  @Override
  public int size(List<Unit> ships) {
    return sea.size(ships);
  }

  @Override
  public Distribution<Hits> chances(String fire, int factors, int ships, int shift) {
    return table.chances(fire, factors, ships, shift);
  }

  /** A salvo's factors before any module's say in the whole. Convoys fire block by block. */
  static int sum(Battle battle, Salvo salvo) {
    NavalCombat combat = NavalCombat.of(battle.state);
    int hundredths = 0;
    int convoys = 0;
    for (Unit unit : salvo.shooters()) {
      boolean flies = !Ships.isShip(unit) || salvo.fire().equals(SeaBattle.AIR);
      if (!unit.has(Ships.CONVOY) || convoys++ % battle.sea.tables.convoyBlock == 0) {
        hundredths += combat.factors(unit, salvo.fire()) * (flies ? battle.flying() : 100);
      }
    }
    return (hundredths + 50) / 100;
  }

  static int total(Battle battle, Salvo salvo) {
    return Math.max(0, battle.state.query(TOTAL, salvo, sum(battle, salvo)));
  }

  @Override
  public int total(String side, String fire, List<Unit> shooters, List<Unit> targets) {
    return total(battle, new Volley(side, fire, shooters, targets));
  }

  @Override
  public Distribution<Hits> forecast(Salvo salvo) {
    return new Forecast(battle).chances(salvo, 0);
  }

  @Override
  public List<Salvo> salvoes(String side, String type) {
    List<Unit> own = battle.engaged(side);
    List<Unit> enemy = battle.ships(battle.opponent(side));
    List<Salvo> salvoes = new ArrayList<>();
    if (type.equals(SeaBattle.SUBMARINE)) {
      aim(salvoes, side, type, own, with(Ships.CONVOY, enemy));
      if (!with(Ships.CONVOY, own).isEmpty()) {
        aim(salvoes, side, SeaBattle.ASW, own, with(Ships.SUBMARINE, enemy));
      }
    } else {
      String fire = battle.isSubmerged(battle.opponent(side)) ? SeaBattle.ASW : type;
      aim(salvoes, side, fire, type.equals(SeaBattle.AIR) ? battle.bombers(side) : own, enemy);
    }
    return salvoes;
  }

  private void aim(List<Salvo> into, String side, String fire, List<Unit> own, List<Unit> targets) {
    List<Unit> shooters = own.stream().filter(unit -> factors(unit, fire) > 0).toList();
    if (!shooters.isEmpty() && !targets.isEmpty()) {
      into.add(new Volley(side, fire, shooters, targets));
    }
  }

  private static List<Unit> with(String trait, List<Unit> units) {
    return units.stream().filter(unit -> unit.has(trait)).toList();
  }

  @Override
  public Hits fire(Play play, String side, String fire, int factors, List<Unit> targets) {
    int ships = size(targets);
    int shift = battle.shift(side);
    String text =
        "%s %s fire, %s against %s"
            .formatted(
                battle.leader(side).adjective(),
                Words.fire(fire),
                Phrases.count(factors, "factor"),
                Phrases.count(ships, "ship"));
    Hits hits =
        salvo(side.equals(battle.attacker()), fire, factors, ships, shift)
            .roll(
                play,
                () -> "%s in %s, shifted by %d.".formatted(text, battle.where(), shift),
                Hits::text);
    battle.report(
        play,
        Event.of(Naval.SALVO, text + ": " + hits.text() + ".")
            .with("side", side)
            .with("fire", fire)
            .with("factors", factors)
            .with("hits", hits.count()));
    if (hits.count() > 0) {
      Damage.inflict(play, side, fire, hits, targets);
    }
    return hits;
  }

  @Override
  public void settle(Editor editor) {
    battle.settle(editor);
  }

  @Override
  public void damage(Editor editor, Unit ship) {
    if (ship.has(Ships.CONVOY) || battle.is(Battle.DAMAGED, ship)) {
      sink(editor, List.of(ship));
    } else {
      battle.add(editor, Battle.DAMAGED, List.of(ship));
      abort(editor, ship);
    }
  }

  @Override
  public void abort(Editor editor, Unit unit) {
    battle.add(editor, Battle.ABORTED, List.of(unit));
  }

  @Override
  public void sink(Editor editor, List<Unit> ships) {
    for (Unit ship : ships) {
      if (ship.has(Ships.CONVOY)) {
        String place =
            sea.areaOf(ship).map(Phrases::sea).orElseGet(() -> sea.describe(ship.location()));
        String text =
            "%s %s sunk in %s."
                .formatted(
                    ship.power().adjective(), ship.type().name().toLowerCase(Locale.ROOT), place);
        editor.emit(
            sea.locate(Words.event(Naval.CONVOY_SUNK, text, List.of(ship)), ship.location()));
      }
      restoreAirGroup(editor, ship);
      Units.destroy(editor, ship);
    }
  }

  @Override
  public void turnBack(Editor editor, Unit flyer) {
    if (battle.isOn()) {
      battle.add(editor, Battle.TURNED_BACK, List.of(flyer));
    }
  }

  @Override
  public void shootDown(Editor editor, Unit flyer) {
    if (!Ships.isShip(flyer)) {
      Units.destroy(editor, flyer);
      return;
    }
    int left = airGroup(flyer) / 2;
    editor.set(AIR_LOSSES, flyer.id(), flyer.rating(Ships.AIR_GROUP) - left);
    turnBack(editor, flyer);
    String text = "The air group of " + flyer.label() + " is cut to " + left + ".";
    editor.emit(Words.event(AIR_GROUP_HIT, text, List.of(flyer)));
  }

  @Override
  public int airGroup(Unit carrier) {
    return carrier.has(Ships.CARRIER)
        ? carrier.rating(Ships.AIR_GROUP) - state.get(AIR_LOSSES, carrier.id()).asInt(0)
        : 0;
  }

  static void restoreAirGroup(Editor editor, Unit ship) {
    if (ship.has(Ships.CARRIER)) {
      editor.set(AIR_LOSSES, ship.id(), null);
    }
  }
}
