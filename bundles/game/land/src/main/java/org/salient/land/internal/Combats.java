package org.salient.land.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.salient.api.Distribution;
import org.salient.api.Editor;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.CombatRoll;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.land.Attack;
import org.salient.model.land.CombatResult;
import org.salient.model.land.Land;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Movement;
import org.salient.model.land.Odds;
import org.salient.model.land.Supply;
import org.salient.model.map.HexGrid;
import org.salient.model.map.WorldMap;

/** Land combat in one state. */
final class Combats implements LandCombat {
  /** The mark of a unit that attacks or supports in this impulse. */
  static final String COMMITTED = "committed";

  private final State state;
  private final WorldMap map;
  private final Ground ground;
  private final Front front;
  private final Chances chances;
  private final Strengths strengths;

  Combats(State state) {
    this.state = state;
    ground = Ground.of(state);
    map = ground.map;
    front = Front.of(state);
    chances = new Chances(state);
    strengths = new Strengths(state, new Ledger(state, false));
  }

  @Override
  public boolean canAttack(Unit unit) {
    return unfitness(unit) == null;
  }

  private @Nullable String unfitness(Unit unit) {
    if (!unit.isLand() || unit.hex() < 0) {
      return " is not a land unit in a hex.";
    } else if (unit.isSpent()) {
      return " is spent.";
    } else if (Impulse.of(state).isMarked(unit, COMMITTED)) {
      return " is already committed to a combat.";
    }
    return Supply.of(state).isSupplied(unit) ? null : " is out of supply.";
  }

  @Override
  public int[] targets(Unit unit) {
    int[] targets = new int[HexGrid.DIRECTIONS];
    int count = 0;
    for (int side = 0; side < HexGrid.DIRECTIONS && unit.isLand() && unit.hex() >= 0; side++) {
      int next = map.neighbour(unit.hex(), side);
      if (next >= 0 && front.hasEnemy(next, unit.power()) && canCross(unit, side)) {
        targets[count++] = next;
      }
    }
    return Arrays.copyOf(targets, count);
  }

  private boolean canCross(Unit unit, int direction) {
    return Movement.of(state).cost(unit, unit.hex(), direction) > 0;
  }

  @Override
  public double attackStrength(Unit unit, int from, int hex) {
    return strengths.attack(unit, from, hex);
  }

  @Override
  public double defenceStrength(Unit unit, int hex) {
    return strengths.defence(unit, hex);
  }

  @Override
  public Odds odds(Attack attack) {
    return reckon(attack);
  }

  Reckoning reckon(Attack attack) {
    return reckon(attack, Fight.at(state, attack.hex()).map(Fight::table).orElse(null));
  }

  Reckoning reckon(Attack attack, @Nullable String table) {
    return new Reckoning(state, chances, attack, table);
  }

  @Override
  public Distribution<CombatResult> chances(
      int attack,
      int defence,
      String table,
      int shift,
      int modifier,
      int attackers,
      int defenders) {
    return CombatRoll.of(
            Chances.ROLL,
            chances.bare(attack, defence, table, shift, modifier, attackers, defenders))
        .chances(state);
  }

  @Override
  public String column(int attack, int defence, int shift) {
    return chances.name(chances.column(attack, defence) + shift);
  }

  @Override
  public Optional<String> objection(List<Unit> attackers, int hex) {
    if (attackers.isEmpty()) {
      return Optional.of("Choose a unit to attack with.");
    }
    for (Unit unit : attackers) {
      String unfit = unfitness(unit);
      String reason = unfit != null ? unfit : obstacle(unit, hex);
      if (reason != null) {
        return Optional.of(unit.label() + reason);
      }
    }
    List<Unit> all = joined(attackers, hex).attackers();
    return Stacks.strangers(Powers.of(state), all)
        .map(pair -> pair + " do not cooperate, so they cannot attack together.");
  }

  private @Nullable String obstacle(Unit unit, int hex) {
    int direction = map.grid().direction(unit.hex(), hex);
    if (!front.hasEnemy(hex, unit.power())) {
      return " has no enemy land unit to attack at " + map.describe(hex) + ".";
    } else if (direction == HexGrid.NONE) {
      return " is not next to " + map.describe(hex) + ".";
    }
    return canCross(unit, direction)
        ? null
        : " cannot cross the hexside to " + map.describe(hex) + ".";
  }

  /** The attack on a hex as it would be with more units. */
  Attack joined(List<Unit> attackers, int hex) {
    return Fight.at(state, hex)
        .flatMap(Fight::attack)
        .map(attack -> attack.joinedBy(attackers))
        .orElseGet(() -> Attack.on(hex, attackers));
  }

  /** Whether a power has units in an attack on a hex, so that more of them use no further limit. */
  boolean isAttacking(Power power, int hex) {
    return Fight.at(state, hex).stream()
        .flatMap(fight -> fight.attackers().stream())
        .anyMatch(unit -> unit.power().equals(power));
  }

  @Override
  public void declare(Editor editor, List<Unit> attackers, int hex) {
    attackers.stream()
        .map(Unit::power)
        .distinct()
        .filter(power -> !isAttacking(power, hex))
        .forEach(power -> Impulse.use(editor, power, Impulse.LAND_ATTACKS, 1));
    Fight.at(state, hex)
        .orElseGet(() -> Fight.fresh(state, hex, attackers.get(0).power()))
        .joinedBy(attackers)
        .save(editor);
    attackers.forEach(unit -> Impulse.mark(editor, unit, COMMITTED));
  }

  @Override
  public List<Attack> declared() {
    return Fight.all(state).stream().flatMap(fight -> fight.attack().stream()).toList();
  }

  @Override
  public Optional<Attack> current() {
    return Fight.next(state).flatMap(Fight::attack);
  }

  /** The declared attacks, for a client to draw as arrows. */
  List<Data> arrows() {
    return declared().stream()
        .map(
            attack ->
                Data.map(
                    "hex", map.grid().name(attack.hex()),
                    "units", Units.ids(attack.attackers()),
                    "label", odds(attack).column()))
        .toList();
  }

  @Override
  public void decide(Editor editor, CombatResult result, String how) {
    Fight fight = Fight.current(state);
    Reckoning odds = reckon(fight.attack().orElseThrow());
    List<Unit> attackers = odds.engagement().attackers();
    List<Unit> defenders = odds.engagement().defenders();
    CombatResult outcome = result.between(attackers.size(), defenders.size());
    fight.decided(outcome).save(editor);
    String text =
        "%s attacks %s: %s, %s, %s. %s."
            .formatted(
                fight.leader().name(),
                fight.place(),
                odds.headline(),
                odds.table(),
                how,
                Words.title(outcome.describe()));
    editor.emit(
        Words.event(Land.COMBAT, text, map, fight.hex(), attackers)
            .with("defenders", Units.ids(defenders))
            .with("attack", odds.attack())
            .with("defence", odds.defence())
            .with("column", odds.column())
            .with("table", odds.table())
            .with("result", outcome.toString()));
  }
}
