package org.salient.model.naval;

import org.salient.model.Location;
import org.salient.model.Unit;
import org.salient.model.UnitKind;

/**
 * The traits and ratings of naval units. A ship's {@link Unit#strength} is its guns, or a
 * submarine's torpedoes, and {@link Unit#move} its movement points.
 */
public final class Ships {
  /** Trait: a surface warship. */
  public static final String WARSHIP = "warship";

  /** Trait: a capital ship. */
  public static final String BATTLESHIP = "battleship";

  /** Trait: it has an {@link #AIR_GROUP}. */
  public static final String CARRIER = "carrier";

  /** Trait: a submarine. */
  public static final String SUBMARINE = "submarine";

  /** Trait: it carries troops, and can reorganise units ashore. */
  public static final String TRANSPORT = "transport";

  /** Trait: a transport that lifts only infantry, and puts it ashore better. */
  public static final String AMPHIBIOUS = "amphibious";

  /** Trait: one convoy point. */
  public static final String CONVOY = "convoy";

  /** Rating: a d10 above this softens a hit, so low numbers are tough. */
  public static final String DEFENCE = "defence";

  /** Rating: the sea areas that it may enter in one move. */
  public static final String RANGE = "range";

  /** Rating: fire against aircraft. */
  public static final String ANTI_AIR = "anti-air";

  /** Rating: fire against the shore. */
  public static final String BOMBARD = "bombard";

  /** Rating: fire against submarines. */
  public static final String ASW = "asw";

  /** Rating: the strength of a carrier's own aircraft, as fighters or as bombers. */
  public static final String AIR_GROUP = "air-group";

  /** Rating: the room for cargo. A division takes 1; a corps or an aircraft takes 2. */
  public static final String CAPACITY = "capacity";

  /** The highest box of a sea area. The lowest is 0. */
  public static final int TOP_BOX = 4;

  /** Where damaged ships wait. */
  public static final Location REPAIR_POOL = Location.pool("repair");

  private Ships() {}

  /** Whether a unit is a naval unit of any sort. */
  public static boolean isShip(Unit unit) {
    return unit.kind() == UnitKind.NAVAL;
  }

  /** Whether a unit is a surface warship or a carrier. */
  public static boolean isCombatant(Unit unit) {
    return unit.has(WARSHIP) || unit.has(CARRIER);
  }
}
