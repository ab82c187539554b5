package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.salient.ai.Proposal;
import org.salient.api.decision.Answer;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.land.Attack;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Odds;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Sealift;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.land.Support;
import org.salient.staff.internal.politics.Designs;

/** What troops do once their ships lie off a coast: invade, or go ashore among friends. */
final class Beaches {
  /** With this chance of getting ashore no more troops are thrown in. */
  private static final double AMPLE = 0.9;

  /** The share of the chance that it sailed for with which it still goes in. */
  private static final double COMMITTED = 0.75;

  private static final int WORK_PER_ODDS = 60;

  private final Admiralty admiralty;
  private final Council council;
  private final Support support;
  private final List<Unit> aboard = new ArrayList<>();

  /** An order for troops aboard. An invasion also uses an attack. */
  record Landing(Proposal order, int troops, boolean invasion, double gain) {}

  private record Assault(
      Objectives.Objective objective, List<Unit> troops, double chance, double gain) {}

  Beaches(Admiralty admiralty) {
    this.admiralty = admiralty;
    council = admiralty.council();
    support = new Support(council);
    council.board().onMap(council.power()).stream()
        .filter(unit -> offshore(unit).isPresent())
        .forEach(aboard::add);
  }

  static List<Proposal> invade(Council council) {
    return orders(council, true);
  }

  static List<Proposal> unload(Council council) {
    Designs.supposeWar(council);
    return orders(council, false);
  }

  /** Ends the land movement while there are still moves enough for the troops offshore. */
  static Optional<Proposal> saveMoves(Council council) {
    int left = Impulse.of(council.state()).left(council.power(), Impulse.LAND_MOVES);
    if (left == Impulse.UNLIMITED
        || council.board().onMap(council.power()).stream()
                .filter(it -> it.isLand() && it.hex() < 0)
                .count()
            < left
        || !SeaBehaviours.hasSea(council)) {
      return Optional.empty();
    }
    List<Landing> landings = new Beaches(Admiralty.of(council, Chart.now(council))).plan();
    return landings.stream().mapToInt(Landing::troops).sum() < left
        ? Optional.empty()
        : Optional.of(
            Proposal.of(Answer.DONE, "The other land moves are kept for the troops offshore.")
                .scored(3 * Proposal.ROUTINE));
  }

  private static List<Proposal> orders(Council council, boolean invasions) {
    return new Beaches(Admiralty.of(council, Chart.now(council)))
        .plan().stream().filter(it -> it.invasion() == invasions).map(Landing::order).toList();
  }

  private Optional<SeaArea> offshore(Unit unit) {
    return unit.location()
        .carrier()
        .map(council.board()::unit)
        .filter(Ships::isShip)
        .flatMap(admiralty.chart()::areaOf);
  }

  /** The invasions, the best first, and then the landings of the troops that are left. */
  List<Landing> plan() {
    List<Landing> landings = new ArrayList<>();
    if (aboard.isEmpty()) {
      return landings;
    }
    List<Operation> operations = Operation.read(council);
    List<SeaArea> areas = aboard.stream().flatMap(it -> offshore(it).stream()).distinct().toList();
    Objectives objectives = new Objectives(admiralty);
    List<Objectives.Objective> open = new ArrayList<>(objectives.on(areas));
    List<Integer> landed = new ArrayList<>();
    open.removeIf(objective -> objective.worth() < 2);
    Comparator<Assault> best =
        Comparator.<Assault, Boolean>comparing(
                it ->
                    operations.stream()
                        .anyMatch(op -> !op.isGathering() && op.beach() == it.objective().beach()))
            .thenComparingDouble(Assault::gain);
    while (true) {
      Optional<Assault> next = open.stream().flatMap(it -> assault(it).stream()).max(best);
      if (next.isEmpty()) {
        break;
      }
      Assault assault = next.get();
      aboard.removeAll(assault.troops());
      landed.add(assault.objective().beach());
      open.removeIf(it -> it.place().equals(assault.objective().place()) && !it.isFlank());
      if (assault.objective().resistance() > 0) {
        open.addAll(objectives.flanks(assault.objective()));
      }
      open.removeIf(it -> landed.contains(it.beach()));
      landings.add(landing(assault));
    }
    landings.sort(Comparator.comparingDouble(Landing::gain).reversed());
    if (!aboard.isEmpty()) {
      Destinations destinations = new Destinations(admiralty);
      aboard.forEach(unit -> ashore(unit, destinations, operations).ifPresent(landings::add));
    }
    return landings;
  }

  private Landing landing(Assault assault) {
    Objectives.Objective objective = assault.objective();
    String reason =
        "%s %s, with a chance of %d%% to get ashore."
            .formatted(
                objective.beach() == objective.place().hex() ? "Invades" : "Lands beside",
                objective.place().name(),
                Math.round(100 * assault.chance()));
    Proposal order = Proposal.of(council.send(assault.troops(), objective.beach()), reason);
    return new Landing(order, assault.troops().size(), true, assault.gain());
  }

  private Optional<Assault> assault(Objectives.Objective objective) {
    int beach = objective.beach();
    List<SeaArea> shores = council.map().seaAreas(beach);
    List<Unit> troops = new ArrayList<>();
    double chance = 0;
    for (Unit unit :
        aboard.stream().sorted(Comparator.comparingDouble(it -> -Ratings.punch(it))).toList()) {
      if (chance < AMPLE && offshore(unit).filter(shores::contains).isPresent()) {
        troops.add(unit);
        if (Sealift.of(council.state()).invasionObjection(troops, beach).isPresent()) {
          troops.remove(unit);
        } else {
          chance = chance(troops, beach);
        }
      }
    }
    double gain =
        chance * (objective.worth() + Worth.of(council.enemiesAt(beach)))
            - (1 - chance) * Worth.of(troops);
    return gain > 1 && chance >= COMMITTED * council.get(SeaDials.CHANCE)
        ? Optional.of(new Assault(objective, troops, chance, gain))
        : Optional.empty();
  }

  /** The exact chance, with the warships and the bombers of both sides. */
  private double chance(List<Unit> troops, int beach) {
    council.desk().spend(WORK_PER_ODDS);
    Odds odds =
        LandCombat.of(council.state()).odds(Attack.on(beach, troops).helpedBy(support.over(beach)));
    int defenders = council.enemiesAt(beach).size();
    return odds.results()
        .probability(
            it -> Objectives.isAshore(it.between(troops.size(), defenders), troops.size()));
  }

  /** Troops that wait for their invasion stay aboard. */
  private Optional<Landing> ashore(
      Unit unit, Destinations destinations, List<Operation> operations) {
    Unit ship = council.board().unit(unit.location().carrier().orElseThrow());
    SeaArea area = offshore(unit).orElseThrow();
    boolean waits =
        Ratings.isAssaultTroop(unit)
            && ship.location().box() > 0
            && operations.stream()
                .anyMatch(
                    it -> !it.isGathering() && council.map().seaAreas(it.beach()).contains(area));
    return destinations
        .best(unit, ship.location())
        .filter(goal -> !waits && council.map().seaAreas(goal.hex()).contains(area))
        .map(
            goal -> {
              admiralty.postings().promise(unit, goal.hex());
              String reason = unit.name() + " is needed at " + admiralty.name(goal.hex()) + ".";
              // In a port it would land anyway when its ship goes home.
              double gain = goal.worth() * (destinations.isPort(goal.hex()) ? 0.4 : 1);
              return new Landing(
                  Proposal.of(council.send(List.of(unit), goal.hex()), reason), 1, false, gain);
            });
  }
}
