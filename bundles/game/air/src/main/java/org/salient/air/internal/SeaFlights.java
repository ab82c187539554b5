package org.salient.air.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.WhatIf;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Location;
import org.salient.model.Orders;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.Weather;
import org.salient.model.air.Air;
import org.salient.model.air.Aviation;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;

/**
 * The orders that send aircraft to a sea box: in the naval air step, or in reaction to a battle.
 */
final class SeaFlights {
  static final SeaFlights PATROLS = new SeaFlights(false);
  static final SeaFlights REACTIONS = new SeaFlights(true);

  private final boolean reacting;

  private record Box(SeaArea area, int number) {
    String id() {
      return area.id() + ":" + number;
    }

    String words() {
      return "box " + number + " of " + Phrases.sea(area);
    }
  }

  private SeaFlights(boolean reacting) {
    this.reacting = reacting;
  }

  private String kind() {
    return reacting ? Air.REACTION : Air.NAVAL_AIR;
  }

  void run(Play play) {
    Orders.untilDone(
        play,
        reacting ? Powers.of(play).inPlay() : Impulse.of(play).phasing(),
        power -> decision(play, power),
        (power, answer) -> send(play, Board.of(play).units(answer.units()), answer.target()));
  }

  private static boolean hunts(State state, Unit unit) {
    return Wings.of(state).rating(unit, Air.AIR_TO_SEA) > 0 || unit.rating(Ships.ASW) > 0;
  }

  private static @Nullable String unfitness(State state, Unit unit) {
    Wings wings = Wings.of(state);
    if (!Wings.isAircraft(unit) || !(wings.isFighter(unit) || hunts(state, unit))) {
      return " is neither a fighter nor an aircraft that can attack ships.";
    }
    return wings.grounding(unit);
  }

  /** The highest box of each area that is open to an aircraft. */
  private Map<SeaArea, Integer> reach(State state, Unit unit) {
    Wings wings = Wings.of(state);
    if (!reacting) {
      return wings.seas.boxes(unit.hex(), wings.range(unit));
    }
    SeaArea area = NavalCombat.of(state).current().orElseThrow().area();
    int box = wings.seaBox(unit.hex(), wings.halfRange(unit), area);
    boolean open =
        box >= 0
            && wings.visibility(Weather.of(state).at(area)) > 0
            && !wings.isSurprised(unit)
            && !enemies(state, area, unit.power()).isEmpty();
    return open ? Map.of(area, box) : Map.of();
  }

  private static List<Unit> enemies(State state, SeaArea area, Power power) {
    Board board = Board.of(state);
    return board.unitsAt(area).stream()
        .filter(it -> board.powers().atWar(power, it.power()))
        .toList();
  }

  private List<Box> boxes(State state, List<Unit> units) {
    List<Box> boxes = new ArrayList<>();
    if (!units.isEmpty() && units.stream().allMatch(unit -> unfitness(state, unit) == null)) {
      for (SeaArea area : reach(state, units.get(0)).keySet()) {
        int top =
            units.stream().mapToInt(it -> reach(state, it).getOrDefault(area, -1)).min().orElse(-1);
        IntStream.rangeClosed(0, top).forEach(box -> boxes.add(new Box(area, top - box)));
      }
    }
    return boxes;
  }

  private Optional<Decision> decision(State state, Power power) {
    if (!reacting && Impulse.of(state).left(power, Impulse.AIR_MISSIONS) == 0) {
      return Optional.empty();
    }
    Board board = Board.of(state);
    List<Unit> able =
        Wings.of(state).aircraft(power).stream()
            .filter(unit -> Wings.isAircraft(unit) && unit.hex() >= 0 && !unit.isSpent())
            .filter(unit -> !reach(state, unit).isEmpty() && unfitness(state, unit) == null)
            .toList();
    // Fighters alone can do nothing over an empty sea.
    if (able.stream()
        .allMatch(
            unit ->
                !hunts(state, unit)
                    && reach(state, unit).keySet().stream()
                        .allMatch(it -> board.unitsAt(it).isEmpty()))) {
      return Optional.empty();
    }
    Form form =
        Form.assign(able.stream().map(Unit::option).toList(), this::targets)
            .judgedBy((now, answer) -> refusal(now, power, answer));
    Optional<SeaArea> battle =
        reacting ? NavalCombat.of(state).current().map(SeaBattle::area) : Optional.empty();
    String prompt =
        battle
            .map(it -> "Ships are searching the " + it.name() + ". Fly aircraft in, at half range?")
            .orElse(
                "Fly %s aircraft out to sea, where they stay for the turn%s."
                    .formatted(power.adjective(), Words.missionsLeft(state, power)));
    return Optional.of(
        Decision.of(kind(), board.powers().seat(power), prompt, form)
            .with("seaArea", battle.map(SeaArea::id).orElse(null)));
  }

  private List<Option> targets(State state, List<String> ids) {
    List<Unit> units = Board.of(state).units(ids);
    if (!units.isEmpty() && overLimit(state, units).isPresent()) {
      return List.of();
    }
    return boxes(state, units).stream()
        .map(
            box ->
                Option.of(box.id(), box.area().name() + ", box " + box.number())
                    .with("seaArea", box.area().id())
                    .with("box", box.number()))
        .toList();
  }

  private Optional<String> overLimit(State state, List<Unit> units) {
    return reacting ? Optional.empty() : Order.overLimit(state, units.get(0).power(), units.size());
  }

  private Optional<String> refusal(State state, Power power, Answer answer) {
    List<Unit> units = Board.of(state).units(answer.units());
    for (Unit unit : units) {
      String unfit = unfitness(state, unit);
      if (unfit != null) {
        return Optional.of(unit.label() + unfit);
      } else if (find(state, List.of(unit), answer.target()).isEmpty()) {
        return Optional.of(
            "%s does not reach '%s'. From the water's edge, the boxes take %s more range."
                .formatted(
                    unit.label(),
                    answer.target(),
                    Phrases.series(
                        AirTables.of(state).seaBoxes().stream().map(String::valueOf).toList())));
      }
    }
    return Orders.stranger(power, units).or(() -> overLimit(state, units));
  }

  private Optional<Box> find(State state, List<Unit> units, String id) {
    return boxes(state, units).stream().filter(box -> box.id().equals(id)).findFirst();
  }

  private void send(Play play, List<Unit> units, String target) {
    Box box = find(play, units, target).orElseThrow();
    for (Unit unit : units) {
      play.set(Bases.HOME, unit.id(), Words.name(play, unit.hex()));
      Units.move(play, unit, Location.atSea(box.area(), box.number()));
    }
    if (!reacting) {
      Impulse.use(play, units.get(0).power(), Impulse.AIR_MISSIONS, units.size());
    }
    String text = Words.units(units, "flies", "fly") + " out to " + box.words() + ".";
    play.emit(
        Words.event(Air.MISSION, text, units)
            .with("mission", kind())
            .with("seaArea", box.area().id()));
  }

  /** Sends fighters at enemy aircraft, and at ships those bombers that suit the sea. */
  Optional<Answer> advise(WhatIf state, Decision decision) {
    Answer best = Answer.DONE;
    double most = 0;
    for (Unit unit : Order.choices(state, decision)) {
      for (Map.Entry<SeaArea, Integer> top : reach(state, unit).entrySet()) {
        double gain = gain(state, unit, top.getKey()) * (1 + top.getValue());
        if (gain > most) {
          most = gain;
          best = Answer.assign(List.of(unit.id()), new Box(top.getKey(), top.getValue()).id());
        }
      }
    }
    return Optional.of(best);
  }

  private double gain(State state, Unit unit, SeaArea area) {
    Wings wings = Wings.of(state);
    List<Unit> enemies = enemies(state, area, unit.power());
    List<Unit> friends =
        Board.of(state).unitsAt(area).stream()
            .filter(it -> it.power().side().equals(unit.power().side()))
            .toList();
    if (wings.visibility(Weather.of(state).at(area)) == 0) {
      return 0;
    } else if (wings.isFighter(unit)) {
      if (!reacting && wings.seaBox(unit.hex(), wings.halfRange(unit), area) > 0) {
        return 0; // It can wait for a battle, and then fly in free.
      }
      long wanted = friends.isEmpty() ? 0 : enemies.stream().filter(Aviation::flies).count();
      long present = friends.stream().filter(it -> it.has(Air.FIGHTER)).count();
      return wanted > present ? wings.rating(unit, Air.AIR_TO_AIR) : 0;
    }
    boolean betterOverLand =
        wings.rating(unit, Air.TACTICAL) > wings.rating(unit, Air.AIR_TO_SEA) + 1;
    boolean unprotected =
        enemies.stream().anyMatch(it -> it.has(Air.FIGHTER))
            && friends.stream().noneMatch(wings::isFighter);
    if (unprotected || (betterOverLand && !reacting)) {
      return 0;
    }
    long prey = enemies.stream().filter(it -> Ships.isShip(it) && !it.has(Ships.SUBMARINE)).count();
    boolean raiders =
        enemies.stream().anyMatch(it -> it.has(Ships.SUBMARINE))
            && friends.stream().anyMatch(it -> it.has(Ships.CONVOY));
    long bombers =
        friends.stream().filter(it -> Wings.isAircraft(it) && !wings.isFighter(it)).count();
    return bombers < prey + (raiders ? 1 : 0)
        ? Math.max(wings.rating(unit, Air.AIR_TO_SEA), raiders ? unit.rating(Ships.ASW) : 0)
        : 0;
  }
}
