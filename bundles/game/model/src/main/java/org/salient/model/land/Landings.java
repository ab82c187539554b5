package org.salient.model.land;

import org.salient.api.Query;

/** Attacks from the sea or the air, which meet a notional defender on top of any real ones. */
public final class Landings {
  /**
   * The strength of the notional defender. It is asked only of an attack in which no attacker comes
   * from a neighbouring hex. The land rules count the city, the home country, zones of control,
   * isolation and surprise; a total below zero counts as zero.
   */
  public static final Query<Engagement, Integer> NOTIONAL = Query.of("land.combat.notional");

  private Landings() {}
}
