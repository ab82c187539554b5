package org.salient.air.internal;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.air.Air;
import org.salient.model.air.Raid;
import org.salient.model.naval.Ships;

/** The mission in which each transport aircraft makes one spent unit ready. */
final class Resupply extends TransportMission {
  /** Build points for each strength point that can act again. */
  private static final double STRENGTH = 0.2;

  @Override
  public String id() {
    return Air.RESUPPLY;
  }

  @Override
  public String title() {
    return "Air resupply";
  }

  @Override
  public String help() {
    return "A transport aircraft drops supplies, which make one spent land unit or aircraft ready"
        + " again. It cannot ready an HQ or another transport.";
  }

  private static boolean needsSupplies(Powers powers, Unit unit, Power power) {
    return unit.isSpent()
        && unit.hex() >= 0
        && !Ships.isShip(unit)
        && !unit.has("hq")
        && !unit.has(Air.TRANSPORTER)
        && powers.cooperate(power, unit.power());
  }

  @Override
  public IntStream targets(State state, Power power) {
    Board board = Board.of(state);
    return board.onMap().stream()
        .filter(unit -> needsSupplies(board.powers(), unit, power))
        .mapToInt(Unit::hex);
  }

  @Override
  public String describeTargets() {
    return "a hex with a spent unit of yours, other than an HQ, a ship or a transport";
  }

  /** The strongest first. */
  private static List<Unit> needy(State state, Raid raid) {
    Board board = Board.of(state);
    return board.unitsAt(raid.hex()).stream()
        .filter(unit -> needsSupplies(board.powers(), unit, raid.power()))
        .sorted(Comparator.comparingInt(unit -> -value(unit)))
        .toList();
  }

  private static int value(Unit unit) {
    return unit.isLand() ? unit.strength() : Wings.cost(unit);
  }

  @Override
  public Preview preview(State state, Raid raid) {
    List<Unit> needy = needy(state, raid);
    String ready = Phrases.count(Math.min(needy.size(), raid.bombers().size()), "unit");
    return Preview.of("Supplies for " + ready + " at " + Words.place(state, raid.hex()))
        .line("Spent there", Words.units(needy), AirModule.ID);
  }

  @Override
  public double worth(State state, Raid raid) {
    int strength =
        needy(state, raid).stream().limit(raid.bombers().size()).mapToInt(Resupply::value).sum();
    return STRENGTH * strength * Sorties.chanceOfMore(state);
  }

  @Override
  public void strike(Play play, Raid raid) {
    List<Unit> needy = needy(play, raid);
    int count = Math.min(needy.size(), raid.bombers().size());
    if (count == 0) {
      return;
    }
    String place = Words.place(play, raid.hex());
    String prompt =
        "Choose " + Phrases.count(count, "unit") + " to get the supplies at " + place + ".";
    Form form = Form.pickSome(needy.stream().map(Unit::option).toList(), count, count);
    Decision decision =
        Decision.of(Air.SUPPLIES, Powers.of(play).seat(raid.power()), prompt, form)
            .with("power", raid.power().id())
            .with("hex", Words.name(play, raid.hex()));
    List<Unit> chosen = Board.of(play).units(play.ask(decision).options());
    chosen.forEach(unit -> Units.ready(play, unit));
    String text = "Supplies dropped at " + place + " make " + Words.units(chosen) + " ready.";
    play.emit(Words.event(play, Air.RESUPPLY, text, raid.hex(), chosen));
  }
}
