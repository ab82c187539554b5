package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.salient.ai.Proposal;
import org.salient.api.decision.Answer;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.land.Attack;
import org.salient.model.land.CombatTable;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Odds;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Sealift;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.politics.Designs;

/** What troops do once their ships lie off a coast: invade, or go ashore among friends. */
final class Beaches {
  /** With this chance of getting ashore no more troops are thrown in. */
  private static final double AMPLE = 0.9;

  /** The share of the chance that it sailed for with which it still goes in. */
  private static final double COMMITTED = 0.85;

  private static final double TRIFLE = 0.5;
  private static final int WORK_PER_ODDS = 60;

  private final Admiralty admiralty;
  private final Council council;

  private final List<Unit> aboard = new ArrayList<>();
  private final Set<Unit> promised = new HashSet<>();

  /** An order for troops aboard. An invasion also uses an attack. */
  record Landing(Proposal order, int hex, int troops, boolean invasion, double gain) {}

  private record Assault(
      Objectives.Objective objective, List<Unit> troops, double chance, double gain) {}

  Beaches(Admiralty admiralty) {
    this.admiralty = admiralty;
    council = admiralty.council();

    council.board().onMap(council.power()).stream()
        .filter(unit -> offshore(unit).isPresent())
        .forEach(aboard::add);
  }

  /** Troops that are meant for a war that is still to be declared stay aboard. */
  static List<Proposal> invade(Council council) {
    return orders(
        supposed(council).stream()
            .filter(it -> council.board().isEnemyHex(it.hex(), council.power()))
            .toList());
  }

  /** The invasions that it would make if the wars that it means to open from the sea had begun. */
  static List<Landing> supposed(Council council) {
    int mark = council.state().mark();
    Designs.supposeWar(council);
    List<Landing> landings = new Beaches(Admiralty.of(council, Chart.now(council))).invasions();
    council.state().rollback(mark);
    return landings;
  }

  static List<Proposal> unload(Council council) {
    Designs.supposeWar(council);
    Beaches beaches = new Beaches(Admiralty.of(council, Chart.now(council)));
    beaches.invasions();
    return orders(beaches.unloadings());
  }

  /** Keeps the number of land moves that some landings take, for {@link #saveMoves}. */
  static void book(Council council, List<Landing> landings) {
    council.desk().setNote(key(council), null);
    bookMore(council, landings.stream().mapToInt(Landing::troops).sum());
  }

  static void bookMore(Council council, int troops) {
    if (troops > 0) {
      council.desk().setNote(key(council), troops + council.desk().note(key(council)).asInt(0));
    }
  }

  /** Ends the land movement while there are still moves enough for the troops offshore. */
  static Optional<Proposal> saveMoves(Council council) {
    int troops = council.desk().note(key(council)).asInt(0);
    return troops == 0
            || troops < Impulse.of(council.state()).left(council.power(), Impulse.LAND_MOVES)
        ? Optional.empty()
        : Optional.of(
            Proposal.of(Answer.DONE, "The other land moves are kept for the troops offshore.")
                .scored(3 * Proposal.ROUTINE));
  }

  private static String key(Council council) {
    return "landings/" + council.power().id();
  }

  private static List<Proposal> orders(List<Landing> landings) {
    return landings.stream().map(Landing::order).toList();
  }

  private Optional<SeaArea> offshore(Unit unit) {
    return unit.location()
        .carrier()
        .map(council.board()::unit)
        .filter(Ships::isShip)
        .flatMap(admiralty.chart()::areaOf);
  }

  /** The invasions, the best first: those that the troops sailed for, and then any others. */
  List<Landing> invasions() {
    List<Landing> landings = new ArrayList<>();
    Set<SeaArea> areas = new LinkedHashSet<>();
    aboard.stream().filter(this::canInvade).forEach(it -> areas.add(offshore(it).orElseThrow()));
    if (areas.isEmpty()) {
      return landings;
    }
    Objectives objectives = new Objectives(admiralty);
    Set<Integer> taken = new HashSet<>();
    List<Objectives.Objective> intended =
        Operation.read(council).stream().filter(Operation::ready).map(objectives::of).toList();
    intended.forEach(objective -> land(objective, taken, landings));
    intended.forEach(main -> objectives.flanks(main).forEach(it -> land(it, taken, landings)));
    // Troops whose own landing waits for the weather are not thrown away on a trifle.
    double least =
        intended.stream()
            .filter(it -> !taken.contains(it.beach()) && !isOpen(it.beach()))
            .mapToDouble(it -> TRIFLE * it.worth())
            .reduce(Prospects.WORTHWHILE, Math::max);
    intended.stream()
        .filter(it -> taken.contains(it.beach()))
        .forEach(it -> taken.add(it.place().hex()));
    for (Objectives.Objective objective :
        aboard.stream().anyMatch(this::canInvade)
            ? objectives.on(areas)
            : List.<Objectives.Objective>of()) {
      double strength = aboard.stream().filter(this::canInvade).mapToInt(Unit::strength).sum();
      if (objective.worth() >= least
          && objective.army() <= strength
          && !taken.contains(objective.place().hex())
          && land(objective, taken, landings)) {
        taken.add(objective.place().hex());
        objectives.flanks(objective).forEach(it -> land(it, taken, landings));
      }
    }
    landings.sort(Comparator.comparingDouble(Landing::gain).reversed());
    return landings;
  }

  private boolean isOpen(int beach) {
    return council.map().seaAreas(beach).stream().anyMatch(area -> admiralty.canLand(beach, area));
  }

  private boolean canInvade(Unit unit) {
    return Ratings.isAssaultTroop(unit) && !unit.isSpent() && ship(unit).location().box() > 0;
  }

  private Unit ship(Unit cargo) {
    return council.board().unit(cargo.location().carrier().orElseThrow());
  }

  private boolean land(Objectives.Objective objective, Set<Integer> taken, List<Landing> landings) {
    Optional<Assault> assault =
        taken.contains(objective.beach()) ? Optional.empty() : assault(objective);
    assault.ifPresent(
        it -> {
          aboard.removeAll(it.troops());
          promise(it);
          taken.add(objective.beach());
          landings.add(landing(it));
        });
    return assault.isPresent();
  }

  /** The landings among friends, of the troops that the invasions have left. */
  List<Landing> unloadings() {
    List<Operation> operations = Operation.read(council);
    return aboard.stream()
        .flatMap(unit -> ashore(unit, admiralty.destinations(), operations).stream())
        .toList();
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
    return new Landing(order, objective.beach(), assault.troops().size(), true, assault.gain());
  }

  private Optional<Assault> assault(Objectives.Objective objective) {
    int beach = objective.beach();
    List<SeaArea> shores = council.map().seaAreas(beach);
    List<Unit> troops = new ArrayList<>();
    double chance = 0;
    for (Unit unit :
        aboard.stream().sorted(Comparator.comparingDouble(it -> -Ratings.punch(it))).toList()) {
      if ((chance < AMPLE || objective.army() > 0)
          && offshore(unit).filter(shores::contains).isPresent()) {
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
    return gain > 1 && chance >= COMMITTED * objective.chanceNeeded(admiralty)
        ? Optional.of(new Assault(objective, troops, chance, gain))
        : Optional.empty();
  }

  /** The warships and bombers of both sides, less the guns that other beaches will have used. */
  private List<Unit> help(int beach) {
    return admiralty.support().over(beach).stream().filter(it -> !promised.contains(it)).toList();
  }

  /** Sets aside as many guns for a landing as can tell in it. */
  private void promise(Assault assault) {
    double room = assault.troops().stream().mapToDouble(Ratings::punch).sum();
    List<Unit> ours = new ArrayList<>(help(assault.objective().beach()));
    ours.removeIf(it -> council.isEnemy(it) || !Ships.isShip(it));
    ours.sort(Comparator.comparingDouble(it -> -Ratings.guns(it, it.location().box())));
    for (Unit unit : ours) {
      if (room > 0) {
        promised.add(unit);
        room -= Ratings.guns(unit, unit.location().box());
      }
    }
  }

  /** The exact chance, with the warships and the bombers of both sides. */
  private double chance(List<Unit> troops, int beach) {
    council.desk().spend(WORK_PER_ODDS);
    Odds odds = LandCombat.of(council.state()).odds(Attack.on(beach, troops).helpedBy(help(beach)));
    int defenders = council.enemiesAt(beach).size();
    return Stream.of(CombatTable.ASSAULT, CombatTable.BLITZ)
        .mapToDouble(
            table ->
                odds.results(table)
                    .probability(
                        it ->
                            Defence.isAshore(it.between(troops.size(), defenders), troops.size())))
        .min()
        .orElseThrow();
  }

  /** Troops that wait for their invasion stay aboard. */
  private Optional<Landing> ashore(
      Unit unit, Destinations destinations, List<Operation> operations) {
    Unit ship = ship(unit);
    SeaArea area = offshore(unit).orElseThrow();
    boolean waits =
        ship.location().box() > 0
            && operations.stream()
                .anyMatch(it -> it.ready() && council.map().seaAreas(it.beach()).contains(area));
    return destinations
        .best(unit, ship.location())
        .filter(goal -> !waits && council.map().seaAreas(goal.hex()).contains(area))
        .map(
            goal -> {
              admiralty.postings().promise(unit, goal.hex());
              String reason = unit.name() + " is needed at " + admiralty.name(goal.hex()) + ".";
              // In a port it would land anyway when its ship goes home.
              double gain =
                  goal.worth() * (Coasts.of(council.state()).isPort(goal.hex()) ? 0.4 : 1);
              return new Landing(
                  Proposal.of(council.send(List.of(unit), goal.hex()), reason),
                  goal.hex(),
                  1,
                  false,
                  gain);
            });
  }
}
