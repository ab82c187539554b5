package org.salient.model.land;

import org.salient.model.Steps;

/**
 * The names by which other modules hook into the land war. A decision's options carry the details
 * {@code unit} or {@code hex}; a hex as an option or target is its name, as in {@code "201,44"}.
 * The decisions of a fight have the details {@code hex} and {@code power}.
 */
public final class Land {
  /** The step in which attacks are declared. */
  public static final String DECLARE_STEP = Steps.LAND_COMBAT + "/declare";

  /**
   * The sequence that runs once all attacks are declared. Shore bombardment and ground support go
   * here, before or after {@link #HQ_SUPPORT_STEP}.
   */
  public static final String SUPPORT_STEP = Steps.LAND_COMBAT + "/support";

  /** The step in which both sides commit headquarters. */
  public static final String HQ_SUPPORT_STEP = SUPPORT_STEP + "/hq-support";

  /** The loop that fights one attack in each pass: {@link LandCombat#current}. */
  public static final String FIGHT_STEP = Steps.LAND_COMBAT + "/fight";

  /** The step that chooses between assault and blitz. */
  public static final String TABLE_STEP = FIGHT_STEP + "/table";

  /** The leaf that rolls. To fight another way, wrap it and call {@link LandCombat#decide}. */
  public static final String ROLL_STEP = FIGHT_STEP + "/roll";

  /** The step in which both sides take their losses. */
  public static final String LOSSES_STEP = FIGHT_STEP + "/losses";

  /** The step in which the surviving defenders retreat or shatter. */
  public static final String RETREAT_STEP = FIGHT_STEP + "/retreat";

  /** The step in which attackers from adjacent hexes advance. */
  public static final String ADVANCE_STEP = FIGHT_STEP + "/advance";

  /** The step in which armour that has broken through goes on. */
  public static final String BREAKTHROUGH_STEP = FIGHT_STEP + "/breakthrough";

  /** The last step of a fight: attackers become spent, and {@link #COMBAT_OVER} is signalled. */
  public static final String AFTERMATH_STEP = FIGHT_STEP + "/aftermath";

  /** The digression that thins out a hex. Start it with {@link Stacking#enforce}. */
  public static final String OVERSTACKING_STEP = "overstacking";

  /** Decision (assign): one unit and a station. Also the event of that move. */
  public static final String RAIL_MOVE = "rail-move";

  /** Decision (assign): units of one hex and where they go. Also the event of that move. */
  public static final String MOVE = "land-move";

  /** Decision (assign): attackers and a hex. Naming a hex again adds units to its attack. */
  public static final String ATTACK = "land-attack";

  /** Decision (assign): one HQ and the hex under attack. Also the event of that order. */
  public static final String HQ_SUPPORT = "hq-support";

  /** Decision (pick one): {@link CombatTable#ASSAULT} or {@link CombatTable#BLITZ}. */
  public static final String TABLE = "land-combat-table";

  /** Decision (pick some): the units to lose. */
  public static final String LOSSES = "land-losses";

  /** Decision (pick one): the hex to which the detail {@code unit} retreats. Also its event. */
  public static final String RETREAT = "land-retreat";

  /** Decision (pick some): the attackers that enter the cleared hex. Also the event. */
  public static final String ADVANCE = "land-advance";

  /** Decision (assign): armour that has broken through, and a second hex. */
  public static final String BREAKTHROUGH = "land-breakthrough";

  /** Decision (pick some): the attackers that stay ready. */
  public static final String STAY_READY = "land-stay-ready";

  /** Decision (assign): spent units, and the id of the HQ that readies them. Also the event. */
  public static final String REORGANISE = "hq-reorganisation";

  /** Decision (pick one): the unit that leaves an overstacked hex. */
  public static final String OVERSTACKING = "overstacking";

  /** Event: a combat has its {@code result}. Also has {@code hex}, {@code units}, {@code power}. */
  public static final String COMBAT = "land-combat";

  /** Event: defenders were destroyed by a move. */
  public static final String OVERRUN = "overrun";

  /** Event: defenders left the map until the next turn. */
  public static final String SHATTER = "shatter";

  /**
   * Signal: a fight is over, with {@code hex}, the surviving attackers as {@code units}, and {@code
   * cleared}. A module that brought attackers by sea or air lands or loses them now.
   */
  public static final String COMBAT_OVER = "land-combat-over";

  /**
   * Signal: {@code units} have entered the enemy {@code hex}. Aircraft and ships that are based
   * there must flee.
   */
  public static final String HEX_ENTERED = "enemy-hex-entered";

  private Land() {}
}
