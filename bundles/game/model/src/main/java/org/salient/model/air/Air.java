package org.salient.model.air;

import org.salient.model.Steps;

/**
 * The names by which other modules hook into the air war. Every decision has the detail {@code
 * power}; those of a mission also have {@code mission}, and {@code attacks}, the flights so far.
 */
public final class Air {
  /** Rating: strength against other aircraft. */
  public static final String AIR_TO_AIR = "air-to-air";

  /** Rating: factors against ships. */
  public static final String AIR_TO_SEA = "air-to-sea";

  /** Rating: factors against troops. */
  public static final String TACTICAL = "tactical";

  /** Rating: factors against industry. */
  public static final String STRATEGIC = "strategic";

  /** Rating: the hexes from a base to a target. */
  public static final String RANGE = "range";

  /** Rating of a land unit: its flak. Also the event of its fire, and the roll's key. */
  public static final String ANTI_AIR = "anti-air";

  /** Trait: it patrols, escorts and intercepts. */
  public static final String FIGHTER = "fighter";

  /** Trait: it carries troops and supplies. */
  public static final String TRANSPORTER = "air-transport";

  /** Mission. Like each mission's id, also the kind of the decision (assign) that orders it. */
  public static final String PORT_ATTACK = "port-attack";

  /** Mission. Also the event of its result, as {@link Bombing} describes, and the roll's key. */
  public static final String STRATEGIC_BOMBING = "strategic-bombing";

  /** Mission. Also the event of its result, with the units {@code hit}, and the roll's key. */
  public static final String GROUND_STRIKE = "ground-strike";

  /** Mission, which both sides fly. Also the event of its arrival. */
  public static final String GROUND_SUPPORT = "ground-support";

  /** Mission, ordered by naming the passengers. Also the event of their arrival. */
  public static final String TRANSPORT = "air-transport";

  /** Mission, ordered by naming the paratroops. Also the event of their jump. */
  public static final String PARADROP = "paradrop";

  /** Mission. Also the event of its arrival. */
  public static final String RESUPPLY = "air-resupply";

  /** The leaf in which the other side sends up patrols, which stay for the whole impulse. */
  public static final String PATROL_STEP = Steps.IMPULSE + "/air-patrol";

  /** The leaf in which aircraft fly out to sea. */
  public static final String NAVAL_AIR_STEP = Steps.NAVAL_AIR + "/fly-out";

  /** The leaf in which aircraft change base. */
  public static final String REBASE_STEP = Steps.AIR_REBASE + "/rebase";

  /** The leaf in which aircraft at sea go home or stay out. */
  public static final String RETURN_STEP = Steps.RETURN_TO_BASE + "/aircraft";

  /**
   * The digression that flies the {@code mission} of its arguments. Its leaves are {@code bombers},
   * {@code escort}, {@code opposing-bombers}, {@code opposing-escort}, {@code interception} and
   * {@code counter-interception}; then comes {@link #RAID_STEP}.
   */
  public static final String MISSION_STEP = "air-mission";

  /**
   * The loop that settles one raid in each pass: {@link Missions#current}. Its leaves are {@code
   * air-to-air}, {@code anti-air}, {@code strike} and {@code return}.
   */
  public static final String RAID_STEP = MISSION_STEP + "/raid";

  /**
   * The digression of an air combat: the leaf {@code line-up}, the loop {@code round} of {@code
   * fire} and {@code break-off}, and the leaf {@code end}.
   */
  public static final String COMBAT_STEP = "air-combat";

  /** The digression in which aircraft leave bases that are lost or overfull. */
  public static final String EVACUATION_STEP = "air-evacuation";

  /** Decision (assign): fighters, and the hex that they guard. Also the event. */
  public static final String PATROL = "air-patrol";

  /** Decision (assign): fighters, and the hex of the raid that they join. Also the event. */
  public static final String ESCORT = "air-escort";

  /** Decision (assign): fighters, and the hex of the raid that they meet. Also the event. */
  public static final String INTERCEPT = "air-interception";

  /** Decision (assign): aircraft, and a sea box such as "north-sea:2". */
  public static final String NAVAL_AIR = "naval-air";

  /** Decision (assign): as {@link #NAVAL_AIR}, at half range, into the detail {@code seaArea}. */
  public static final String REACTION = "naval-air-reaction";

  /** Decision (assign): aircraft and their new base. Also the event. */
  public static final String REBASE = "air-rebase";

  /** Decision (assign): aircraft at sea, and the base that they go home to. Also the event. */
  public static final String RETURN = "air-return";

  /** Decision (assign): an aircraft that must leave its base, and a new one. Also the event. */
  public static final String EVACUATE = "air-evacuation";

  /**
   * Decision (order): one side's fighters, or its bombers, the leader first. Like the next two it
   * has the detail {@code combat}: the fight as it stands, with the odds of a round.
   */
  public static final String LINE_UP = "air-line-up";

  /** Decision (pick one): whether a hit falls on the lead "fighter" or the lead "bomber". */
  public static final String LOSSES = "air-losses";

  /** Decision (pick one): "fight" another round, or "abort". Also the event of aborting. */
  public static final String ABORT = "air-abort";

  /** Decision (pick some): the bombers that flak destroys or turns back. */
  public static final String FLAK_LOSSES = "anti-air-losses";

  /** Decision (pick some): the spent units that dropped supplies make ready. */
  public static final String SUPPLIES = "air-supplies";

  /**
   * Event: aircraft take off, with {@code mission}, {@code units} and {@code hex} or {@code
   * seaArea}.
   */
  public static final String MISSION = "air-mission";

  /** Event: an air combat begins. Also the start of the keys of its rolls. */
  public static final String COMBAT = "air-combat";

  /** Event: both sides have fired, with the details {@code rolls} and {@code combat}. */
  public static final String ROUND = "air-combat-round";

  /** Event: an air combat has ended, with the bombers that got through as {@code units}. */
  public static final String COMBAT_OVER = "air-combat-over";

  /** Event: air-to-air fire has hit the one of {@code units}, which is {@code destroyed} or not. */
  public static final String HIT = "air-hit";

  private Air() {}
}
