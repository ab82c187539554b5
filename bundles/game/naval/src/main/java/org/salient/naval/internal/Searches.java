package org.salient.naval.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.salient.api.Distribution;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.api.decision.Preview;
import org.salient.model.Impulse;
import org.salient.model.Location;
import org.salient.model.Orders;
import org.salient.model.Power;
import org.salient.model.Steps;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Naval;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.Ships;

/** Looking for the enemy: the steps in which a side starts a battle, and each round's search. */
final class Searches {
  private static final String SEARCHED = "naval-searched";

  private Searches() {}

  static void register(Registrar registrar) {
    registrar.append(
        Steps.NAVAL_COMBAT,
        Step.leaf("search", "Search", play -> run(play, true))
            .help(
                "Spend one ready unit to search its sea area, once in each impulse. Both sides"
                    + " roll, and there is a battle if either finds the other."));
    registrar.append(
        Steps.OPPONENT_NAVAL_COMBAT,
        Step.leaf("search", "Search", play -> run(play, false))
            .help(
                "The other side may search any further area that enemy ships have just entered."));
    registrar.advise(Naval.SEARCH, Advice::search);
  }

  static int number(State state, Unit unit) {
    SeaArea area = Sea.of(state).areaOf(unit).orElseThrow();
    return NavalCombat.of(state).searchNumber(area, unit.power().side(), unit.location().box());
  }

  /** The best search number among some units at sea, or 0. */
  static int best(State state, List<Unit> units) {
    Set<Location> boxes = new HashSet<>();
    return units.stream()
        .filter(unit -> boxes.add(unit.location()))
        .mapToInt(unit -> number(state, unit))
        .max()
        .orElse(0);
  }

  /** The ready units that can look for a fight: the best search first, and the least worth. */
  static List<Unit> searchers(State state, List<Unit> units) {
    Sea sea = Sea.of(state);
    return units.stream()
        .filter(unit -> !unit.isSpent() && Sea.isHunter(unit))
        .sorted(
            Comparator.<Unit>comparingInt(it -> -number(state, it)).thenComparingInt(sea::worth))
        .toList();
  }

  static Option option(State state, Unit unit) {
    int number = number(state, unit);
    return unit.option()
        .with("searchNumber", number)
        .with("text", "Box " + unit.location().box() + ": a " + 10 * number + "% chance");
  }

  private static void run(Play play, boolean phasing) {
    Sea sea = Sea.of(play);
    String side = Impulse.of(play).side().orElseThrow();
    Orders.untilDone(
        play,
        sea.powers.inPlay(phasing ? side : sea.powers.opponent(side)),
        power -> question(sea, power, phasing),
        (power, order) -> {
          Unit seeker = sea.board.unit(order.units().get(0));
          Units.spend(play, seeker);
          play.setLocal("impulse", SEARCHED, play.local(SEARCHED).plus(order.target()));
          Battle.begin(play, sea.area(order.target()), seeker);
          play.digress(Naval.BATTLE_STEP, Data.EMPTY_MAP);
        });
  }

  private static Optional<Decision> question(Sea sea, Power power, boolean phasing) {
    Impulse impulse = Impulse.of(sea.state);
    if (phasing && impulse.action(power).orElse(Impulse.PASS).equals(Impulse.PASS)) {
      return Optional.empty();
    }
    List<String> searched = sea.state.local(SEARCHED).asTexts();
    List<Option> seekers = new ArrayList<>();
    for (SeaArea area : sea.map.seaAreas()) {
      List<Unit> enemies = sea.enemies(power, area);
      if (!enemies.isEmpty()
          && !searched.contains(area.id())
          && enemies.stream().anyMatch(it -> Ships.isShip(it) && !it.has(Ships.SUBMARINE))
          && (phasing || enemies.stream().anyMatch(it -> impulse.isMarked(it, Navigator.SAILED)))) {
        List<Unit> own =
            sea.board.unitsAt(area).stream().filter(it -> it.power().equals(power)).toList();
        if (best(sea.state, own) > 0) {
          searchers(sea.state, own)
              .forEach(unit -> seekers.add(option(sea.state, unit).with("seaArea", area.id())));
        }
      }
    }
    String prompt = "Choose a ready unit to search its sea area for the enemy. It will be spent.";
    return Optional.of(
        Decision.of(
                Naval.SEARCH,
                sea.powers.seat(power),
                prompt,
                Form.assign(seekers, Searches::targets).atMost(1))
            .previewedBy(
                (state, order) ->
                    order.isDone()
                        ? Preview.of("No more searches")
                        : preview(state, Sea.of(state).area(order.target()), power.side())));
  }

  private static List<Option> targets(State state, List<String> ids) {
    Sea sea = Sea.of(state);
    return sea.areaOf(sea.board.unit(ids.get(0))).stream()
        .map(area -> Option.of(area.id(), area.name()).with("seaArea", area.id()))
        .toList();
  }

  static Preview preview(State state, SeaArea area, String first) {
    Sea sea = Sea.of(state);
    Preview preview = Preview.of("Search in " + area.name()).with("seaArea", area.id());
    for (String side : List.of(first, sea.powers.opponent(first))) {
      List<Unit> units =
          sea.board.unitsAt(area).stream()
              .filter(it -> it.power().side().equals(side) && !sea.powers.isNeutral(it.power()))
              .toList();
      int number = best(state, units);
      String name = sea.powers.sideName(side);
      preview =
          preview
              .line(name, Words.units(units), NavalModule.ID)
              .odds(
                  name + " search",
                  Distribution.die(10),
                  roll -> roll <= number ? "Finds the enemy" : "Finds nothing");
    }
    return preview;
  }

  /** The leaf in which both sides roll, which settles who takes part and who is surprised. */
  static void search(Play play) {
    Battle battle = Battle.of(play);
    if (battle.sides().stream().anyMatch(side -> battle.present(side).isEmpty())) {
      play.exit(Rounds.ROUND);
      return;
    }
    List<String> lines = battle.sides().stream().map(side -> roll(play, battle, side)).toList();
    battle.announce(
        play,
        Event.of(
            Naval.SEARCHED, "Search in " + battle.where() + ": " + String.join("; ", lines) + "."));
    if (battle.sides().stream().noneMatch(side -> battle.get(side, Battle.FOUND).asBoolean())) {
      play.exit(Rounds.ROUND);
      return;
    }
    for (String side : battle.sides()) {
      battle.add(play, Battle.ENGAGED, finders(battle, side));
    }
    List<Unit> passing = battle.units(Battle.PASSING);
    battle.add(play, Battle.ENGAGED, passing);
    for (String side : battle.sides()) {
      if (passing.isEmpty() && !battle.get(side, Battle.FOUND).asBoolean()) {
        battle.add(play, Battle.ENGAGED, pickBoxes(play, battle, side));
      }
    }
    if (new Forecast(battle).types().isEmpty()) {
      battle.report(
          play,
          Event.of(
              "naval-standoff", "Neither side can reach the other in " + battle.where() + "."));
      play.exit(Rounds.ROUND);
      return;
    }
    List<Integer> scores = battle.sides().stream().map(side -> score(battle, side)).toList();
    Surprise.award(play, battle, scores.get(0) - scores.get(1));
  }

  private static String roll(Play play, Battle battle, String side) {
    Data earlier = battle.get(side, Battle.ROLL);
    int roll = earlier.isNull() ? play.roll("naval-search", 10) : earlier.asInt();
    int number = best(play, battle.present(side));
    battle.put(play, side, Battle.ROLL, roll);
    battle.put(play, side, Battle.NUMBER, number);
    battle.put(play, side, Battle.FOUND, roll <= number);
    return "%s rolls %d against %d and %s"
        .formatted(
            battle.leader(side).name(), roll, number, roll <= number ? "finds the enemy" : "fails");
  }

  private static List<Unit> finders(Battle battle, String side) {
    int roll = battle.get(side, Battle.ROLL).asInt();
    return battle.present(side).stream().filter(it -> number(battle.state, it) >= roll).toList();
  }

  private static int score(Battle battle, String side) {
    boolean found = battle.get(side, Battle.FOUND).asBoolean();
    return (found ? battle.get(side, Battle.NUMBER).asInt() : 0)
        + battle.get(battle.opponent(side), Battle.ROLL).asInt();
  }

  /** The finder picks which boxes of a side that failed must fight. */
  private static List<Unit> pickBoxes(Play play, Battle battle, String failed) {
    Map<String, List<Unit>> boxes =
        battle.present(failed).stream()
            .collect(
                Collectors.groupingBy(
                    unit -> Integer.toString(unit.location().box()),
                    TreeMap::new,
                    Collectors.toList()));
    List<Option> options = new ArrayList<>();
    boxes.forEach(
        (box, units) ->
            options.add(
                Option.of(box, "Box " + box)
                    .with("text", Words.units(units))
                    .with("units", Units.ids(units))));
    String finder = battle.opponent(failed);
    String prompt =
        "Only you have found the enemy in " + battle.where() + ". Choose the boxes to fight.";
    Decision decision =
        battle
            .decision(Naval.PICK_BOXES, finder, prompt, Form.pickSome(options, 1, options.size()))
            .orElse(Answer.list(Advice.boxes(play, battle.engaged(finder), boxes)));
    List<String> picked = play.ask(decision).options();
    return boxes.entrySet().stream()
        .filter(box -> picked.contains(box.getKey()))
        .flatMap(box -> box.getValue().stream())
        .toList();
  }
}
