package org.salient.staff.internal.script;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.salient.ai.Behaviour;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.script.Command;

/** What a power's scripts have changed in its written doctrine: the plan, and single numbers. */
final class Amendments {
  private static final String PLAN = "plan";
  private static final String PLANS = "plans";
  private static final int MOST_SETTINGS = 500;
  private static final double LARGEST = 1_000_000;

  /**
   * One number of the doctrine.
   *
   * @param until the turn in which it lapses, or 0 if it does so at the next review
   */
  private record Setting(String section, String key, BigDecimal value, int priority, int until) {}

  private final Data written;
  private final Collection<Behaviour> behaviours;
  private final int turn;
  private final Map<String, Setting> settings = new TreeMap<>();
  private String plan;
  private String planRule;
  private int planPriority;

  /** Takes up what {@link #toData} gave. A plan that the doctrine no longer has is dropped. */
  Amendments(Data written, Data kept, Collection<Behaviour> behaviours, int turn) {
    this.written = written;
    this.behaviours = behaviours;
    this.turn = turn;
    boolean chosen = written.get(PLANS).has(kept.get(PLAN).asText(""));
    Data opening = written.get(PLAN);
    plan =
        chosen
            ? kept.get(PLAN).asText()
            : opening.isNull() ? "" : opening.asId(PLAN, written.get(PLANS).asMap().keySet());
    planRule = chosen ? kept.get("rule").asText("") : "";
    for (Data row : kept.get("settings").asList()) {
      put(
          new Setting(
              row.get(0).asText(),
              row.get(1).asText(),
              row.get(2).asDecimal(),
              row.get(3).asInt(),
              row.get(4).asInt()));
    }
  }

  static String resolvePlan(Data doctrine, String name) {
    return Names.resolve(PLAN, name, doctrine.get(PLANS).asMap().keySet());
  }

  Collection<Behaviour> behaviours() {
    return behaviours;
  }

  String plan() {
    return Names.fold(plan);
  }

  /** The plan and the rule that chose it, for players, or empty text if no rule has. */
  String planInWords() {
    return planRule.isEmpty() ? "" : "Plan: %s, by the rule '%s'.".formatted(plan, planRule);
  }

  /** Forgets what the rules must say afresh. */
  void lapse() {
    settings.values().removeIf(setting -> setting.until() <= turn);
  }

  /** The higher priority wins, and then the later command. */
  void adopt(String name, Command command) {
    String id = resolvePlan(written, name);
    if (command.priority() >= planPriority) {
      planRule = id.equals(plan) && !planRule.isEmpty() ? planRule : command.rule();
      plan = id;
      planPriority = command.priority();
    }
  }

  void set(String section, String key, Command command) {
    double number = Math.max(0, Math.min(LARGEST, command.number(1)));
    // What is lent is a whole percentage.
    int places = section.equals("lends") ? 0 : 4;
    BigDecimal value = new BigDecimal(number).setScale(places, RoundingMode.HALF_UP);
    int turns = (int) Math.min(LARGEST, Math.ceil(command.persistence(0)));
    put(new Setting(section, key, value, command.priority(), turns == 0 ? 0 : turn + turns));
    if (settings.size() > MOST_SETTINGS) {
      throw new BadInputException("Scripts may set at most " + MOST_SETTINGS + " numbers.");
    }
  }

  private void put(Setting setting) {
    settings.merge(
        setting.section() + "/" + setting.key(),
        setting,
        (old, fresh) -> fresh.priority() >= old.priority() ? fresh : old);
  }

  Data toData() {
    if (planRule.isEmpty() && settings.isEmpty()) {
      return Data.NULL;
    }
    List<Data> rows =
        settings.values().stream()
            .map(it -> Data.list(it.section(), it.key(), it.value(), it.priority(), it.until()))
            .toList();
    return Data.map(PLAN, plan, "rule", planRule, "settings", rows);
  }

  /** The doctrine as it now stands: what is written, then the plan, then the numbers. */
  Data document() {
    Data document = written.isNull() ? Data.EMPTY_MAP : written.with(PLAN, null).with(PLANS, null);
    Data overlay = written.get(PLANS).get(plan);
    document = overlay.isNull() ? document : document.merge(overlay);
    for (Setting setting : settings.values()) {
      Data section = document.get(setting.section());
      String key = Names.match(setting.key(), section.asMap().keySet()).orElse(setting.key());
      document = document.merge(Data.map(setting.section(), Data.map(key, setting.value())));
    }
    return document;
  }
}
