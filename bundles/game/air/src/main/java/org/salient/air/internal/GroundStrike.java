package org.salient.air.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.salient.api.Distribution;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.CombatRoll;
import org.salient.model.Impulse;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.air.Air;
import org.salient.model.air.Aviation;
import org.salient.model.air.Mission;
import org.salient.model.air.Raid;
import org.salient.model.naval.Ships;

/** The mission that makes enemy units spent. */
final class GroundStrike implements Mission {
  private static final int FACES = 10;

  /** More dice than this change next to nothing, and their chances would not fit in a number. */
  private static final int MOST_DICE = 12;

  /** In build points: a spent strength point at the front, a spent HQ and a grounded aircraft. */
  private static final double STRENGTH = 0.25;

  private static final double HQ = 2;
  private static final double AIRCRAFT = 0.6;

  /** What is left of that where no attack can follow. */
  private static final double IN_THE_REAR = 0.25;

  @Override
  public String id() {
    return Air.GROUND_STRIKE;
  }

  @Override
  public String title() {
    return "Ground strike";
  }

  @Override
  public String help() {
    return "Each bomber has a chance, in tenths, of its tactical rating to make each enemy unit in"
        + " a hex spent. Spent units cannot move or attack, and are easier to beat. Rain, snow and"
        + " forest each halve the rating.";
  }

  @Override
  public String rating() {
    return Air.TACTICAL;
  }

  @Override
  public IntStream targets(State state, Power power) {
    Board board = Board.of(state);
    return board.powers().enemies(power).stream()
        .flatMap(enemy -> board.onMap(enemy).stream())
        .filter(GroundStrike::isExposed)
        .mapToInt(Unit::hex);
  }

  @Override
  public String describeTargets() {
    return "a hex with a ready enemy land unit or aircraft";
  }

  private static boolean isExposed(Unit unit) {
    return unit.hex() >= 0 && !unit.isSpent() && !Ships.isShip(unit);
  }

  private static List<Unit> victims(State state, Raid raid) {
    Board board = Board.of(state);
    return board.unitsAt(raid.hex()).stream()
        .filter(unit -> isExposed(unit) && board.powers().atWar(raid.power(), unit.power()))
        .filter(unit -> Flight.of(state, unit).isEmpty())
        .toList();
  }

  private static CombatRoll<Boolean> roll(State state, Raid raid, Unit victim) {
    return CombatRoll.of(Air.GROUND_STRIKE, dice(state, raid, victim));
  }

  private static String describe(boolean hit) {
    return hit ? "Spent" : "Unharmed";
  }

  /** Whether a unit is hit: one die for each bomber, or two by surprise, rolled as one. */
  private static Distribution<Boolean> dice(State state, Raid raid, Unit victim) {
    Aviation aviation = Aviation.of(state);
    int[] ratings =
        raid.bombers().stream()
            .mapToInt(it -> (int) Math.round(aviation.factors(it, Air.TACTICAL, raid.hex())))
            .sorted()
            .toArray();
    int spoiled = raid.factorsLost();
    List<Integer> dice = new ArrayList<>();
    for (int rating : ratings) {
      int cut = Math.min(rating, spoiled);
      spoiled -= cut;
      int throwsEach = Impulse.of(state).isSurprised(victim, raid.power()) ? 2 : 1;
      dice.addAll(0, Collections.nCopies(throwsEach, Math.min(FACES, rating - cut)));
    }
    long all = 1;
    long misses = 1;
    for (int rating : dice.subList(0, Math.min(MOST_DICE, dice.size()))) {
      all *= FACES;
      misses *= FACES - rating;
    }
    return misses == 0 || misses == all
        ? Distribution.certain(misses == 0)
        : Distribution.of(
            List.of(
                new Distribution.Weighted<>(false, misses),
                new Distribution.Weighted<>(true, all - misses)));
  }

  @Override
  public Preview preview(State state, Raid raid) {
    Preview preview = Preview.of("Ground strike on " + Words.place(state, raid.hex()));
    preview = Words.bombLoad(preview, state, raid, Air.TACTICAL);
    for (Unit victim : victims(state, raid)) {
      boolean surprised = Impulse.of(state).isSurprised(victim, raid.power());
      preview =
          preview.odds(
              victim.label() + (surprised ? ", surprised" : ""),
              roll(state, raid, victim).chances(state),
              GroundStrike::describe);
    }
    return preview;
  }

  @Override
  public double worth(State state, Raid raid) {
    double worth = 0;
    for (Unit victim : victims(state, raid)) {
      double value =
          victim.isLand() ? STRENGTH * victim.strength() + (victim.has("hq") ? HQ : 0) : AIRCRAFT;
      worth += value * roll(state, raid, victim).chances(state).probability(hit -> hit);
    }
    return worth * (isAtTheFront(state, raid) ? 1 : IN_THE_REAR);
  }

  private static boolean isAtTheFront(State state, Raid raid) {
    Board board = Board.of(state);
    return Arrays.stream(board.map().grid().within(raid.hex(), 1))
        .mapToObj(board::unitsAt)
        .flatMap(List::stream)
        .anyMatch(
            it ->
                it.isLand()
                    && !it.isSpent()
                    && board.powers().areFriends(it.power(), raid.power()));
  }

  @Override
  public void strike(Play play, Raid raid) {
    List<Unit> hit = new ArrayList<>();
    for (Unit victim : victims(play, raid)) {
      Supplier<String> about =
          () ->
              "%s against %s at %s, with %s."
                  .formatted(
                      Words.units(raid.bombers()),
                      victim.label(),
                      Words.place(play, raid.hex()),
                      Phrases.count((int) Math.round(raid.factors(play, Air.TACTICAL)), "factor"));
      if (roll(play, raid, victim).roll(play, about, GroundStrike::describe)) {
        hit.add(victim);
        Units.spend(play, victim);
      }
    }
    String text =
        "The ground strike on %s %s."
            .formatted(
                Words.place(play, raid.hex()),
                hit.isEmpty() ? "has no effect" : "leaves " + Words.units(hit) + " spent");
    play.emit(
        Words.event(play, Air.GROUND_STRIKE, text, raid.hex(), raid.bombers())
            .with("hit", Units.ids(hit)));
  }
}
