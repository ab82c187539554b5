package org.salient.economy.internal.plan;

import java.util.List;
import java.util.Map;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Power;
import org.salient.model.Powers;

/** The economy's data. */
public final class Tables {
  private Tables() {}

  /** The numbers of the rules. */
  public static Data economy(State state) {
    return state.content().get("tables/economy");
  }

  /** The scenario's own section. */
  public static Data scenario(State state) {
    return state.scenario().get("modules").get("economy");
  }

  /** What one of the scenario's maps of powers says of a power, or null data. */
  public static Data scenario(State state, String key, Power power) {
    List<String> known = Powers.of(state).all().stream().map(Power::id).toList();
    for (Map.Entry<String, Data> entry : scenario(state).get(key).asMap().entrySet()) {
      if (Data.of(entry.getKey())
          .at(entry.getValue().origin())
          .asId("power", known)
          .equals(power.id())) {
        if (entry.getValue().asDecimal().signum() < 0) {
          throw entry.getValue().error("A power's '" + key + "' cannot be negative.");
        }
        return entry.getValue();
      }
    }
    return Data.NULL;
  }

  /** A multiple such as 1.25, in percent. */
  public static int percent(Data multiple) {
    return multiple.asDecimal().movePointRight(2).intValue();
  }

  /** So many percent of an amount, with halves rounded up. */
  public static int percentOf(int amount, int percent) {
    return (amount * percent + 50) / 100;
  }
}
