package org.salient.politics.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.salient.api.Editor;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.UnitKind;
import org.salient.model.map.Country;
import org.salient.model.map.Place;
import org.salient.model.politics.Politics;

/** Finds the countries that have fallen, and hands them over. */
final class Conquest {
  /** Who held a country before it was conquered. */
  static final String FORMER = "former";

  private Conquest() {}

  static void run(Play play) {
    Board board = Board.of(play);
    for (Country country : board.map().countries()) {
      Optional<Power> holder = board.controller(country.id());
      if (holder.isEmpty() || board.status(country.id()).equals(Control.CONQUERED)) {
        continue;
      }
      Power victim = holder.get();
      if (Homelands.seatOf(play, victim).equals(Optional.of(country))) {
        Downfall.conqueror(play, victim, country)
            .ifPresent(conqueror -> Downfall.conquer(play, victim, conqueror));
      } else {
        captor(play, country, victim).ifPresent(conqueror -> take(play, country, conqueror));
      }
    }
  }

  /**
   * The enemy to whom a country is lost. A home country goes with its capital and factories,
   * another sovereign one with its capital, and a possession with all its cities and ports.
   */
  static Optional<Power> captor(State state, Country country, Power holder) {
    Board board = Board.of(state);
    Atlas atlas = Atlas.of(state);
    boolean home = board.status(country.id()).equals(Control.HOME);
    List<Place> keys = new ArrayList<>(country.capital().stream().toList());
    if (home) {
      keys.addAll(atlas.factories(country));
    } else if (keys.isEmpty() || !isNation(state, country)) {
      atlas.places(country).stream().filter(it -> it.isCity() || it.isPort()).forEach(keys::add);
    }
    return keys.isEmpty() || !keys.stream().allMatch(it -> board.isEnemyHex(it.hex(), holder))
        ? Optional.empty()
        : board.controller(keys.get(0).hex());
  }

  static boolean isNation(State state, Country country) {
    return Atlas.isSovereign(country) || Homelands.powerOf(state, country).isPresent();
  }

  /** The conquest of any country but the seat of a major power. */
  static void take(Play play, Country country, Power conqueror) {
    Board board = Board.of(play);
    Optional<Power> holder = board.controller(country.id());
    boolean fightsOn =
        Atlas.of(play).possessions(country).stream()
            .anyMatch(
                it ->
                    board.status(it.id()).equals(Control.ALIGNED)
                        && board.controller(it.id()).equals(holder));
    Demobilisation.disband(
        play,
        unit ->
            unit.country().equals(country.id())
                && (!unit.isOnMap()
                    || Demobilisation.isIn(unit, country)
                    || !(fightsOn || unit.kind() == UnitKind.NAVAL)));
    occupy(play, country, conqueror);
    String text = conqueror.name() + " conquers " + country.name() + ".";
    play.emit(Questions.headline(play, Politics.CONQUEST, conqueror, country, text));
    Evacuation.sweep(play);
  }

  /** Gives a country to its conqueror, but for the hexes where troops of others hold out. */
  static void occupy(Editor editor, Country country, Power conqueror) {
    Board board = Board.of(editor);
    if (!board.status(country.id()).equals(Control.CONQUERED)) {
      Records.set(
          editor, FORMER, country.id(), board.controller(country.id()).map(Power::id).orElse(null));
    }
    handOver(
        editor,
        country,
        conqueror,
        Control.CONQUERED,
        (hex, before) ->
            board.unitsAt(hex).stream()
                .filter(it -> it.isLand() && !board.powers().areFriends(conqueror, it.power()))
                .map(Unit::power)
                .findFirst()
                .orElse(conqueror));
  }

  /**
   * Changes who has title to a country. Land that it has ceded stays as it is.
   *
   * @param holder who is to control a hex, given who did
   */
  static void handOver(
      Editor editor,
      Country country,
      Power power,
      String status,
      BiFunction<Integer, Power, Power> holder) {
    Board board = Board.of(editor);
    int[] hexes = country.hexes();
    List<Power> before =
        IntStream.of(hexes).mapToObj(hex -> board.controller(hex).orElse(power)).toList();
    Control.setCountry(editor, country, power, status);
    for (int at = 0; at < hexes.length; at++) {
      if (board.owner(hexes[at]).equals(Optional.of(power))) {
        Control.assign(editor, hexes[at], holder.apply(hexes[at], before.get(at)));
      }
    }
  }
}
