package org.salient.tacticalland.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.tactics.Actor;
import org.salient.tactics.Compass;
import org.salient.tactics.Field;
import org.salient.tactics.Order;
import org.salient.tactics.Outcome;
import org.salient.tactics.Simulation;
import org.salient.tactics.Witness;

/** A battle between regiments. In each tick they look, fight, shoot, test their nerve and move. */
final class LandBattle implements Simulation {
  /** How long the beaten side is chased. */
  private static final int CHASE_TICKS = 10;

  final Arena arena;

  private final List<Regiment> regiments = new ArrayList<>();
  private final Map<String, Regiment> byId = new HashMap<>();
  private final Melee melee;
  private final Shooting shooting;
  private final Morale morale;
  private final Conduct conduct;
  private int endsAt = Integer.MAX_VALUE;

  LandBattle(Arena arena) {
    this.arena = arena;
    regiments.addAll(arena.attacker.regiments);
    regiments.addAll(arena.defender.regiments);
    regiments.forEach(regiment -> byId.put(regiment.id(), regiment));
    melee = new Melee(arena);
    shooting = new Shooting(arena);
    morale = new Morale(arena);
    conduct = new Conduct(arena, morale);
  }

  @Override
  public Field field() {
    return arena.field;
  }

  @Override
  public List<Regiment> actors() {
    return regiments;
  }

  @Override
  public void obey(Actor actor, Order order) {
    Regiment regiment = Objects.requireNonNull(byId.get(actor.id()));
    regiment.wake();
    regiment.orders.take(task(order, false));
  }

  /** Gives an order of the set-up, which a regiment in reserve keeps until it wakes. */
  void plan(Regiment regiment, Data typed) {
    Order order = Order.parse(typed, Verb.TYPES);
    String target = order.target().orElse(regiment.id());
    if (!byId.containsKey(target)) {
      throw typed.error(Names.unknown("unit", target, byId.keySet()));
    }
    regiment.orders.take(task(order, true));
  }

  private Task task(Order order, boolean planned) {
    return new Task(Verb.of(order), order, order.target().map(byId::get).orElse(null), planned);
  }

  @Override
  public void tick(int tick, Witness witness) {
    arena.tick = tick;
    arena.witness = witness;
    if (tick == 1) {
      tellOfTheDay();
    }
    for (Regiment regiment : regiments) {
      regiment.terrain = arena.terrain(regiment.x, regiment.y);
    }
    regiments.forEach(this::look);
    melee.fight(regiments);
    regiments.forEach(shooting::fire);
    regiments.forEach(arena::fall);
    regiments.forEach(morale::check);
    regiments.forEach(conduct::act);
    takeStock(arena.attacker);
    takeStock(arena.defender);
  }

  private void tellOfTheDay() {
    double form = arena.attacker.form;
    if (form > 1.15 || form < 0.87) {
      String words = "The attack is " + (form > 1 ? "well" : "badly") + " prepared.";
      arena.witness.note(regiments.get(0), () -> words);
    }
  }

  private void look(Regiment regiment) {
    regiment.lastOpponent = regiment.opponent;
    regiment.opponent = null;
    if (!regiment.isPresent()) {
      return;
    }
    Army foe = arena.foe(regiment);
    Regiment enemy =
        foe.grid.nearest(
            regiment.x,
            regiment.y,
            arena.weather.sight(),
            it -> (it.stands() || foe.broken) && arena.sees(regiment, it));
    regiment.enemy = enemy;
    if (enemy != null && Compass.distance(regiment, enemy) <= arena.rules.near()) {
      regiment.wake();
    }
    if (regiment.state == Regiment.State.NORMAL) {
      Task task = regiment.orders.task();
      Regiment chased = task != null && task.verb() == Verb.CHARGE ? task.unit() : null;
      chased = regiment.quarry != null ? regiment.quarry : chased;
      regiment.opponent =
          touches(regiment, enemy) ? enemy : touches(regiment, chased) ? chased : null;
    }
    regiment.wasInMelee = regiment.inMelee();
  }

  private boolean touches(Regiment regiment, @Nullable Regiment other) {
    return other != null
        && other.isPresent()
        && other.army != regiment.army
        && Compass.distance(regiment, other) <= arena.rules.contact();
  }

  /** Only one side gives up: the first to have had enough. */
  private void takeStock(Army army) {
    army.survey();
    if (endsAt == Integer.MAX_VALUE && army.hasHadEnough()) {
      army.broken = true;
      endsAt = arena.tick + CHASE_TICKS;
      for (Regiment regiment : army.regiments) {
        if (regiment.isPresent()) {
          regiment.state = Regiment.State.FLEEING;
        }
      }
      arena.witness.note(army.regiments.get(0), () -> "The " + army.id + "s give way.");
    }
  }

  @Override
  public boolean isOver() {
    return arena.tick >= endsAt;
  }

  @Override
  public Outcome outcome() {
    String text =
        arena.defender.broken
            ? "The attack carries the field."
            : arena.attacker.broken ? "The attack is thrown back." : "The defence still holds.";
    return new Outcome(
        arena.defender.broken ? arena.attacker.id : arena.defender.id,
        text,
        Stream.of(arena.attacker, arena.defender)
            .map(army -> (int) Math.round(100 * army.partLost()))
            .toList());
  }
}
