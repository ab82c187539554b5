package org.salient.model.naval;

import org.salient.model.Steps;
import org.salient.model.land.Land;

/**
 * The names by which other modules hook into the war at sea. A {@link Course} says how a target
 * names a box or a port. Each decision of a battle has the details {@code seaArea}, {@code power}
 * and {@code battle}.
 */
public final class Naval {
  /** The leaf in which task forces sail. */
  public static final String MOVE_STEP = Steps.NAVAL_MOVEMENT + "/sail";

  /** The leaf in which ships at sea take units off a coast. */
  public static final String EMBARK_STEP = Steps.NAVAL_MOVEMENT + "/embark";

  /** The leaf in which both sides commit guns to land attacks. */
  public static final String BOMBARD_STEP = Land.SUPPORT_STEP + "/shore-bombardment";

  /** The leaf in which ships go home. Those that are left drop a box in the next. */
  public static final String RETURN_STEP = Steps.RETURN_TO_BASE + "/ships";

  /** The leaf that sends damaged ships back into service free of charge. An economy wraps it. */
  public static final String REPAIR_STEP = Steps.END + "/repair";

  /** The digression in which a moving force may be intercepted in one area. */
  public static final String INTERCEPTION_STEP = "interception";

  /** The digression of one naval combat: {@link NavalCombat#current}. */
  public static final String BATTLE_STEP = "sea-battle";

  /** The loop of its rounds. */
  public static final String ROUND_STEP = BATTLE_STEP + "/round";

  /** An empty sequence before the search, in which aircraft may fly into the area. */
  public static final String REACTION_STEP = ROUND_STEP + "/reaction";

  /** The leaf in which each side commits its submarines or keeps them hidden. */
  public static final String COMMIT_STEP = ROUND_STEP + "/commit";

  /** The leaf in which both sides search. */
  public static final String SEARCH_STEP = ROUND_STEP + "/search";

  /** The leaf in which surprise points are spent. */
  public static final String SURPRISE_STEP = ROUND_STEP + "/surprise";

  /** The leaf that settles the type of the round. */
  public static final String TYPE_STEP = ROUND_STEP + "/type";

  /**
   * The sequence of the fighting itself. To fight another way, add a leaf before it that reports
   * through {@link NavalCombat#sink}, {@link NavalCombat#damage} and {@link NavalCombat#abort}, and
   * calls {@link NavalCombat#settle}.
   */
  public static final String FIGHT_STEP = ROUND_STEP + "/fight";

  /** The leaf of a surface round. */
  public static final String SURFACE_STEP = FIGHT_STEP + "/surface";

  /** The sequence of a naval air round. */
  public static final String AIR_STEP = FIGHT_STEP + "/naval-air";

  /** An empty sequence for air-to-air combat. Bombers that it does not stop get through. */
  public static final String AIR_TO_AIR_STEP = AIR_STEP + "/air-to-air";

  /** The leaf in which ships fire at the bombers, and the bombers at the ships. */
  public static final String AIR_STRIKE_STEP = AIR_STEP + "/strike";

  /** The sequence of a submarine round. */
  public static final String SUBMARINE_STEP = FIGHT_STEP + "/submarine";

  /** The leaf in which submarines and escorts fire at once. */
  public static final String TORPEDO_STEP = SUBMARINE_STEP + "/exchange";

  /** The leaf in which aborted and damaged ships leave. */
  public static final String AFTERMATH_STEP = ROUND_STEP + "/aftermath";

  /** The leaf in which each side stays or breaks off. */
  public static final String WITHDRAW_STEP = ROUND_STEP + "/withdraw";

  /** The digression that places a salvo's hits, one in each run. */
  public static final String DAMAGE_STEP = "naval-damage";

  /**
   * The digression in which bombers that got through strike the ships in a port: flak, then bombs.
   * Its arguments are {@code hex} (a name) and {@code units} (aircraft, or carriers for their air
   * groups).
   */
  public static final String PORT_STRIKE_STEP = "port-strike";

  /**
   * Decision (assign): ships that lie together, with any units in their port to carry, and a {@link
   * Course}. The answer may go via sea areas. Also the event of that move.
   */
  public static final String MOVE = "naval-move";

  /** Decision (assign): units on a coast, and the id of a ship offshore. Also the event. */
  public static final String EMBARK = "embark";

  /** Decision (assign): units aboard, and a friendly hex. Also the event. */
  public static final String UNLOAD = "unload";

  /** Event: a {@code power}'s invasion of a {@code hex} is over, and {@code won} or not. */
  public static final String BEACHHEAD = "beachhead";

  /** Decision (assign): units aboard, and an enemy hex. */
  public static final String INVADE = "invade";

  /** Decision (assign): ships, and a hex under attack. Also the event. */
  public static final String BOMBARD = "shore-bombardment";

  /** Decision (assign): spent units ashore, and the id of a transport. Also the event. */
  public static final String REORGANISE = "transport-reorganisation";

  /** Decision (assign): ships at sea and a port. "Done" sends home those that must go. */
  public static final String RETURN = "return-to-base";

  /** Decision (assign): one ready unit at sea, which is spent, and the id of its area. */
  public static final String SEARCH = "naval-search";

  /** Decision (pick one): "pass", or the id of the unit that tries. Also the event of the try. */
  public static final String INTERCEPT = "naval-intercept";

  /** Decision (pick one): an intercepted force will "stop" or "fight" its way through. */
  public static final String INTERCEPTED = "naval-intercepted";

  /** Decision (pick one): "commit" or "hide" the submarines. */
  public static final String COMMIT = "commit-submarines";

  /** Decision (pick some): the enemy's boxes to fight, after the only successful search. */
  public static final String PICK_BOXES = "naval-boxes";

  /** Decision (pick one): "shift", "evade", "target", "air", "type", "avoid" or "keep". */
  public static final String SURPRISE = "naval-surprise";

  /** Decision (pick one): the type of the round, such as {@link SeaBattle#SURFACE}. */
  public static final String TYPE = "naval-combat-type";

  /** Decision (pick some): the carriers and aircraft that fly as fighters, not as bombers. */
  public static final String AIR_ROLES = "naval-air-roles";

  /** Decision (pick one): the ship that takes a hit. Also the event of its fate. */
  public static final String HIT = "naval-hit";

  /** Decision (pick one): "stay" for another round, or "withdraw" to port. */
  public static final String WITHDRAW = "naval-withdraw";

  /** Event: both sides have searched. */
  public static final String SEARCHED = "naval-search";

  /** Event: a round is fought, with {@code seaArea}, {@code type} and {@code round}. */
  public static final String COMBAT = "naval-combat";

  /** Event: a salvo was rolled, with {@code side}, {@code fire}, {@code factors}, {@code hits}. */
  public static final String SALVO = "naval-salvo";

  /** Event: one convoy point was sunk, with its {@code power} and any {@code seaArea}. */
  public static final String CONVOY_SUNK = "convoy-sunk";

  /** A headline: troops storm a {@code hex}. Also has {@code units} and {@code power}. */
  public static final String INVASION = "invasion";

  /** Signal: the aircraft {@code units} have left a battle at sea, and must fly home. */
  public static final String AIRCRAFT_ABORTED = "naval-aircraft-aborted";

  private Naval() {}
}
