package org.salient.tacticalland.internal;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;
import org.salient.tactics.Actor;
import org.salient.tactics.Compass;
import org.salient.tactics.Point;

/** A body of men that moves and fights as one. The battle's phases work on its fields. */
final class Regiment implements Actor {
  /** A routing regiment may rally, and a fleeing one never does. */
  enum State {
    NORMAL,
    ROUTING,
    FLEEING,
    INACTIVE,
    DESTROYED,
    GONE
  }

  private static final double FRONTAGE = 100;

  final Profile profile;
  final Army army;
  final Orders orders;

  double x;
  double y;
  double heading;
  double men;
  State state = State.NORMAL;
  Rules.Terrain terrain = Rules.Terrain.OPEN;

  /** The nearest enemy in sight that is worth its attention. */
  @Nullable Regiment enemy;

  /** The enemy that it strikes at in this tick, and the one of the last. */
  @Nullable Regiment opponent;

  @Nullable Regiment lastOpponent;

  /** The enemy that it pursues, heedless of orders, and until which tick. */
  @Nullable Regiment quarry;

  int pursuesUntil;

  /** The enemy that last fired on it. */
  @Nullable Regiment tormentor;

  /** Ticks of confusion left. */
  int confused;

  int failedRallies;
  int firedAt = Integer.MIN_VALUE / 2;

  /** A volley is ready at 1. */
  double loaded = 1;

  /** Casualties that have been dealt but have not yet fallen. */
  double stricken;

  /** What it has borne since its last test of steadfastness, as a part of its men. */
  double strain;

  /** Whether its opponent stood at the start of this tick. */
  boolean wasInMelee;

  boolean moved;
  boolean charging;
  boolean wheeling;
  boolean flanked;

  private final String id;
  private final String name;
  private final int[] attributes;

  Regiment(String id, String name, Profile profile, Army army) {
    this.id = id;
    this.name = name;
    this.profile = profile;
    this.army = army;
    this.orders = new Orders(profile.flocking());
    this.men = profile.men();
    this.attributes = Stream.of(Attribute.values()).mapToInt(profile::get).toArray();
  }

  int get(Attribute attribute) {
    return attributes[attribute.ordinal()];
  }

  /** Whether it is on the field and has not broken. */
  boolean stands() {
    return state == State.NORMAL || state == State.INACTIVE;
  }

  boolean runs() {
    return state == State.ROUTING || state == State.FLEEING;
  }

  boolean inMelee() {
    return opponent != null && opponent.stands();
  }

  boolean isFormed() {
    return orders.flocking == Profile.Flocking.FORMATE && confused == 0;
  }

  /** Whether the other is to its side or rear. Only a formation has flanks. */
  boolean isFlankedBy(Regiment other) {
    return orders.flocking == Profile.Flocking.FORMATE
        && Math.abs(Compass.turn(heading, Compass.bearingOf(this, other))) > 70;
  }

  double worth() {
    return men * profile.worth();
  }

  double partLost() {
    return 1 - men / profile.men();
  }

  void wake() {
    if (state == State.INACTIVE) {
      state = State.NORMAL;
    }
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String side() {
    return army.id;
  }

  @Override
  public String shape() {
    return profile.shape();
  }

  @Override
  public double x() {
    return x;
  }

  @Override
  public double y() {
    return y;
  }

  @Override
  public double heading() {
    return heading;
  }

  @Override
  public String state() {
    return state == State.NORMAL && confused > 0 ? "confused" : Keys.of(state);
  }

  @Override
  public String command() {
    if (state != State.NORMAL) {
      return runs() ? "Panic" : state == State.INACTIVE ? "Waiting in reserve" : "";
    } else if (confused > 0) {
      return "Confusion";
    }
    return quarry != null ? "Hot blood: after " + quarry.name : orders.describe();
  }

  @Override
  public int health() {
    return (int) Math.ceil(100 * men / profile.men());
  }

  @Override
  public boolean isPresent() {
    return state != State.DESTROYED && state != State.GONE;
  }

  @Override
  public double size() {
    return FRONTAGE;
  }

  @Override
  public Optional<Point> goal() {
    Task task = orders.task();
    return task == null || state != State.NORMAL
        ? Optional.empty()
        : Optional.of(new Point(task.x(), task.y()));
  }

  @Override
  public Data facts() {
    return Data.map(
        "Men", (int) Math.ceil(men),
        "Hold", Keys.of(orders.hold),
        "Fire", Keys.of(orders.fire),
        "Flocking", Keys.of(orders.flocking),
        "Queued", orders.queued() == 0 ? null : orders.queued());
  }
}
