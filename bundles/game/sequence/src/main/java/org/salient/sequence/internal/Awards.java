package org.salient.sequence.internal;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.model.Board;
import org.salient.model.Events;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Score;
import org.salient.model.Unit;
import org.salient.model.UnitType;
import org.salient.model.economy.Economy;

/** The victory points that a scenario gives for enemy losses and for production. */
final class Awards {
  static final String LOSSES = "losses";
  static final String PRODUCTION = "production";

  private Awards() {}

  static void register(Registrar registrar) {
    registrar.on(Events.UNIT_DESTROYED, Awards::scoreLoss);
    registrar.on(Economy.PRODUCED, Awards::scoreProduction);
  }

  static void validate(State state) {
    Set<String> sorts = new TreeSet<>();
    for (UnitType type : UnitType.all(state.content()).values()) {
      sorts.add(type.id());
      sorts.addAll(type.traits());
    }
    List<String> powers = Powers.of(state).inPlay().stream().map(Power::id).toList();
    for (Map.Entry<String, Data> award : table(state, LOSSES).entrySet()) {
      ScenarioSetup.keyOf(award).asId("unit type or trait", sorts);
      award.getValue().asInt();
    }
    for (Map.Entry<String, Data> award : table(state, PRODUCTION).entrySet()) {
      ScenarioSetup.keyOf(award).asId("power in play", powers);
      award.getValue().asInt();
    }
  }

  private static Map<String, Data> table(State state, String key) {
    return state.scenario().get("victory").get(key).asMap();
  }

  /** A unit counts once, under the first entry that names its type or one of its traits. */
  private static void scoreLoss(Play play, Event loss) {
    Unit unit = Board.of(play).find(loss.get("unit").asText()).orElse(null);
    if (unit == null) {
      return;
    }
    for (Map.Entry<String, Data> award : table(play, LOSSES).entrySet()) {
      String sort = Names.fold(award.getKey());
      if (unit.type().id().equals(sort) || unit.has(sort)) {
        Score.award(play, Powers.of(play).opponent(unit.power().side()), award.getValue().asInt());
        return;
      }
    }
  }

  private static void scoreProduction(Play play, Event produced) {
    Power power = Powers.of(play).get(produced.get("power").asText());
    for (Map.Entry<String, Data> award : table(play, PRODUCTION).entrySet()) {
      if (Names.fold(award.getKey()).equals(power.id())) {
        int points = award.getValue().asInt() * produced.get("productionPoints").asInt();
        Score.award(play, power.side(), points);
      }
    }
  }
}
