package org.salient.convoysinflames.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Tally;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.naval.ConvoyChain;
import org.salient.model.naval.Convoys;
import org.salient.model.naval.Ships;

/** Tankers, which alone carry oil, and the refit that makes the first of them. */
final class Tankers {
  /** The decision and its event. */
  static final String REFIT = "tanker-refit";

  private static final String TANKER = "tanker";
  private static final String REFITTED = "refitted";

  private Tankers() {}

  static void register(Registrar registrar) {
    registrar.contribute(Convoys.FREIGHT, Tankers::restrict);
    registrar.advise(REFIT, (state, decision) -> Optional.of(decision.defaultAnswer(state)));
  }

  /** Until the refit any point carries anything, so that the chains show where the oil goes. */
  private static void restrict(State state, Unit convoy, Tally<List<String>> freight) {
    if (!state.get(ConvoysInFlames.ID, REFITTED).isNull()) {
      boolean tanker = convoy.has(TANKER);
      freight.set(
          freight.value().stream().filter(sort -> sort.equals(Convoys.OIL) == tanker).toList(),
          "Only tankers carry oil");
    }
  }

  /** Each power chooses how many of its convoy points in each place are tankers. */
  static void refit(Play play) {
    Map<Power, List<Unit>> chosen = new LinkedHashMap<>();
    Powers.of(play).inPlay().forEach(power -> chosen.put(power, choose(play, power)));
    chosen.forEach(
        (power, points) -> {
          points.forEach(point -> Units.set(play, point, "type", TANKER));
          if (!points.isEmpty()) {
            String text =
                power.name() + " refits " + points.size() + " of its convoy points to carry oil.";
            play.emit(Event.of(REFIT, text).with("power", power.id()));
          }
        });
    play.set(ConvoysInFlames.ID, REFITTED, true);
  }

  private static List<Unit> choose(Play play, Power power) {
    Board board = Board.of(play);
    Map<String, List<Unit>> places = new TreeMap<>();
    for (Unit unit : board.onMap(power)) {
      if (unit.has(Ships.CONVOY) && !unit.has(TANKER)) {
        String place =
            unit.location().seaArea().orElseGet(() -> board.map().grid().name(unit.hex()));
        places.computeIfAbsent(place, key -> new ArrayList<>()).add(unit);
      }
    }
    if (places.isEmpty()) {
      return List.of();
    }
    List<ConvoyChain> chains = play.query(ConvoyChain.WANTED, power, List.of());
    List<Option> options = new ArrayList<>();
    Map<String, Integer> advised = new TreeMap<>();
    places.forEach(
        (place, points) -> {
          int hex = points.get(0).hex();
          Option option =
              hex >= 0
                  ? board.option(hex)
                  : Option.of(place, board.map().seaAreas().named(place).name())
                      .with("seaArea", place);
          options.add(option.with("max", points.size()));
          advised.put(place, needed(play, chains, place, points.size()));
        });
    String prompt =
        "Only tankers carry oil. Choose how many convoy points in each place are tankers.";
    Form form = Form.allot(options, 0, places.values().stream().mapToInt(List::size).sum());
    Decision decision =
        Decision.of(REFIT, board.powers().seat(power), prompt, form)
            .with("power", power.id())
            .orElse(Answer.allot(advised));
    Map<String, Integer> amounts = play.ask(decision).amounts();
    return places.entrySet().stream()
        .flatMap(place -> place.getValue().stream().limit(amounts.getOrDefault(place.getKey(), 0)))
        .toList();
  }

  /** The points in a place that carry oil now, and a share of those that carry nothing. */
  private static int needed(State state, List<ConvoyChain> chains, String place, int points) {
    int idle = points;
    int oil = 0;
    for (ConvoyChain chain : chains) {
      if (chain.areas().stream().anyMatch(area -> area.id().equals(place))) {
        int used = Math.min(idle, chain.points());
        idle -= used;
        oil += chain.freight().equals(Convoys.OIL) ? used : 0;
      }
    }
    return oil + idle * ConvoysInFlames.figure(state, "tanker-share").asInt() / 100;
  }

  /** Makes every tanker an ordinary convoy point, wherever it is. */
  static void revert(Play play) {
    Board.of(play).units().stream()
        .filter(unit -> unit.has(TANKER))
        .forEach(tanker -> Units.set(play, tanker, "type", Ships.CONVOY));
    play.set(ConvoysInFlames.ID, REFITTED, null);
  }
}
