package org.salient.air.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.WhatIf;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.air.Air;
import org.salient.model.air.Raid;
import org.salient.model.naval.Ships;

/** The orders for fighters: to patrol, to escort and to intercept. */
abstract class FighterTasking extends Tasking {
  static final FighterTasking PATROL = new Patrol();
  static final FighterTasking ESCORT = new Escort();
  static final FighterTasking INTERCEPT = new Interception();

  /** What keeping a fighter for a later impulse is worth, in build points. */
  private static final double RESERVE = 0.35;

  private final String kind;
  private final String verb;
  private final String object;

  private FighterTasking(String kind, String verb, String object) {
    super(kind);
    this.kind = kind;
    this.verb = verb;
    this.object = object;
  }

  @Override
  List<Unit> candidates(State state, Power power) {
    return Wings.of(state).aircraft(power);
  }

  @Override
  @Nullable String unfitness(State state, Unit unit) {
    Wings wings = Wings.of(state);
    return wings.isFighter(unit) ? wings.grounding(unit) : " is not a fighter.";
  }

  @Override
  Preview preview(State state, List<Unit> units, int hex) {
    Dogfight fight = Dogfight.over(state, hex, units);
    if (fight.isContested()) {
      return fight.preview(state, "If nobody else joins over " + Words.place(state, hex));
    }
    return Preview.of(Words.units(units, verb + "s", verb) + object + Words.place(state, hex))
        .line("Afterwards", "spent, whether or not the enemy comes", AirModule.ID);
  }

  @Override
  void send(Play play, List<Unit> units, int hex) {
    units.forEach(unit -> new Flight(unit, hex, false, null).takeOff(play));
    String text = Words.units(units, verb + "s", verb) + object + Words.place(play, hex) + ".";
    play.emit(Words.event(play, kind, text, hex, units));
  }

  /** What one more fighter over a hex gains its side. */
  abstract double gain(State state, Unit fighter, int hex);

  /** Sends the fighter that gains most, if that is more than it is worth in reserve. */
  Optional<Answer> advise(WhatIf state, Decision decision) {
    List<Unit> fighters = Order.choices(state, decision);
    int[] hexes = flyable(state, fighters.get(0).power());
    Answer best = Answer.DONE;
    double most = RESERVE * Sorties.chanceOfMore(state);
    for (Unit fighter : fighters) {
      for (int hex : open(state, List.of(fighter), hexes).toArray()) {
        double gain = gain(state, fighter, hex);
        if (gain > most) {
          most = gain;
          best = Order.answer(state, List.of(fighter), hex);
        }
      }
    }
    return Optional.of(best);
  }

  private static final class Patrol extends FighterTasking {
    Patrol() {
      super(Air.PATROL, "patrol", " over ");
    }

    @Override
    String prompt(State state, Power power) {
      return "Send %s fighters to patrol a hex that is too far away to intercept over?"
          .formatted(power.adjective());
    }

    @Override
    @Nullable String unfitness(State state, Unit unit) {
      String unfit = super.unfitness(state, unit);
      return unfit == null && Wings.of(state).isSurprised(unit) ? " is taken by surprise." : unfit;
    }

    @Override
    IntStream hexes(State state, Power power) {
      IntStream.Builder threatened = IntStream.builder();
      for (Power enemy : Impulse.of(state).phasing()) {
        if (Powers.of(state).atWar(power, enemy)) {
          Sorties.of(state).threatenedBy(enemy).forEach(threatened);
        }
      }
      return threatened.build();
    }

    @Override
    String noTarget(State state, int hex) {
      return "No enemy bomber can strike " + Words.place(state, hex) + " in this impulse.";
    }

    @Override
    Optional<String> objection(State state, List<Unit> units, int hex) {
      Wings wings = Wings.of(state);
      return units.stream().anyMatch(unit -> wings.reaches(unit, hex, wings.halfRange(unit)))
          ? Optional.of("That is near enough to intercept, once the enemy's raids are known.")
          : Optional.empty();
    }

    /** Finding where the enemy's bombers can strike is dear, and seldom has a point. */
    @Override
    Optional<Answer> advise(WhatIf state, Decision decision) {
      List<Unit> fighters = Order.choices(state, decision);
      double least = RESERVE * Sorties.chanceOfMore(state);
      boolean tempting =
          Board.of(state).onMap().stream()
              .filter(ship -> ship.hex() >= 0 && Ships.isCombatant(ship))
              .mapToInt(Unit::hex)
              .distinct()
              .anyMatch(
                  port ->
                      fighters.stream()
                          .anyMatch(
                              fighter ->
                                  canGo(state, fighter).test(port)
                                      && gain(state, fighter, port) > least));
      return tempting ? super.advise(state, decision) : Optional.of(Answer.DONE);
    }

    /** Only a port full of ships, with no other cover, is worth a fighter on a guess. */
    @Override
    double gain(State state, Unit fighter, int hex) {
      long ships = Board.of(state).unitsAt(hex).stream().filter(Ships::isCombatant).count();
      boolean covered =
          ships == 0
              || Impulse.of(state).phasing().stream()
                  .anyMatch(enemy -> !Wings.of(state).interceptors(hex, enemy).isEmpty());
      return covered ? 0 : ships * RESERVE / 2;
    }
  }

  private static final class Escort extends FighterTasking {
    Escort() {
      super(Air.ESCORT, "escort", " the raid on ");
    }

    @Override
    String prompt(State state, Power power) {
      return "Enemy fighters can reach your bombers. Send " + power.adjective() + " escorts?";
    }

    @Override
    IntStream hexes(State state, Power power) {
      return Sorties.of(state).raids().stream()
          .filter(raid -> Powers.of(state).areFriends(power, raid.power()))
          .filter(raid -> !Wings.of(state).interceptors(raid.hex(), raid.power()).isEmpty())
          .mapToInt(Raid::hex);
    }

    @Override
    String noTarget(State state, int hex) {
      return "No friendly raid on " + Words.place(state, hex) + " is in reach of enemy fighters.";
    }

    @Override
    double gain(State state, Unit fighter, int hex) {
      Wings wings = Wings.of(state);
      boolean hasLastWord = Impulse.of(state).phasing().contains(fighter.power());
      if (hasLastWord && wings.reaches(fighter, hex, wings.halfRange(fighter))) {
        return 0;
      }
      List<Unit> enemy = wings.interceptors(hex, fighter.power()).stream().limit(1).toList();
      return Forecast.gain(state, hex, enemy, fighter);
    }
  }

  private static final class Interception extends FighterTasking {
    Interception() {
      super(Air.INTERCEPT, "intercept", " over ");
    }

    @Override
    String prompt(State state, Power power) {
      List<String> places =
          Arrays.stream(flyable(state, power)).mapToObj(hex -> Words.place(state, hex)).toList();
      return "Enemy aircraft are over %s. Intercept with %s fighters, at half range?"
          .formatted(Phrases.series(places), power.adjective());
    }

    @Override
    int range(Wings wings, Unit aircraft) {
      return wings.halfRange(aircraft);
    }

    @Override
    IntStream hexes(State state, Power power) {
      Powers powers = Powers.of(state);
      return Sorties.of(state).raids().stream()
          .mapToInt(Raid::hex)
          .distinct()
          .filter(
              hex ->
                  Flight.over(state, hex).stream()
                      .anyMatch(flight -> powers.atWar(power, flight.unit().power())));
    }

    @Override
    String noTarget(State state, int hex) {
      return "There is no raid with enemy aircraft over " + Words.place(state, hex) + ".";
    }

    @Override
    double gain(State state, Unit fighter, int hex) {
      return Forecast.gain(state, hex, List.of(), fighter);
    }
  }
}
