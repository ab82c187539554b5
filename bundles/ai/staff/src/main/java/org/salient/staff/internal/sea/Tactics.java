package org.salient.staff.internal.sea;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.salient.ai.Proposal;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.kit.Council;

/** The choices before and inside a naval battle. */
final class Tactics {
  /** The chance of prevailing at which it starts a fight. */
  private static final double BOLD = 0.45;

  /** The chance below which it breaks off, or will not force a passage. */
  private static final double BEATEN = 0.15;

  /** A pack attacks unless the escorts have this many factors for each of its own. */
  private static final double TOO_STRONG = 3;

  private final Council council;
  private final Board board;
  private final SeaArea area;
  private final List<Unit> ours;
  private final List<Unit> theirs;

  private Tactics(Council council, String areaId) {
    this.council = council;
    board = council.board();
    area = council.map().seaAreas().named(areaId);
    List<Unit> all = board.unitsAt(area);
    ours =
        all.stream().filter(it -> board.powers().areFriends(council.power(), it.power())).toList();
    theirs = all.stream().filter(council::isEnemy).toList();
  }

  private static Tactics here(Council council) {
    return new Tactics(council, council.decision().details().get("seaArea").asText());
  }

  private static Optional<Proposal> pick(String option, String reason) {
    return Optional.of(Proposal.of(Answer.one(option), reason));
  }

  /** Our chance against some of the enemy, as our temper sees it. */
  private double chance(List<Unit> friends, List<Unit> enemies) {
    double caution = Math.sqrt(council.get(SeaDials.CAUTION));
    return Ratings.share(Ratings.might(friends), caution * Ratings.might(enemies));
  }

  private static boolean any(List<Unit> units, String trait) {
    return units.stream().anyMatch(unit -> unit.has(trait));
  }

  private boolean hasTroops(List<Unit> ships) {
    return ships.stream().anyMatch(ship -> !board.cargo(ship).isEmpty());
  }

  private int factors(List<Unit> units, String fire) {
    NavalCombat combat = NavalCombat.of(council.state());
    return units.stream().mapToInt(unit -> combat.factors(unit, fire)).sum();
  }

  /** Whether our submarines have convoys to attack that are not too well guarded. */
  private boolean packHasPrey() {
    return any(theirs, Ships.CONVOY)
        && factors(theirs, SeaBattle.ASW) < TOO_STRONG * factors(ours, SeaBattle.SUBMARINE) + 2;
  }

  /** Enemy troops offshore are worth long odds, and our own are worth lying low for. */
  private boolean seeksBattle() {
    double needed = hasTroops(theirs) ? BEATEN : BOLD;
    boolean guarded = Ratings.might(theirs) > 0;
    return chance(ours, theirs) >= (hasTroops(ours) && guarded ? 1 - BEATEN : needed);
  }

  /** The search spends a unit, so it falls to the one that can best be spared. */
  static Optional<Proposal> search(Council council) {
    for (List<Unit> units : Fleet.grouped(council.offered(), it -> it.location().seaArea())) {
      Tactics tactics = new Tactics(council, units.get(0).location().seaArea().orElseThrow());
      boolean fleet = tactics.seeksBattle();
      Optional<Unit> seeker =
          units.stream()
              .filter(
                  it ->
                      it.has(Ships.SUBMARINE)
                          ? tactics.packHasPrey()
                          : fleet && Ratings.might(it) > 0)
              .min(Comparator.comparingDouble(it -> Ratings.worth(council.board(), it)));
      if (seeker.isPresent()) {
        String reason =
            fleet
                ? "We are strong enough to seek battle in the " + tactics.area.name() + "."
                : "There are convoys to attack in the " + tactics.area.name() + ".";
        return Optional.of(
            Proposal.of(Answer.assign(List.of(seeker.get().id()), tactics.area.id()), reason));
      }
    }
    return Optional.of(Proposal.of(Answer.DONE, "No other fight at sea is in our favour."));
  }

  static Optional<Proposal> intercept(Council council) {
    Tactics tactics = here(council);
    List<Unit> movers = council.board().units(council.decision().details().get("units").asTexts());
    List<Unit> enemies =
        Stream.concat(movers.stream(), tactics.theirs.stream()).distinct().toList();
    if (tactics.chance(tactics.ours, enemies) < (tactics.hasTroops(movers) ? 2 * BEATEN : BOLD)) {
      return pick("pass", "That force is too strong for our ships here.");
    }
    return council.offered().stream()
        .min(
            Comparator.<Unit>comparingInt(it -> -it.location().box())
                .thenComparingDouble(it -> Ratings.worth(council.board(), it)))
        .flatMap(it -> pick(it.id(), "We are strong enough to catch that force on its way."));
  }

  static Optional<Proposal> intercepted(Council council) {
    Tactics tactics = here(council);
    // A force that stops is found again at once, and has lost its errand too.
    return Ratings.might(tactics.ours) == 0
            || tactics.chance(tactics.ours, tactics.theirs) >= BEATEN
        ? pick("fight", "Stopping would be no safer, and the force is needed further on.")
        : pick("stop", "The force could not fight its way through.");
  }

  static Optional<Proposal> commit(Council council) {
    Tactics tactics = here(council);
    if (tactics.packHasPrey()) {
      return pick("commit", "The convoys are within the submarines' reach.");
    }
    return tactics.chance(tactics.ours, tactics.theirs) > 1 - BEATEN
        ? pick("commit", "Our fleet commands the sea, so the submarines risk little.")
        : pick("hide", "The submarines would only be depth-charged.");
  }

  static Optional<Proposal> withdraw(Council council) {
    Tactics tactics = here(council);
    List<Unit> surface =
        tactics.ours.stream().filter(it -> Ships.isShip(it) && !it.has(Ships.SUBMARINE)).toList();
    double chance = tactics.chance(tactics.ours, tactics.theirs);
    if (surface.isEmpty()) {
      return tactics.packHasPrey() || !tactics.isSubmarineRound()
          ? pick("stay", "The submarines can go on with their patrol.")
          : pick("withdraw", "The escorts are too strong for what is left of the pack.");
    } else if (Ratings.might(tactics.theirs) == 0 || chance >= 2 * BEATEN) {
      return pick("stay", "The battle can still be won.");
    }
    double warships =
        Ratings.worth(tactics.board, surface.stream().filter(it -> !it.has(Ships.CONVOY)).toList());
    double convoys =
        council.get(SeaDials.CONVOY) * surface.stream().filter(it -> it.has(Ships.CONVOY)).count();
    return convoys * (0.2 + 3 * chance) > warships && Ratings.might(tactics.theirs) < 2 * convoys
        ? pick("stay", "To leave would break the convoy chain.")
        : pick("withdraw", "We are outmatched, and the ships are worth saving.");
  }

  private boolean isSubmarineRound() {
    return NavalCombat.of(council.state())
        .current()
        .filter(it -> it.type().equals(SeaBattle.SUBMARINE))
        .isPresent();
  }

  /**
   * Troops get away if they can. Otherwise the rules' own forecast of the round is the best guide.
   */
  static Optional<Proposal> surprise(Council council) {
    Optional<SeaBattle> battle = NavalCombat.of(council.state()).current();
    Answer avoid = Answer.one("avoid");
    if (battle.isPresent()
        && council.decision().details().has("seaArea")
        && council.allows(avoid)) {
      Tactics tactics = here(council);
      List<Unit> ours = battle.get().engaged(council.power().side());
      List<Unit> theirs = battle.get().engaged(battle.get().opponent(council.power().side()));
      if (tactics.hasTroops(ours)
          && tactics.chance(ours, theirs) < 1 - BEATEN
          && Ratings.might(theirs) > 0) {
        return Optional.of(Proposal.of(avoid, "The troopships slip away."));
      }
    }
    return advised("The use of surprise that most improves the odds of this round.").apply(council);
  }

  /** Follows the rule that asks, which reckons with the exact odds, and says what that achieves. */
  static Function<Council, Optional<Proposal>> advised(String reason) {
    return council -> council.desk().advice().map(answer -> Proposal.of(answer, reason));
  }
}
