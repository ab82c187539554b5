package org.salient.staff.internal.land;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.salient.model.Calendar;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.Weather;
import org.salient.model.land.Attack;
import org.salient.model.land.CombatTable;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Odds;
import org.salient.model.land.Supply;
import org.salient.model.map.HexGrid;
import org.salient.staff.internal.front.Dials;
import org.salient.staff.internal.front.Front;
import org.salient.staff.internal.front.Sector;
import org.salient.staff.internal.front.Threats;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/** Works out who could attack one hex, from where, and how many of them it pays to send. */
final class StrikeDesigner {

  /** The share that counts of the way that an attack opens, and of the threat that it ends. */
  private static final double PROSPECT = 0.5;

  /** Below this ratio of strength no attack is reckoned, and above the other no unit is added. */
  private static final double HOPELESS = 1.7;

  private static final double OVERWHELMING = 9;

  /** The share of the credit for good odds that is left against a stack: single units go first. */
  private static final double STACKED = 0.8;

  /**
   * What a slot is worth besides strength: as a new side to attack from, and as needing no move.
   */
  private static final double NEW_SIDE = 0.4;

  private static final double AT_HAND = 0.3;

  private final Council council;
  private final Front front;
  private final Posts posts;
  private final SupplyForecast forecast;
  private final LandCombat combat;
  private final Map<Integer, List<Slot>> slots = new HashMap<>();
  private final Map<Integer, Double> reliefs = new HashMap<>();
  private final Support support;
  private final Map<Unit, Double> bestProgress = new HashMap<>();

  /** A cell from which a unit could attack, and the strength that it would bring. */
  record Slot(Unit unit, int cell, double strength, boolean stays) {}

  StrikeDesigner(Council council, Front front, Posts posts, SupplyForecast forecast) {
    this.council = council;
    this.front = front;
    this.posts = posts;
    this.forecast = forecast;
    combat = LandCombat.of(council.state());
    support = new Support(council);
  }

  /** The better of an attack led by the strongest units and one that spares the fast ones. */
  Optional<Strike> design(Threats.Stack target, Predicate<Strike> acceptable) {
    List<Slot> all = slots(target.cell()).stream().filter(it -> !Worth.isHq(it.unit())).toList();
    List<Slot> foot = all.stream().filter(slot -> !slot.unit().has("motorised")).toList();
    if (!all.isEmpty()) {
      reliefs.computeIfAbsent(target.cell(), cell -> front.appraisal().reliefOf(target));
    }
    List<Strike> tried = build(target, all);
    if (!tried.isEmpty() && foot.size() < all.size()) {
      tried.addAll(build(target, foot));
    }

    return tried.stream().filter(acceptable).max(Comparator.comparingDouble(this::merit));
  }

  double merit(Strike strike) {
    return strike.gain() - council.get(Dials.ECONOMY) * strike.strength();
  }

  /** Adds the best slot again and again, and reckons each attack on the way. */
  private List<Strike> build(Threats.Stack target, List<Slot> candidates) {
    int hex = front.sector().hex(target.cell());
    double defence =
        target.units().stream().mapToDouble(it -> combat.defenceStrength(it, hex)).sum();
    List<Strike> tried = new ArrayList<>();
    Map<Unit, Integer> attackers = new LinkedHashMap<>();
    Map<Unit, Integer> before = new LinkedHashMap<>();
    double strength = 0;
    while (tried.isEmpty() || tried.get(tried.size() - 1).ratio() < OVERWHELMING) {
      Optional<Slot> next =
          best(candidates, attackers).map(slot -> tightest(slot, candidates, target.cell()));
      if (next.isEmpty()) {
        break;
      }
      Unit unit = next.get().unit();
      before.put(unit, front.ours().cell(unit));
      attackers.put(unit, next.get().cell());
      front.ours().put(unit, next.get().cell());
      posts.commit(unit);
      strength += next.get().strength();
      if (strength >= HOPELESS * defence) {
        tried.add(reckon(target.cell(), new LinkedHashMap<>(attackers)));
      }
    }
    before.forEach(front.ours()::put);
    before.keySet().forEach(posts::release);
    return tried;
  }

  private Optional<Slot> best(List<Slot> candidates, Map<Unit, Integer> attackers) {
    Slot best = null;
    double most = 0;
    for (Slot slot : candidates) {
      double score =
          slot.strength()
              + (attackers.containsValue(slot.cell()) ? 0 : NEW_SIDE)
              + (slot.stays() ? AT_HAND : 0);
      if (score > most && canJoin(slot, attackers)) {
        best = slot;
        most = score;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Of a unit's equally strong slots, the one that leaves the defenders the fewest ways out. */
  private Slot tightest(Slot chosen, List<Slot> candidates, int target) {
    Unit unit = chosen.unit();
    int was = front.ours().cell(unit);
    front.ours().put(unit, chosen.cell());
    Slot best = chosen;
    int fewest = front.appraisal().exitsOf(target);
    for (Slot slot : candidates) {
      if (fewest > 0
          && slot.unit().equals(unit)
          && slot.strength() >= chosen.strength()
          && posts.canMakeRoom(unit, slot.cell())) {
        front.ours().put(unit, slot.cell());
        int exits = front.appraisal().exitsOf(target);
        best = exits < fewest ? slot : best;
        fewest = Math.min(fewest, exits);
      }
    }
    front.ours().put(unit, was);
    return best;
  }

  boolean canJoin(Slot slot, Map<Unit, Integer> attackers) {
    return posts.isFree(slot.unit())
        && attackers.keySet().stream()
            .allMatch(other -> council.board().powers().cooperate(other, slot.unit()))
        && posts.canMakeRoom(slot.unit(), slot.cell());
  }

  /** Every way in which a unit could be next to a cell, ready and in supply. */
  List<Slot> slots(int target) {
    return slots.computeIfAbsent(target, this::findSlots);
  }

  private List<Slot> findSlots(int target) {
    Sector sector = front.sector();
    Supply supply = Supply.of(council.state());
    List<Slot> found = new ArrayList<>();
    for (Unit unit : posts.units()) {
      if (council.map().distance(unit.hex(), sector.hex(target)) > unit.move() + 1) {
        continue;
      }
      for (int side = 0; side < HexGrid.DIRECTIONS; side++) {
        int cell = sector.neighbour(target, side);
        Optional<Posts.Post> post = posts.at(unit, cell).filter(it -> !it.spends());
        if (post.isPresent()
            && ((post.get().stays() && supply.isSupplied(unit))
                || forecast.isSupplied(unit, cell))) {
          double strength = combat.attackStrength(unit, sector.hex(cell), sector.hex(target));
          found.add(new Slot(unit, cell, strength, post.get().stays()));
        }
      }
    }
    found.removeIf(slot -> slot.strength() <= 0);
    return found;
  }

  /** Asks the rules for the odds of an attack whose units are already sketched in their cells. */
  Strike reckon(int target, Map<Unit, Integer> attackers) {
    Attack attack = attack(target, attackers);
    double opened = 0;
    double forgone = 0;
    for (Map.Entry<Unit, Integer> each : attackers.entrySet()) {
      Unit unit = each.getKey();

      double progress = front.progress(unit, each.getValue());
      opened += Math.max(0, front.progress(unit, target) - progress);
      forgone += council.get(Dials.HASTE) * (bestProgress(unit) - progress);
    }
    double offensive = front.aims().offensive(attack.hex());
    List<Unit> helpers = support.over(attack.hex());
    Odds odds = combat.odds(attack.helpedBy(helpers));
    // A surprised defender will never be so weak again.
    boolean surprised = Impulse.of(council.state()).isSurprisedAt(attack.hex(), council.power());
    double haste = haste(attack.hex(), odds);
    double ground =
        (surprised ? 1 : urgency()) * front.appraisal().value(target)
            + PROSPECT * (opened + reliefs.getOrDefault(target, 0.0))
            + haste * (council.get(Dials.MOMENTUM) + offensive) * front.aims().drive(attack.hex());
    boolean trapped = front.appraisal().exitsOf(target) == 0;
    Stakes stakes =
        new Stakes(council, odds, ground, trapped, 1 - haste * (1 - front.care(target)));
    boolean blitz = stakes.table().equals(CombatTable.BLITZ);
    // A spent defender is as good as a column, and so is a retreat that would destroy him.
    long spent = odds.engagement().defenders().stream().filter(Unit::isSpent).count();
    double needed =
        blitz || odds.attackerChooses()
            ? council.get(Dials.BLITZ_ODDS) - (trapped ? 1 : 0)
            : council.get(Dials.ASSAULT_ODDS);
    boolean good = odds.ratio() + spent >= needed;
    double credit =
        council.get(Dials.GOOD_ODDS) * (odds.engagement().defenders().size() > 1 ? STACKED : 1);
    double gain = stakes.expected() - forgone + (good ? credit : 0);
    return new Strike(target, attackers, helpers, odds.column(), odds.ratio(), blitz, good, gain);
  }

  /** How far it pays to force the issue now, from 0 to 1: less when the weather costs columns. */
  private double haste(int hex, Odds odds) {
    boolean fine = Weather.of(council.state()).at(hex).equals(Weather.FINE);
    return fine ? 1 : 1 / (1 + council.get(Dials.PATIENCE) * Math.max(0, -odds.shift()));
  }

  /** An attack as the rules know it, with its units where they are to stand. */
  Attack attack(int target, Map<Unit, Integer> attackers) {
    Attack attack = Attack.on(front.sector().hex(target), List.copyOf(attackers.keySet()));
    for (Map.Entry<Unit, Integer> each : attackers.entrySet()) {
      attack = attack.from(each.getKey(), front.sector().hex(each.getValue()));
    }
    return attack;
  }

  Support support() {
    return support;
  }

  /** A place that holds today may fall later at better odds, unless the game is nearly over. */
  private double urgency() {
    int turnsLeft = Calendar.of(council.state()).turns() - council.state().turn();
    return Math.max(council.get(Dials.URGENCY), 2.0 / (2 + turnsLeft));
  }

  private double bestProgress(Unit unit) {
    return bestProgress.computeIfAbsent(
        unit,
        key ->
            posts.of(unit).stream()
                .filter(post -> post.stays() || !post.spends())
                .filter(post -> post.stays() || forecast.isSupplied(unit, post.cell()))
                .mapToDouble(post -> front.progress(unit, post.cell()))
                .max()
                .orElse(0));
  }
}
