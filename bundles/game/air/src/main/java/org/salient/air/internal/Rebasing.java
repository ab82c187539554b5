package org.salient.air.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.salient.api.Editor;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.WhatIf;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Preview;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Orders;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Steps;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.air.Air;
import org.salient.model.land.Land;
import org.salient.model.land.Supply;
import org.salient.model.map.HexGrid;

/** The steps in which aircraft change base, by choice or because they must. */
final class Rebasing {
  private Rebasing() {}

  static void register(Registrar registrar) {
    registrar.append(
        Steps.AIR_REBASE,
        Step.leaf("rebase", "Air rebase", Rebasing::rebase)
            .help(
                "A ready aircraft flies up to twice its range to a friendly hex, in any weather and"
                    + " even out of supply. It takes an air mission, and stays ready. A city bases"
                    + " three aircraft, and open country one."));
    registrar.digression(
        Step.leaf(Air.EVACUATION_STEP, "Evacuate an air base", Rebasing::evacuate)
            .help(
                "Aircraft must leave a base that is lost or overfull, and are then spent. Those"
                    + " that the enemy catches spent or by surprise are destroyed."));
    registrar.on(
        Land.HEX_ENTERED,
        (play, event) -> {
          int hex = Board.of(play).map().grid().parse(event.get("hex").asText());
          if (!Wings.of(play).bases.based(hex).isEmpty()) {
            play.digress(Air.EVACUATION_STEP, Data.map("lost-base", event.get("hex")));
          }
        });
    registrar.advise(Air.REBASE, Rebasing::advise);
  }

  private static void rebase(Play play) {
    Orders.untilDone(
        play,
        Impulse.of(play).phasing(),
        power -> decision(play, power),
        (power, answer) -> {
          Order order = Order.of(play, answer);
          Impulse.use(play, power, Impulse.AIR_MISSIONS, order.units().size());
          order.units().forEach(unit -> Impulse.mark(play, unit, Wings.FLOWN));
          fly(play, Air.REBASE, order, Words.units(order.units(), "rebases", "rebase"));
        });
  }

  /** Puts aircraft in a hex, and logs it. */
  static void fly(Editor editor, String type, Order order, String words) {
    for (Unit unit : order.units()) {
      Units.move(editor, unit, order.hex());
      editor.set(Bases.HOME, unit.id(), null);
    }
    String text = words + " to " + Words.place(editor, order.hex()) + ".";
    editor.emit(Words.event(editor, type, text, order.hex(), order.units()));
  }

  /** A form that sends some of these aircraft to a base, if a rule of its own does not object. */
  static Form.Assign form(
      Power power, List<Unit> aircraft, BiFunction<State, Order, Optional<String>> rule) {
    return Form.assign(
            aircraft.stream().map(Unit::option).toList(),
            (state, ids) -> {
              List<Unit> units = Board.of(state).units(ids);
              return units.isEmpty()
                      || rule.apply(state, new Order(units, HexGrid.NONE)).isPresent()
                  ? List.of()
                  : Wings.of(state).bases.options(units);
            })
        .judgedBy(
            Order.judge(
                power,
                (state, order) ->
                    rule.apply(state, order)
                        .or(() -> Wings.of(state).bases.objection(order.units(), order.hex()))));
  }

  private static Optional<Decision> decision(State state, Power power) {
    Wings wings = Wings.of(state);
    if (Impulse.of(state).left(power, Impulse.AIR_MISSIONS) == 0) {
      return Optional.empty();
    }
    List<Unit> able =
        wings.aircraft(power).stream()
            .filter(unit -> Wings.isAircraft(unit) && wings.unreadiness(unit) == null)
            .toList();
    String prompt =
        "Rebase " + power.adjective() + " aircraft" + Words.missionsLeft(state, power) + ".";
    Form form = form(power, able, Rebasing::objection);
    return Optional.of(
        Decision.of(Air.REBASE, Powers.of(state).seat(power), prompt, form)
            .previewedBy(Rebasing::preview));
  }

  private static Optional<String> objection(State state, Order order) {
    for (Unit unit : order.units()) {
      String reason =
          Wings.isAircraft(unit) ? Wings.of(state).unreadiness(unit) : " is not an aircraft.";
      if (reason != null) {
        return Optional.of(unit.label() + reason);
      }
    }
    return Order.overLimit(state, order.units().get(0).power(), order.units().size());
  }

  static Preview preview(State state, Answer answer) {
    if (answer.isDone()) {
      return Preview.of("No more flights");
    }
    Order order = Order.of(state, answer);
    Unit unit = order.units().get(0);
    Bases bases = Wings.of(state).bases;
    int enemy = bases.distance(order.hex(), bases.enemyTroops(unit.power()));
    boolean supplied = Supply.of(state).canTrace(unit, order.hex());
    Preview preview =
        Preview.of(Words.units(order.units()) + " to " + Words.place(state, order.hex()))
            .line("Supply there", supplied ? "yes" : "none", AirModule.ID);
    return enemy == Integer.MAX_VALUE
        ? preview
        : preview.line("Hexes to the nearest enemy troops", Integer.toString(enemy), AirModule.ID);
  }

  /** Brings up the aircraft that is furthest from having enemy troops in range. */
  private static Optional<Answer> advise(WhatIf state, Decision decision) {
    Wings wings = Wings.of(state);
    List<Unit> aircraft = Order.choices(state, decision);
    int[] enemies = wings.bases.enemyTroops(aircraft.get(0).power());
    for (Unit unit : enemies.length == 0 ? List.<Unit>of() : aircraft) {
      int now = wings.bases.distance(unit.hex(), enemies);
      if (now > Math.max(wings.range(unit), Bases.SAFE_DISTANCE)) {
        Map<Integer, List<Integer>> byDistance =
            wings
                .bases
                .open(unit)
                .boxed()
                .collect(
                    Collectors.groupingBy(
                        hex -> wings.bases.distance(hex, enemies),
                        TreeMap::new,
                        Collectors.toList()));
        Optional<Integer> base =
            byDistance.entrySet().stream()
                .filter(ring -> ring.getKey() >= Bases.SAFE_DISTANCE && ring.getKey() < now)
                .flatMap(ring -> ring.getValue().stream())
                .filter(hex -> Supply.of(state).canTrace(unit, hex))
                .findFirst();
        if (base.isPresent()) {
          return Optional.of(Order.answer(state, List.of(unit), base.get()));
        }
      }
    }
    return Optional.of(Answer.DONE);
  }

  /** The aircraft whose base is lost or overfull. */
  static List<Unit> homeless(State state) {
    Board board = Board.of(state);
    Bases bases = Wings.of(state).bases;
    return board.onMap().stream()
        .filter(unit -> Wings.isAircraft(unit) && unit.hex() >= 0)
        .filter(
            unit -> !board.isFriendlyHex(unit.hex(), unit.power()) || bases.spare(unit.hex()) < 0)
        .toList();
  }

  /** Sees to one aircraft in each run. */
  private static void evacuate(Play play) {
    Data only = play.local("lost-base");
    List<Unit> homeless =
        homeless(play).stream()
            .filter(unit -> only.isNull() || only.asText().equals(Words.name(play, unit.hex())))
            .toList();
    if (homeless.isEmpty()) {
      return;
    }
    play.again();
    Unit first = homeless.get(0);
    Wings wings = Wings.of(play);
    boolean overrun = Board.of(play).isEnemyHex(first.hex(), first.power());
    boolean caught = overrun && (first.isSpent() || wings.isSurprised(first));
    OptionalInt refuge = caught ? OptionalInt.empty() : wings.bases.refuge(first);
    if (refuge.isEmpty()) {
      String fate = caught ? " is caught on the ground." : " finds no base in range.";
      play.emit(Words.event(play, Air.EVACUATE, first.label() + fate, first.hex(), List.of(first)));
      Units.destroy(play, first);
      return;
    }
    List<Unit> candidates =
        homeless.stream()
            .filter(unit -> unit.hex() == first.hex() && unit.power().equals(first.power()))
            .filter(unit -> !overrun || unit.equals(first))
            .toList();
    Decision decision = evacuation(play, candidates, overrun);
    Answer safest = Order.answer(play, List.of(first), refuge.getAsInt());
    Order order = Order.of(play, play.ask(decision.orElse(safest)));
    fly(play, Air.EVACUATE, order, Words.units(order.units(), "evacuates", "evacuate"));
    order.units().forEach(unit -> Units.spend(play, unit));
  }

  private static Decision evacuation(State state, List<Unit> candidates, boolean overrun) {
    Unit first = candidates.get(0);
    String place = Words.place(state, first.hex());
    String prompt =
        overrun
            ? "The enemy has taken " + place + ". Choose a new base for " + first.label() + "."
            : "Not all the aircraft at " + place + " can stay. Choose one, and its new base.";
    Form form =
        form(
                first.power(),
                candidates,
                (now, order) ->
                    candidates.containsAll(order.units())
                        ? Optional.empty()
                        : Optional.of("Choose an aircraft that must leave " + place + "."))
            .atMost(1)
            .required();
    return Decision.of(Air.EVACUATE, Powers.of(state).seat(first.power()), prompt, form)
        .with("power", first.power().id())
        .with("hex", Words.name(state, first.hex()))
        .previewedBy(Rebasing::preview);
  }
}
