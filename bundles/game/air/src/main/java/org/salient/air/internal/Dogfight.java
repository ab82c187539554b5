package org.salient.air.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.salient.api.Editor;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.Tally;
import org.salient.api.data.Data;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.CombatRoll;
import org.salient.model.Impulse;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.air.Air;
import org.salient.model.air.AirCombat;
import org.salient.model.air.AirResult;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.SeaBattle;

/**
 * An air combat as it stands.
 *
 * @param place its {@code title}, and its {@code hex} or {@code seaArea}
 * @param round the round that comes next
 * @param sides the attackers and the defenders
 */
record Dogfight(Data place, int round, List<Formation> sides) {
  static final int ATTACKER = 0;
  static final int DEFENDER = 1;

  private static final String TABLE = "air.combat";
  private static final String KEY = "current";

  /** The fight over a hex, as it would be if some more fighters joined it. */
  static Dogfight over(State state, int hex, List<Unit> joining) {
    List<Flight> flights = new ArrayList<>(Flight.over(state, hex));
    joining.stream()
        .map(unit -> new Flight(unit, hex, false, null))
        .filter(flight -> !flights.contains(flight))
        .forEach(flights::add);
    Data place = Data.map("title", Words.place(state, hex), "hex", Words.name(state, hex));
    List<Formation> sides =
        List.of(
            formation(state, flights, Impulse.of(state).phasing()),
            formation(state, flights, Order.opponents(state)));
    return new Dogfight(place, 1, sides);
  }

  private static Formation formation(State state, List<Flight> all, List<Power> side) {
    List<Flight> flights = all.stream().filter(it -> side.contains(it.unit().power())).toList();
    return Formation.of(
        Wings.of(state),
        flights.isEmpty() ? side.get(0) : flights.get(0).unit().power(),
        flights.stream().filter(it -> !it.bomber()).map(Flight::unit).toList(),
        flights.stream().filter(Flight::bomber).map(Flight::unit).toList(),
        0);
  }

  /** The fight in a round of a naval battle. */
  static Dogfight in(State state, SeaBattle battle) {
    Wings wings = Wings.of(state);
    List<Formation> sides =
        Stream.of(battle.attacker(), battle.defender())
            .map(
                side ->
                    Formation.of(
                        wings,
                        battle.leader(side),
                        battle.fighters(side),
                        battle.bombers(side),
                        battle.airBonus(side)))
            .toList();
    SeaArea area = battle.area();
    return new Dogfight(Data.map("title", Phrases.sea(area), "seaArea", area.id()), 1, sides);
  }

  static Dogfight current(State state) {
    Data cell = state.get(TABLE, KEY);
    Board board = Board.of(state);
    return new Dogfight(
        cell.get("place"),
        cell.get("round").asInt(),
        cell.get("sides").asList().stream().map(side -> Formation.read(board, side)).toList());
  }

  void save(Editor editor) {
    List<Data> formations = sides.stream().map(Formation::data).toList();
    editor.set(TABLE, KEY, Data.map("place", place, "round", round, "sides", formations));
  }

  static void forget(Editor editor) {
    editor.set(TABLE, KEY, null);
  }

  String title() {
    return place.get("title").asText();
  }

  Formation side(int index) {
    return sides.get(index);
  }

  /** The position of a power's side. */
  int indexOf(Power power) {
    return side(ATTACKER).power().side().equals(power.side()) ? ATTACKER : DEFENDER;
  }

  /** Whether any bomber still faces fighters. */
  boolean isContested() {
    return side(ATTACKER).opposes(side(DEFENDER)) || side(DEFENDER).opposes(side(ATTACKER));
  }

  Dogfight with(int index, Formation formation) {
    List<Formation> changed = new ArrayList<>(sides);
    changed.set(index, formation);
    return new Dogfight(place, round, changed);
  }

  Dogfight nextRound() {
    return new Dogfight(place, round + 1, sides);
  }

  /** This fight once the bombers that no fighter opposes have gone through. */
  Dogfight settled() {
    Dogfight fight = this;
    for (int index : List.of(ATTACKER, DEFENDER)) {
      if (side(1 - index).fighters().isEmpty()) {
        fight = fight.with(index, side(index).clearing(Integer.MAX_VALUE));
      }
    }
    return fight;
  }

  /** What a side adds to its roll. */
  Tally<Integer> modifier(State state, int index) {
    Gunners gunners = Gunners.of(state);
    double advantage = side(index).strength(gunners) - side(1 - index).strength(gunners);
    return state.explain(AirCombat.MODIFIER, side(index).engaged(), gunners.modifier(advantage));
  }

  /** A side's roll, from the defenders' best outcome to the attackers' best. */
  CombatRoll<Gunners.Shot> roll(State state, int index) {
    return CombatRoll.of(
        Air.COMBAT + "/" + side(index).power().side(),
        Gunners.of(state).shots(modifier(state, index).value(), index == ATTACKER));
  }

  Gunners.Shot fire(Play play, int index) {
    Supplier<String> about =
        () ->
            "Round %d over %s. %s (%s) against %s, with %s to the roll."
                .formatted(
                    round(),
                    title(),
                    Words.units(side(index).engaged()),
                    index == ATTACKER ? "attacking" : "defending",
                    Words.units(side(1 - index).engaged()),
                    Phrases.signed(modifier(play, index).value()));
    return roll(play, index).roll(play, about, shot -> effect(shot, side(1 - index)));
  }

  /** The strengths and the exact odds of the next round. */
  Preview preview(State state, String heading) {
    Preview preview = Preview.of(heading);
    Dogfight fight = settled();
    for (int index : List.of(ATTACKER, DEFENDER)) {
      Formation side = fight.side(index);
      Tally<Integer> modifier = fight.modifier(state, index);
      String who = side.power().adjective();
      String strength = Phrases.number(side.strength(Gunners.of(state)));
      preview =
          preview.line(
              who + " strength " + strength,
              Phrases.signed(modifier.value()) + " to the roll",
              AirModule.ID);
      for (Tally.Line<Integer> line : modifier.lines()) {
        preview =
            preview.line(line.label(), Phrases.signed(line.after() - line.before()), line.module());
      }
      Formation enemy = fight.side(1 - index);
      preview =
          preview.odds(
              who + " fire", fight.roll(state, index).chances(state), shot -> effect(shot, enemy));
    }
    return preview;
  }

  private static String effect(Gunners.Shot shot, Formation enemy) {
    AirResult result = shot.result();
    List<Unit> exposed = enemy.exposed();
    if (result == AirResult.CLEARED && !enemy.bombers().isEmpty()) {
      return Words.label(enemy.bombers().get(0)) + " gets through";
    } else if (!result.hits()) {
      return "No effect";
    }
    String fate = result.kills() ? " is shot down" : " turns back";
    String victim = String.join(" or ", exposed.stream().map(Words::label).toList());
    String choice = result.isAimed() ? ", the firer's choice" : ", the owner's choice";
    return victim + fate + (exposed.size() > 1 ? choice : "");
  }

  /**
   * The detail {@code combat}, for a client's dialog. It has odds while there is a round to come.
   */
  Data data(State state) {
    List<Data> formations = new ArrayList<>();
    for (int index : List.of(ATTACKER, DEFENDER)) {
      formations.add(
          side(index)
              .data()
              .with("strength", Phrases.number(side(index).strength(Gunners.of(state))))
              .with("modifier", modifier(state, index).value()));
    }
    return place
        .with("round", round)
        .with("sides", formations)
        .with("odds", isContested() ? preview(state, title()).data().get("odds") : null);
  }

  Event event(String type, String text, List<Unit> units) {
    return Event.of(type, text)
        .with("hex", place.get("hex"))
        .with("seaArea", place.get("seaArea"))
        .with("power", side(ATTACKER).power().id())
        .with("units", Units.ids(units));
  }

  /** A question about this fight for one side. */
  Decision decision(State state, String kind, int index, String prompt, Form form) {
    Power power = side(index).power();
    return Decision.of(kind, Powers.of(state).seat(power), prompt, form)
        .with("power", power.id())
        .with("hex", place.get("hex"))
        .with("seaArea", place.get("seaArea"))
        .with("combat", data(state));
  }
}
