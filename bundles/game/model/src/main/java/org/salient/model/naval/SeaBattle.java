package org.salient.model.naval;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.data.Data;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.map.SeaArea;

/** The naval combat under way. A live view of one state. Sides are named by their ids. */
@ProviderType
public interface SeaBattle {
  /** A type of round, and a sort of fire: guns against ships. */
  String SURFACE = "surface";

  /** A type of round, and a sort of fire: aircraft against ships. */
  String AIR = "naval-air";

  /** A type of round, and a sort of fire: torpedoes against convoys. */
  String SUBMARINE = "submarine";

  /** A sort of fire: escorts against submarines. */
  String ASW = "asw";

  /** Where it is. */
  SeaArea area();

  /** The round, counted from 1. */
  int round();

  /** The side that began the search or made the interception. */
  String attacker();

  /** The other side. */
  String defender();

  /** The side that is not this one. */
  String opponent(String side);

  /** The power that decides for a side: the one with the most units in the area. */
  Power leader(String side);

  /** This round's type, or empty text until it is chosen. */
  String type();

  /** A side's ships and aircraft in the area that could be drawn into the fight. */
  List<Unit> present(String side);

  /** A side's ships and aircraft that are in this round, less those sunk or aborted so far. */
  List<Unit> engaged(String side);

  /** Those that fly as fighters in this naval air round. A carrier stands for its air group. */
  List<Unit> fighters(String side);

  /** Those that fly as bombers in this naval air round and have not been turned back. */
  List<Unit> bombers(String side);

  /** The surprise points that a side has not spent. */
  int surprise(String side);

  /** The columns that a side's fire gains from surprise in this round, or loses if negative. */
  int shift(String side);

  /** What a side has bought with surprise for its air-to-air strength in this round. */
  int airBonus(String side);

  /** The battle as clients and AIs get it, in each of its decisions' detail {@code battle}. */
  Data data();

  /** One side of a battle. */
  record Fleet(SeaBattle battle, String side) {}
}
