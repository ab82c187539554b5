package org.salient.model;

import org.salient.api.Registrar;

/**
 * The paths of the sequence of play, in their order. Most are empty sequences, into which a module
 * {@linkplain Registrar#append appends} its steps; those marked as leaves can be wrapped or
 * replaced.
 */
public final class Steps {
  public static final String SETUP = "setup";

  /** The leaf that lays out the scenario. */
  public static final String SCENARIO = SETUP + "/scenario";

  public static final String TURN = "turn";
  public static final String REINFORCEMENT = TURN + "/reinforcement";

  /** The leaf that adds the year's counters to the force pools. */
  public static final String FORCE_POOLS = REINFORCEMENT + "/force-pools";

  /** The leaf that places reinforcements. */
  public static final String ARRIVALS = REINFORCEMENT + "/arrivals";

  public static final String LENDING = TURN + "/lending";

  /** A leaf. */
  public static final String INITIATIVE = TURN + "/initiative";

  /** The loop of impulses. */
  public static final String ACTION = TURN + "/action";

  /** A leaf, run before every other impulse. */
  public static final String WEATHER = ACTION + "/weather";

  public static final String IMPULSE = ACTION + "/impulse";
  public static final String DECLARE_WAR = IMPULSE + "/declare-war";

  /** A leaf. */
  public static final String CHOOSE_ACTION = IMPULSE + "/choose-action";

  public static final String PORT_ATTACK = IMPULSE + "/port-attack";
  public static final String NAVAL_AIR = IMPULSE + "/naval-air";
  public static final String NAVAL_MOVEMENT = IMPULSE + "/naval-movement";
  public static final String NAVAL_COMBAT = IMPULSE + "/naval-combat";
  public static final String OPPONENT_NAVAL_COMBAT = IMPULSE + "/opponent-naval-combat";
  public static final String STRATEGIC_BOMBING = IMPULSE + "/strategic-bombing";
  public static final String GROUND_STRIKE = IMPULSE + "/ground-strike";
  public static final String RAIL_MOVEMENT = IMPULSE + "/rail-movement";
  public static final String LAND_MOVEMENT = IMPULSE + "/land-movement";
  public static final String AIR_TRANSPORT = IMPULSE + "/air-transport";
  public static final String UNLOADING = IMPULSE + "/unloading";
  public static final String INVASION = IMPULSE + "/invasion";
  public static final String PARADROP = IMPULSE + "/paradrop";
  public static final String LAND_COMBAT = IMPULSE + "/land-combat";
  public static final String AIR_REBASE = IMPULSE + "/air-rebase";
  public static final String REORGANISATION = IMPULSE + "/reorganisation";

  /** The leaf that closes an impulse and rolls for the end of the turn. */
  public static final String END_TEST = ACTION + "/end-test";

  public static final String END = TURN + "/end";
  public static final String UNREST = END + "/unrest";
  public static final String DIPLOMACY = END + "/diplomacy";
  public static final String RETURN_TO_BASE = END + "/return-to-base";

  /** A leaf. */
  public static final String FINAL_REORGANISATION = END + "/final-reorganisation";

  public static final String BREAKDOWN = END + "/breakdown";
  public static final String PRODUCTION = END + "/production";
  public static final String REFORM = END + "/reform";
  public static final String PEACE = END + "/peace";

  /** A leaf. */
  public static final String VICTORY = END + "/victory";

  private Steps() {}
}
