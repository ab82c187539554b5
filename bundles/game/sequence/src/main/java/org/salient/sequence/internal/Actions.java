package org.salient.sequence.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Decisions;
import org.salient.model.Events;
import org.salient.model.Impulse;
import org.salient.model.Orders;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Queries;
import org.salient.model.Unit;
import org.salient.model.UnitKind;

/** Each phasing power's choice of action, and the limits that come with it. */
final class Actions {
  private static final String UNLIMITED = "unlimited";

  private Actions() {}

  static void choose(Play play) {
    Orders.onceEach(
        play,
        Impulse.of(play).phasing(),
        power -> Optional.of(decision(play, power)),
        (power, answer) -> adopt(play, power, answer.option()));
  }

  private static Decision decision(State state, Power power) {
    List<String> open = open(state, power);
    List<Option> options = open.stream().map(action -> option(state, power, action)).toList();
    String prompt = "Which action does " + power.name() + " take in this impulse?";
    String best =
        preferences(state, power).stream().filter(open::contains).findFirst().orElse(open.get(0));
    return Decision.of(
            Decisions.ACTION, Powers.of(state).seat(power), prompt, Form.pickOne(options))
        .orElse(Answer.one(best));
  }

  private static List<String> open(State state, Power power) {
    boolean neutral = Powers.of(state).isNeutral(power);
    List<Unit> units = Board.of(state).onMap(power);
    List<String> open = new ArrayList<>();
    for (Map.Entry<String, Data> entry : table(state).get("actions").asMap().entrySet()) {
      Data action = entry.getValue();
      String needs = action.get("needs").asText("");
      if ((!neutral || action.get("neutrals").asBoolean(false))
          && (needs.isEmpty() || units.stream().anyMatch(it -> it.kind().id().equals(needs)))) {
        open.add(entry.getKey());
      }
    }
    List<String> allowed = state.query(Queries.ACTIONS, power, List.copyOf(open));
    return allowed.isEmpty() ? List.of(Impulse.PASS) : allowed;
  }

  /** The actions that suit the units a power still has ready, best first. */
  private static List<String> preferences(State state, Power power) {
    Map<UnitKind, Long> counts =
        Board.of(state).onMap(power).stream()
            .filter(unit -> !unit.isSpent() && unit.hex() >= 0 && !unit.has("convoy"))
            .collect(Collectors.groupingBy(Unit::kind, Collectors.counting()));
    long troops = counts.getOrDefault(UnitKind.LAND, 0L);
    long ships = counts.getOrDefault(UnitKind.NAVAL, 0L);
    if (counts.isEmpty()) {
      return List.of(Impulse.PASS);
    } else if (ships > 2 * troops) {
      return List.of(Impulse.NAVAL, Impulse.COMBINED);
    } else if (ships > troops) {
      return List.of(Impulse.COMBINED);
    }
    return List.of(troops > 0 ? Impulse.LAND : Impulse.AIR, Impulse.COMBINED);
  }

  private static Option option(State state, Power power, String action) {
    Data row = table(state).get("actions").get(action);
    Map<String, Object> shown = new LinkedHashMap<>();
    List<String> words = new ArrayList<>();
    limits(state, power, action)
        .forEach(
            (id, limit) -> {
              Object amount = limit == Impulse.UNLIMITED ? UNLIMITED : limit;
              shown.put(id, amount);
              words.add(table(state).get("limits").get(id).asText(id) + ": " + amount + ".");
            });
    return Option.of(action, row.get("name").asText(action))
        .with("text", (row.get("help").asText("") + " " + String.join(" ", words)).strip())
        .with("limits", shown);
  }

  private static Map<String, Integer> limits(State state, Power power, String action) {
    Data table = table(state);
    Data usual = Data.of(table.get("actions").get(action).get("limits").asMap());
    Data own = Data.of(table.get("powers").get(power.id()).get(action).asMap());
    Map<String, Integer> limits = new LinkedHashMap<>();
    for (Map.Entry<String, Data> entry : usual.merge(own).asMap().entrySet()) {
      Data limit = entry.getValue();
      limits.put(
          ScenarioSetup.keyOf(entry).asId("limit", table.get("limits").asMap().keySet()),
          limit.asText().equalsIgnoreCase(UNLIMITED) ? Impulse.UNLIMITED : limit.asInt());
    }
    return state.query(
        Queries.ACTION_LIMITS,
        new Queries.Choice(power, action),
        Collections.unmodifiableMap(limits));
  }

  private static void adopt(Play play, Power power, String action) {
    Impulse.choose(play, power, action, limits(play, power, action));
    Impulses.publishEndChance(play);
    String name = table(play).get("actions").get(action).get("name").asText(action);
    play.emit(
        Event.of(Events.ACTION_CHOSEN, power.name() + " chooses: " + name + ".")
            .with("power", power.id())
            .with("action", action));
  }

  private static Data table(State state) {
    return state.content().get("tables/actions");
  }
}
