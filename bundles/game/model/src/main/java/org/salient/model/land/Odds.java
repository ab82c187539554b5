package org.salient.model.land;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.Distribution;
import org.salient.api.decision.Preview;

/**
 * The reckoning of an attack. Its figures are fixed when it is made, but the explanation and the
 * chances are worked out on first use: read those before the state changes.
 */
@ProviderType
public interface Odds {
  /** What was reckoned. */
  Engagement engagement();

  /** The attackers' total, rounded. */
  int attack();

  /** The defenders' total, rounded. */
  int defence();

  /** The columns gained, or lost if negative, to weather, terrain and the like. */
  int shift();

  /** The odds of the column that is reached after shifts: 1.5 for 3:2. */
  double ratio();

  /** That column's name, such as "3:2". */
  String column();

  /** Whether the attacker chooses the table. If not, the defender does. */
  boolean attackerChooses();

  /** The table that was chosen; until then, the one that serves the chooser better. */
  String table();

  /** The exact chances on one table, from the defender's best result to the attacker's best. */
  Distribution<CombatResult> results(String table);

  /** The chances on {@link #table()}. */
  default Distribution<CombatResult> results() {
    return results(table());
  }

  /** Every strength and modifier that goes into the chances on one table. */
  List<Factor> factors(String table);

  /** All of this as players see it. */
  Preview preview();

  /** One line of the reckoning. */
  @ProviderType
  interface Factor {
    /** What it is, such as "Rain". */
    String label();

    /** What it does, such as "-1 column". */
    String value();

    /** The id of the module that it comes from. */
    String module();
  }
}
