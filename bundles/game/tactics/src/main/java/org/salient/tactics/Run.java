package org.salient.tactics;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.api.data.Names;

/** Plays a battle tick by tick. What its journal has for tick N is done just after that tick. */
public final class Run {
  private final BattleKind kind;
  private final Chance chance;
  private final Simulation simulation;
  private final Deque<Data> journal;
  private final Map<String, Actor> actors = new HashMap<>();
  private int indexed;
  private Battle battle;
  private int tick;

  /**
   * Sets the battle up.
   *
   * @throws org.salient.api.data.BadInputException if it is faulty
   */
  public Run(BattleKind kind, Battle battle, Content content) {
    this.kind = kind;
    this.battle = battle;
    this.journal = new ArrayDeque<>(battle.journal());
    for (Data entry : journal) {
      if (!entry.has("seed")) {
        Order.parse(entry.get("order"), kind.orders());
      }
    }
    this.chance = new Chance(battle.seed());
    this.simulation = kind.open(battle, content, chance);
  }

  public Simulation simulation() {
    return simulation;
  }

  /** The battle, with all that has been given to this run in its journal. */
  public Battle battle() {
    return battle;
  }

  /** The ticks played so far. */
  public int tick() {
    return tick;
  }

  public boolean isOver() {
    return tick >= simulation.field().lastTick() || simulation.isOver();
  }

  /** Plays up to a tick, or to the end if that is sooner. */
  public Run playTo(int last, Witness witness) {
    while (tick < last && !isOver()) {
      while (!journal.isEmpty() && journal.getFirst().get("tick").asInt() <= tick) {
        carryOut(journal.removeFirst());
      }
      simulation.tick(++tick, witness);
    }
    return this;
  }

  /** Plays to the end, unwatched. */
  public Outcome finish() {
    return playTo(Integer.MAX_VALUE, Witness.NONE).simulation.outcome();
  }

  /** Gives an order now, and journals it. */
  public void give(String actor, String order) {
    record(Data.map("tick", tick, "unit", actor, "order", order));
  }

  /** Draws from a fresh seed from now on, so that nobody can have worked out what comes next. */
  public void reseed(long seed) {
    record(Data.map("tick", tick, "seed", seed));
  }

  /**
   * The actor that an id names.
   *
   * @throws org.salient.api.data.BadInputException if there has been none so far
   */
  public Actor actor(Data id) {
    List<? extends Actor> all = simulation.actors();
    for (; indexed < all.size(); indexed++) {
      actors.put(all.get(indexed).id(), all.get(indexed));
    }
    Actor actor = actors.get(Names.fold(id.asText()));
    if (actor == null) {
      throw id.error(Names.unknown("unit", id.asText(), actors.keySet()));
    }
    return actor;
  }

  private void record(Data entry) {
    while (!journal.isEmpty() && journal.getFirst().get("tick").asInt() <= tick) {
      carryOut(journal.removeFirst());
    }
    carryOut(entry);
    battle = battle.plus(entry);
  }

  private void carryOut(Data entry) {
    if (entry.has("seed")) {
      chance.reseed(entry.get("seed").asLong());
      return;
    }
    Actor actor = actor(entry.get("unit"));
    Order order = Order.parse(entry.get("order"), kind.orders());
    order.target().ifPresent(id -> actor(Data.of(id).at(entry.get("order").origin())));
    if (actor.isPresent() && actor.takesOrders()) {
      simulation.obey(actor, order);
    }
  }
}
