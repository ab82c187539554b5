package org.salient.model.land;

import java.util.List;
import java.util.function.ObjIntConsumer;
import org.osgi.annotation.versioning.ConsumerType;
import org.salient.api.Derived;
import org.salient.api.Distribution;
import org.salient.api.Registrar;

/**
 * The dice and result tables of land combat. A rule replaces them by {@linkplain Registrar#provide
 * providing} its own. Answers are cached, so only {@link #modifiers} may read the state.
 */
@ConsumerType
public interface CombatTable {
  /** The key under which the table in use is provided. */
  Derived<CombatTable> IN_USE = Derived.declared("land.combat.table");

  /** The table that trades losses. */
  String ASSAULT = "assault";

  /** The table that gains ground. */
  String BLITZ = "blitz";

  /** The id of the module that brings this table, shown beside its modifiers. */
  String module();

  /** The odds of each column in rising order, written as "3:2". */
  List<String> columns();

  /** The unmodified roll. */
  Distribution<Integer> dice();

  /** The columns that the support of an HQ with this rating shifts in its side's favour. */
  Distribution<Integer> supportShift(int rating);

  /** Gives each of this table's own modifiers to the roll, with its label, to the collector. */
  void modifiers(Engagement engagement, String table, ObjIntConsumer<String> collector);

  /**
   * Reads one cell.
   *
   * @param column the position in {@link #columns} that the strengths reach
   * @param shift columns gained or lost, which may lead off the table
   * @param roll the modified roll, which may be any number
   */
  CombatResult result(String table, int column, int shift, int roll);
}
