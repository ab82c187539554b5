package org.salient.tacticalland.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.salient.tacticalland.internal.Profile.Flocking;

/** One regiment's queue of orders, and the standing orders that have come out of it. */
final class Orders {
  Verb hold = Verb.NO_HOLD;
  Verb fire = Verb.NO_FIRE_ORDER;
  Flocking flocking;

  /** To attack at will or to await a charge. */
  private @Nullable Task stance;

  private @Nullable Task holding;
  private final Deque<Task> queue = new ArrayDeque<>();

  Orders(Flocking flocking) {
    this.flocking = flocking;
  }

  void take(Task task) {
    if (task.order().isQueued()) {
      queue.addLast(task);
    } else if (task.verb().isTask()) {
      halt();
      queue.add(task);
    } else {
      if (task.verb() == Verb.HOLD_GROUND
          || task.verb() == Verb.HOLD_PURSUE
          || task.verb() == Verb.AWAIT_CHARGE
          || task.verb() == Verb.NO_MOVE) {
        halt();
      } else if (task.verb() == Verb.NO_ATTACK) {
        queue.removeIf(queued -> queued.verb().group == Verb.Group.ATTACK);
      }
      adopt(task);
    }
    advance();
  }

  /** The task in hand. */
  @Nullable Task task() {
    return queue.peekFirst();
  }

  /** The task in hand has been carried out. A continuous one stays. */
  void done() {
    if (!queue.getFirst().order().isContinuous()) {
      queue.removeFirst();
      advance();
    }
  }

  /** Takes up standing orders and drops hopeless tasks, until a task is at the head or none. */
  void advance() {
    while (!queue.isEmpty()
        && (!queue.getFirst().verb().isTask() || queue.getFirst().hasLostItsTarget())) {
      adopt(queue.removeFirst());
    }
  }

  /** A melee is over, and with it a stance that is not continuous. */
  void fought() {
    if (stance != null && !stance.order().isContinuous()) {
      stance = null;
    }
  }

  boolean is(Verb wanted) {
    return stance != null && stance.verb() == wanted;
  }

  int queued() {
    return Math.max(0, queue.size() - 1);
  }

  String describe() {
    Task first = !queue.isEmpty() ? queue.getFirst() : stance != null ? stance : holding;
    return first == null ? "No orders" : first.describe();
  }

  private void halt() {
    queue.clear();
    if (is(Verb.ATTACK_AT_WILL)) {
      stance = null;
    }
  }

  private void adopt(Task task) {
    switch (task.verb()) {
      case ATTACK_AT_WILL -> {
        stance = task;
        hold = hold == Verb.HOLD_GROUND ? Verb.NO_HOLD : hold;
      }
      case AWAIT_CHARGE -> stance = task;
      case NO_ATTACK -> stance = null;
      case HOLD_GROUND, HOLD_PURSUE, NO_HOLD -> {
        hold = task.verb();
        holding = task;
      }
      case FIRE_AT_WILL, FIRE_NORMAL, FIRE_FORCE, HOLD_FIRE, NO_FIRE_ORDER -> fire = task.verb();
      case FLOCK_FORMATE -> flocking = Flocking.FORMATE;
      case FLOCK_MILL -> flocking = Flocking.MILL;
      case FLOCK_NONE -> flocking = Flocking.NONE;
      default -> {}
    }
    if (hold == Verb.NO_HOLD) {
      holding = null;
    }
  }
}
