package org.salient.tacticalland.internal;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.salient.tactics.Order;
import org.salient.tactics.OrderType;
import org.salient.tactics.OrderType.Aim;

/** The orders that a regiment understands. */
enum Verb {
  MOVE_TO(Group.MOVE, Aim.EITHER, "Go there."),
  APPROACH(Group.MOVE, Aim.EITHER, "Close to within a distance."),
  AVOID(Group.MOVE, Aim.EITHER, "Get beyond a distance, even out of a melee."),
  KEEP_DISTANCE(Group.MOVE, Aim.EITHER, "Close or give ground until at a distance."),
  FACE(Group.MOVE, Aim.EITHER, "Turn towards it."),
  NO_MOVE(Group.MOVE, Aim.NOTHING, "Halt, and forget all queued orders."),
  CHARGE(Group.ATTACK, Aim.EITHER, "Close and fight hand to hand."),
  FIRE_MISSILE(Group.ATTACK, Aim.EITHER, "Close to range and fire a volley at it."),
  ATTACK_AT_WILL(Group.ATTACK, Aim.NOTHING, "Seek out the nearest enemy and attack."),
  AWAIT_CHARGE(Group.ATTACK, Aim.NOTHING, "Face the enemy, and strike first when he comes."),
  NO_ATTACK(Group.ATTACK, Aim.NOTHING, "Call off any attack."),
  HOLD_GROUND(Group.HOLD, Aim.NOTHING, "Stand firm here, and do not pursue."),
  HOLD_PURSUE(Group.HOLD, Aim.NOTHING, "Stand here, but pursue an enemy who breaks."),
  NO_HOLD(Group.HOLD, Aim.NOTHING, "Pursue or not, as temper and training decide."),
  FIRE_AT_WILL(Group.FIRE, Aim.NOTHING, "Fire at the nearest enemy, even on the move."),
  FIRE_NORMAL(Group.FIRE, Aim.NOTHING, "Fire aimed volleys, but only when halted."),
  FIRE_FORCE(Group.FIRE, Aim.NOTHING, "Fire at will, even into a melee with friends."),
  HOLD_FIRE(Group.FIRE, Aim.NOTHING, "Never fire unless given a target."),
  NO_FIRE_ORDER(Group.FIRE, Aim.NOTHING, "Only return fire."),
  FLOCK_FORMATE(Group.FLOCKING, Aim.NOTHING, "Keep ranks and step: strong, but slow to turn."),
  FLOCK_MILL(Group.FLOCKING, Aim.NOTHING, "Move as a crowd."),
  FLOCK_NONE(Group.FLOCKING, Aim.NOTHING, "Open order: quick and hard to hit, but weak in melee.");

  /** A regiment obeys one order of each group at a time. */
  enum Group {
    MOVE,
    ATTACK,
    HOLD,
    FIRE,
    FLOCKING
  }

  static final List<OrderType> TYPES = Stream.of(values()).map(Verb::type).toList();

  private static final int USUAL_DISTANCE = 300;

  final Group group;
  private final Aim aim;
  private final String help;

  Verb(Group group, Aim aim, String help) {
    this.group = group;
    this.aim = aim;
    this.help = help;
  }

  static Verb of(Order order) {
    return valueOf(order.name().toUpperCase(Locale.ROOT).replace('-', '_'));
  }

  /** Whether it has a target, and so takes time to carry out. */
  boolean isTask() {
    return aim != Aim.NOTHING;
  }

  private OrderType type() {
    OrderType type = OrderType.of(Keys.of(this), aim, words(group), words(this), help).queueable();
    if (this == APPROACH || this == AVOID || this == KEEP_DISTANCE) {
      type = type.withAmount("metres", USUAL_DISTANCE);
    }
    return isTask() || this == ATTACK_AT_WILL || this == AWAIT_CHARGE ? type.continuable() : type;
  }

  private static String words(Enum<?> constant) {
    return constant.name().charAt(0) + Keys.of(constant).substring(1).replace('-', ' ');
  }
}
