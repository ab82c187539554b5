package org.salient.model.land;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.model.Unit;

/** An attack together with what it meets: the subject of the queries about a land combat. */
@ProviderType
public interface Engagement {
  /** The attack. */
  Attack attack();

  /** The enemy land units in the hex. There may be none, as on an empty beach. */
  List<Unit> defenders();

  /** The id of the weather in the hex. */
  String weather();

  /** Whether armour is at its best here: open terrain with no city. */
  boolean isOpenGround();

  /** The hex under attack. */
  default int hex() {
    return attack().hex();
  }

  /** The attacking units. */
  default List<Unit> attackers() {
    return attack().attackers();
  }

  /** One unit in an engagement. */
  @ProviderType
  interface Fighter {
    /** The unit. */
    Unit unit();

    /** The combat that it is in. */
    Engagement engagement();
  }

  /** An engagement as it is read on one of the tables. */
  @ProviderType
  interface OnTable {
    /** {@link CombatTable#ASSAULT} or {@link CombatTable#BLITZ}. */
    String table();

    /** The combat. */
    Engagement engagement();
  }
}
