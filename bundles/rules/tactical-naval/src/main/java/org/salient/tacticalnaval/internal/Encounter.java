package org.salient.tacticalnaval.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.Weather;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.Salvo;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;
import org.salient.tactics.Battle;

/** The exchange of fire in a war's round of naval combat, as a battle, and its result. */
final class Encounter {
  private final State state;
  private final NavalCombat combat;
  private final SeaBattle round;
  private final Data table;
  private final List<Force> forces;

  /**
   * One side.
   *
   * @param counters each a ship, an aircraft or a block of convoy points
   */
  private record Force(String id, String side, List<List<Unit>> counters, List<Salvo> salvoes) {}

  Encounter(State state) {
    this.state = state;
    combat = NavalCombat.of(state);
    round = combat.current().orElseThrow();
    table = state.content().get(Muster.TABLE);
    forces =
        List.of(force(Fleet.ATTACKER, round.attacker()), force(Fleet.DEFENDER, round.defender()));
  }

  private Force force(String id, String side) {
    List<Salvo> salvoes = combat.salvoes(side, round.type());
    List<Unit> units =
        round.engaged(side).stream()
            .filter(
                it -> Ships.isShip(it) || salvoes.stream().anyMatch(s -> s.shooters().contains(it)))
            .toList();
    return new Force(id, side, counters(units), salvoes);
  }

  private List<List<Unit>> counters(List<Unit> units) {
    List<List<Unit>> counters = new ArrayList<>();
    Map<String, List<Unit>> blocks = new HashMap<>();
    for (Unit unit : units) {
      String key = unit.has(Ships.CONVOY) ? unit.power().id() + "/" + unit.type().id() : unit.id();
      List<Unit> block = blocks.get(key);
      if (block == null
          || combat.size(Stream.concat(block.stream(), Stream.of(unit)).toList()) > 1) {
        block = new ArrayList<>();
        blocks.put(key, block);
        counters.add(block);
      }
      block.add(unit);
    }
    return counters;
  }

  /** Whether anyone is left to fire, after fighters and whatever else came first. */
  boolean hasFire() {
    return forces.stream().anyMatch(force -> !force.salvoes.isEmpty());
  }

  Battle battle() {
    String weather = Weather.of(state).at(round.area());
    boolean known = state.content().get(Catalogue.TABLE).get("weather").has(weather);
    int surprise = round.shift(round.attacker()) - round.shift(round.defender());
    Data file =
        Data.map(
            "kind",
            TacticalNaval.KIND,
            "title",
            "Battle in " + round.area().name(),
            "combat",
            Data.map(
                "type", round.type(),
                "weather", known ? weather : null,
                "surprise", Math.max(-20, Math.min(20, surprise))));
    for (Force force : forces) {
      Data harm = Data.EMPTY_MAP;
      for (Salvo salvo : force.salvoes) {
        harm = harm.with(salvo.fire(), Figures.decimal(TableLosses.harm(combat.forecast(salvo))));
      }
      Power leader = round.leader(force.side);
      List<Data> counters = force.counters.stream().map(it -> describe(it, force)).toList();
      file =
          file.with(
              force.id,
              Data.map(
                  "name", leader.name(), "navy", leader.id(), "harm", harm, "counters", counters));
    }
    return Battle.of(file);
  }

  private Data describe(List<Unit> counter, Force force) {
    Unit unit = counter.get(0);
    Data factors = Data.EMPTY_MAP;
    for (Salvo salvo : force.salvoes) {
      if (salvo.shooters().contains(unit)) {
        factors = factors.with(salvo.fire(), combat.factors(unit, salvo.fire()));
      }
    }
    boolean bombed = round.type().equals(SeaBattle.AIR) && Ships.isShip(unit);
    return Data.list(
        unit.has(Ships.CONVOY) ? unit.type().name() : unit.name(),
        type(unit),
        unit.rating(Ships.DEFENCE),
        bombed ? combat.factors(unit, Ships.ANTI_AIR) : 0,
        factors);
  }

  private String type(Unit unit) {
    if (!Ships.isShip(unit)) {
      return Muster.AIRCRAFT;
    }
    return table.get("types").asList().stream()
        .filter(
            pair -> unit.has(pair.get(0).asText()) || unit.type().id().equals(pair.get(0).asText()))
        .map(pair -> pair.get(1).asText())
        .findFirst()
        .orElse("merchant");
  }

  /** Each side's mean losses by the tables. */
  List<Double> expected() {
    return List.of(expected(forces.get(1)), expected(forces.get(0)));
  }

  private double expected(Force firing) {
    double lost = 0;
    for (Salvo salvo : firing.salvoes) {
      List<Integer> defences =
          counters(salvo.targets()).stream().map(it -> it.get(0).rating(Ships.DEFENCE)).toList();
      lost += TableLosses.of(combat.forecast(salvo), defences);
    }
    return lost;
  }

  /** Each side's losses in a battle. */
  List<Double> losses(NavalBattle battle) {
    List<Double> losses = new ArrayList<>();
    for (Force force : forces) {
      double lost = 0;
      for (int i = 0; i < force.counters.size(); i++) {
        lost += fate(battle, Muster.id(force.id, i)).loss;
      }
      losses.add(lost);
    }
    return losses;
  }

  private static Fate fate(NavalBattle battle, String id) {
    Platform ship = battle.platforms().get(id);
    return ship == null ? Fate.UNHARMED : Fate.of(ship);
  }

  /** Sinks, damages and aborts the counters. */
  void apply(Play play, NavalBattle battle) {
    for (Force force : forces) {
      for (int i = 0; i < force.counters.size(); i++) {
        List<Unit> counter = force.counters.get(i);
        String id = Muster.id(force.id, i);
        if (lostEveryFlight(battle, id)) {
          combat.shootDown(play, counter.get(0));
        }
        Fate fate = fate(battle, id);
        if (fate != Fate.UNHARMED) {
          strike(play, fate == Fate.DAMAGED ? counter.subList(0, 1) : counter, fate);
        }
      }
    }
  }

  /** As by the tables, a damaged block of convoys loses one point. */
  private void strike(Play play, List<Unit> struck, Fate fate) {
    Unit first = struck.get(0);
    Fate told = fate == Fate.DAMAGED && first.has(Ships.CONVOY) ? Fate.SUNK : fate;
    String word = told.name().toLowerCase(Locale.ROOT);
    String more = struck.size() == 1 ? " is " : " and " + (struck.size() - 1) + " more are ";
    play.emit(
        Event.of(Naval.HIT, first.label() + more + word + ".")
            .with("units", Units.ids(struck))
            .with("seaArea", round.area().id())
            .with("power", first.power().id())
            .with("round", round.round())
            .with("fate", word));
    switch (told) {
      case SUNK -> combat.sink(play, struck);
      case DAMAGED -> combat.damage(play, first);
      default -> struck.forEach(ship -> combat.abort(play, ship));
    }
  }

  private static boolean lostEveryFlight(NavalBattle battle, String id) {
    int flights = 0;
    while (battle.platforms().containsKey(id + "-" + (flights + 1))) {
      if (fate(battle, id + "-" + ++flights) != Fate.SUNK) {
        return false;
      }
    }
    return flights > 0;
  }
}
