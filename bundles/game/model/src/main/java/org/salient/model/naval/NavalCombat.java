package org.salient.model.naval;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.Derived;
import org.salient.api.Distribution;
import org.salient.api.Editor;
import org.salient.api.Play;
import org.salient.api.Query;
import org.salient.api.State;
import org.salient.api.decision.Preview;
import org.salient.model.CombatRoll;
import org.salient.model.Unit;
import org.salient.model.map.SeaArea;

/** Naval combat: its odds, and the battle under way. Give it only its own state to edit. */
@ProviderType
public interface NavalCombat {
  /** The key under which the naval rules provide this service. */
  Derived<NavalCombat> SERVICE = Derived.declared("naval.combat");

  /** The highest roll with which a side's box finds the enemy. */
  Query<Search, Integer> SEARCH_NUMBER = Query.of("naval.search-number");

  /** What one unit adds to a sort of fire. */
  Query<Shot, Integer> FACTORS = Query.of("naval.factors");

  /** The factors of a whole salvo. The base is the sum of its units'. */
  Query<Salvo, Integer> TOTAL = Query.of("naval.total");

  /** The surprise points that it costs a side to avoid a round. */
  Query<SeaBattle.Fleet, Integer> AVOID_COST = Query.of("naval.avoid-cost");

  /**
   * The odds of a round as players see them. A module adds the rolls of its own steps. One that
   * fights the round another way sets the detail {@code estimate}, which marks the odds of all
   * fire.
   */
  Query<Round, Preview> ODDS = Query.of("naval.odds");

  /** The service of a state. */
  static NavalCombat of(State state) {
    return state.get(SERVICE);
  }

  /** The battle under way. */
  Optional<SeaBattle> current();

  /** The search number that a side has, or would have, in a box. */
  int searchNumber(SeaArea area, String side, int box);

  /** The answer to {@link #FACTORS}. */
  int factors(Unit unit, String fire);

  /** How many ships these count as, since several convoy points make one. */
  int size(List<Unit> ships);

  /**
   * The table's exact chances, from the fewest hits to the most.
   *
   * @param ships the {@link #size} of the target
   * @param shift columns gained, or lost if negative
   */
  Distribution<Hits> chances(String fire, int factors, int ships, int shift);

  /** The roll on those {@link #chances}, as the attacker or the defender makes it. */
  default CombatRoll<Hits> salvo(
      boolean byAttacker, String fire, int factors, int ships, int shift) {
    return CombatRoll.fire("naval-fire", byAttacker, chances(fire, factors, ships, shift));
  }

  /** What a side would fire in a round of this type, as the battle under way stands. */
  List<Salvo> salvoes(String side, String type);

  /** The chances of a salvo in the battle under way, after surprise and any flak. */
  Distribution<Hits> forecast(Salvo salvo);

  /** The factors that some units fire in the battle under way, after weather and {@link #TOTAL}. */
  int total(String side, String fire, List<Unit> shooters, List<Unit> targets);

  /**
   * Rolls for a side's fire in the battle under way, and has the hits placed once the leaf ends. So
   * all that is fired in one leaf is simultaneous.
   *
   * @param fire the sort of fire, such as {@link SeaBattle#ASW}
   */
  Hits fire(Play play, String side, String fire, int factors, List<Unit> targets);

  /** Declares that this round has been fought, so that {@link Naval#FIGHT_STEP} is skipped. */
  void settle(Editor editor);

  /** Damages a ship in the battle under way. A second time sinks it. */
  void damage(Editor editor, Unit ship);

  /** Takes a unit out of the battle under way. It goes home when the round ends. */
  void abort(Editor editor, Unit unit);

  /** Sinks ships, with their cargo. */
  void sink(Editor editor, List<Unit> ships);

  /** Takes an aircraft or a carrier's air group out of this round. */
  void turnBack(Editor editor, Unit flyer);

  /** Destroys an aircraft, or halves a carrier's air group until the ship is next in port. */
  void shootDown(Editor editor, Unit flyer);

  /** The strength that a carrier's air group has left. */
  int airGroup(Unit carrier);

  /** A side's search from one box. */
  record Search(SeaArea area, String side, int box) {}

  /** A battle, and a type that its round has or might have. */
  record Round(SeaBattle battle, String type) {}

  /** A unit and a sort of fire. A module's own sort is the unit's rating of that name. */
  record Shot(Unit unit, String fire) {}
}
