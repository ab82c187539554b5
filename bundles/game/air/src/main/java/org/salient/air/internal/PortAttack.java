package org.salient.air.internal;

import java.util.List;
import java.util.stream.IntStream;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.air.Air;
import org.salient.model.air.Mission;
import org.salient.model.air.Raid;
import org.salient.model.naval.Hits;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;

/** The mission against ships in harbour. The naval rules settle the flak and the bombs. */
final class PortAttack implements Mission {
  /** Build points for each factor against a full harbour, and lost to each factor of flak. */
  private static final double FACTOR = 0.9;

  private static final double FLAK = 0.08;
  private static final double FULL_HARBOUR = 3;

  @Override
  public String id() {
    return Air.PORT_ATTACK;
  }

  @Override
  public String title() {
    return "Port attack";
  }

  @Override
  public String help() {
    return "Aircraft and carriers attack the ships in an enemy port with their air-to-sea ratings."
        + " There is no search. A major port is harder to surprise.";
  }

  @Override
  public String rating() {
    return Air.AIR_TO_SEA;
  }

  @Override
  public boolean facesFlak() {
    return false;
  }

  @Override
  public IntStream targets(State state, Power power) {
    Board board = Board.of(state);
    return board.powers().enemies(power).stream()
        .flatMap(enemy -> board.onMap(enemy).stream())
        .filter(unit -> Ships.isShip(unit) && unit.hex() >= 0)
        .mapToInt(Unit::hex);
  }

  @Override
  public String describeTargets() {
    return "a port with enemy ships";
  }

  private static List<Unit> ships(State state, Raid raid) {
    Board board = Board.of(state);
    return board.unitsAt(raid.hex()).stream()
        .filter(unit -> Ships.isShip(unit) && board.powers().atWar(raid.power(), unit.power()))
        .toList();
  }

  private static int flak(List<Unit> ships) {
    return ships.stream().mapToInt(ship -> ship.rating(Ships.ANTI_AIR)).sum();
  }

  @Override
  public Preview preview(State state, Raid raid) {
    List<Unit> ships = ships(state, raid);
    NavalCombat combat = NavalCombat.of(state);
    int factors = (int) Math.round(raid.factors(state, Air.AIR_TO_SEA));
    Preview preview = Preview.of("Port attack on " + Words.place(state, raid.hex()));
    return Words.bombLoad(preview, state, raid, Air.AIR_TO_SEA)
        .line("In port", Phrases.count(ships.size(), "ship"), AirModule.ID)
        .line("Their flak", Phrases.count(flak(ships), "factor"), AirModule.ID)
        .odds(
            "Hits, before flak and surprise",
            combat.salvo(true, SeaBattle.AIR, factors, combat.size(ships), 0).chances(state),
            Hits::text);
  }

  @Override
  public double worth(State state, Raid raid) {
    List<Unit> ships = ships(state, raid);
    double fullness = Math.min(1, NavalCombat.of(state).size(ships) / FULL_HARBOUR);
    return Math.max(
        0, FACTOR * fullness * raid.factors(state, Air.AIR_TO_SEA) - FLAK * flak(ships));
  }

  @Override
  public void strike(Play play, Raid raid) {
    play.digress(
        Naval.PORT_STRIKE_STEP,
        Data.map("hex", Words.name(play, raid.hex()), "units", Units.ids(raid.bombers())));
  }
}
