package org.salient.staff.internal.land;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.salient.ai.Proposal;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.land.Attack;
import org.salient.model.land.LandCombat;
import org.salient.staff.internal.front.Dials;
import org.salient.staff.internal.front.Front;
import org.salient.staff.internal.front.Threats;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/** Shares the free units among the attacks that pay best, and sketches them in their places. */
final class AttackPlanner {
  /** How many times the usual margin an attack needs at odds below the threshold. */
  private static final double POOR_ODDS = 3;

  /** Below these odds it needs that many times more again, as the defender may yet get help. */
  private static final double GAMBLE = 2;

  /** The share of the harm to our own line that counts, as other units may yet mend it. */
  private static final double EXPOSURE = 0.5;

  /** What one more unit must add to an attack. */
  private static final double WORTH_JOINING = 0.2;

  private final Council council;
  private final Front front;
  private final Posts posts;
  private final StrikeDesigner designer;
  private final List<Strike> strikes = new ArrayList<>();
  private int movesLeft;

  AttackPlanner(Council council, Front front, Posts posts, SupplyForecast forecast) {
    this.council = council;
    this.front = front;
    this.posts = posts;
    designer = new StrikeDesigner(council, front, posts, forecast);
    movesLeft = Impulse.of(council.state()).left(council.power(), Impulse.LAND_MOVES);
  }

  /** The attacks to declare, by the units as they now stand. */
  static List<Proposal> declarations(Council council) {
    AttackPlanner planner = standing(council, council.offered());
    List<Strike> strikes = planner.plan();
    return Stream.concat(
            strikes.stream().map(planner::declaration),
            JointAttacks.join(council, strikes.stream().map(planner::attack).toList()).stream())
        .toList();
  }

  /** The attacks that it is about to declare, now that the army has moved. */
  static List<Attack> standing(Council council) {
    LandCombat combat = LandCombat.of(council.state());
    List<Unit> units =
        council.army().stream()
            .filter(unit -> combat.canAttack(unit) && combat.targets(unit).length > 0)
            .toList();
    return units.isEmpty() ? List.of() : standing(council, units).attacks();
  }

  private static AttackPlanner standing(Council council, List<Unit> units) {
    Front front = Front.around(council, units.stream().map(Unit::hex).toList());
    Posts posts = Posts.standing(council, front, units);
    return new AttackPlanner(council, front, posts, new SupplyForecast(council, front));
  }

  private Proposal declaration(Strike strike) {
    int hex = front.sector().hex(strike.target());
    String reason =
        "%s %s at %s is expected to gain %d points."
            .formatted(
                strike.blitz() ? "A blitz on" : "An assault on",
                council.map().describe(hex),
                strike.column(),
                Math.round(strike.gain()));
    return Proposal.of(council.send(strike.units(), hex), reason);
  }

  List<Strike> plan() {
    int limit = Impulse.of(council.state()).left(council.power(), Impulse.LAND_ATTACKS);
    Map<Threats.Stack, Strike> open = new LinkedHashMap<>();
    front.threats().stacks().forEach(target -> redesign(target, open));
    while (!open.isEmpty() && strikes.size() < limit) {
      Map.Entry<Threats.Stack, Strike> best =
          Collections.max(
              open.entrySet(), Comparator.comparingDouble(each -> designer.merit(each.getValue())));
      Threats.Stack target = best.getKey();
      Strike strike = best.getValue();
      open.remove(target);
      if (!isStillPossible(strike)) {
        redesign(target, open);
      } else if (adopt(strike)) {
        strikes.add(strike);
        designer.support().promise(front.sector().hex(strike.target()));
      }
    }
    strikes.replaceAll(this::reinforced);
    return strikes;
  }

  /** The planned attacks, as the rules know them. */
  List<Attack> attacks() {
    return plan().stream().map(this::attack).toList();
  }

  private Attack attack(Strike strike) {
    return designer.attack(strike.target(), strike.attackers());
  }

  private void redesign(Threats.Stack target, Map<Threats.Stack, Strike> open) {
    designer
        .design(target, strike -> strike.gain() >= margin(strike) && moves(strike) <= movesLeft)
        .ifPresent(strike -> open.put(target, strike));
  }

  private double margin(Strike strike) {
    double risk = strike.ratio() < GAMBLE ? POOR_ODDS * POOR_ODDS : POOR_ODDS;
    return council.get(Dials.MARGIN) * (strike.good() ? 1 : risk);
  }

  /**
   * Whether no attack that was adopted since this was designed has taken its units, cells or
   * bombers.
   */
  private boolean isStillPossible(Strike strike) {
    if (!designer.support().over(front.sector().hex(strike.target())).equals(strike.support())) {
      return false;
    }
    Map<Unit, Integer> before = new LinkedHashMap<>();
    for (Map.Entry<Unit, Integer> each : strike.attackers().entrySet()) {
      Unit unit = each.getKey();
      if (posts.isFree(unit) && posts.canMakeRoom(unit, each.getValue())) {
        before.put(unit, front.ours().cell(unit));
        send(unit, each.getValue());
      }
    }
    undo(before);
    return before.size() == strike.attackers().size() && moves(strike) <= movesLeft;
  }

  /** Sends the attackers, and undoes the whole chain if it leaves our own line too open. */
  private boolean adopt(Strike strike) {

    List<Threats.Stack> others = new ArrayList<>(front.appraisal().concerned(strike.target()));
    others.removeIf(stack -> stack.cell() == strike.target());
    double was = front.appraisal().against(others);
    Map<Unit, Integer> before = new LinkedHashMap<>();
    strike.units().forEach(unit -> before.put(unit, front.ours().cell(unit)));
    strike.attackers().forEach(this::send);
    double harm = Math.max(0, was - front.appraisal().against(others));
    if (strike.gain() - EXPOSURE * harm < margin(strike)) {
      undo(before);
      return false;
    }
    movesLeft -= moves(strike);
    return true;
  }

  private int moves(Strike strike) {
    return (int)
        strike.attackers().entrySet().stream()
            .filter(each -> front.sector().hex(each.getValue()) != each.getKey().hex())
            .count();
  }

  private void send(Unit unit, int cell) {
    front.ours().put(unit, cell);
    posts.commit(unit);
  }

  private void undo(Map<Unit, Integer> before) {
    before.forEach(front.ours()::put);
    before.keySet().forEach(posts::release);
  }

  /** The attack with every unit that no other attack wants and that makes it better. */
  private Strike reinforced(Strike planned) {
    Strike strike = planned;
    List<StrikeDesigner.Slot> slots = new ArrayList<>(designer.slots(strike.target()));
    slots.sort(Comparator.comparingDouble(StrikeDesigner.Slot::strength).reversed());
    for (StrikeDesigner.Slot slot : slots) {
      if ((slot.stays() || movesLeft > 0) && designer.canJoin(slot, strike.attackers())) {
        strike = joined(strike, slot).orElse(strike);
      }
    }
    return strike;
  }

  private Optional<Strike> joined(Strike strike, StrikeDesigner.Slot slot) {
    Unit unit = slot.unit();
    Map<Unit, Integer> before = Map.of(unit, front.ours().cell(unit));
    List<Threats.Stack> concerned = front.appraisal().concerned(strike.target());
    double was = slot.stays() ? 0 : front.appraisal().against(concerned);
    send(unit, slot.cell());
    Strike larger = designer.reckon(strike.target(), strike.plus(unit, slot.cell()));
    double added = larger.gain() - strike.gain() - WORTH_JOINING;
    if (added < 0
        || (Worth.isHq(unit) && !mayRiskHq(strike, larger))
        || (!slot.stays() && added < EXPOSURE * (was - front.appraisal().against(concerned)))) {
      undo(before);
      return Optional.empty();
    }
    movesLeft -= slot.stays() ? 0 : 1;
    return Optional.of(larger);
  }

  private boolean mayRiskHq(Strike without, Strike with) {
    double needed = council.get(with.blitz() ? Dials.HQ_BLITZ_ODDS : Dials.HQ_ASSAULT_ODDS);
    return Impulse.of(council.state()).number() >= council.get(Dials.HQ_IMPULSE)
        || (without.ratio() < needed && with.ratio() >= needed);
  }
}
