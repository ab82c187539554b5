package org.salient.tacticalnaval.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.tactics.Actor;
import org.salient.tactics.Chance;
import org.salient.tactics.Field;
import org.salient.tactics.Order;
import org.salient.tactics.Outcome;
import org.salient.tactics.Simulation;
import org.salient.tactics.Witness;

/** A battle at sea under way. In each tick all look, then all decide, then all fire and move. */
final class NavalBattle implements Simulation {
  /** The most platforms that a battle may ever have had, weapons included. */
  private static final int MOST_ACTORS = 50_000;

  /** The lead in losses, in percent, that wins. */
  private static final int MARGIN = 5;

  final Waters waters;
  final Chance chance;
  final double seconds;
  final Armoury armoury = new Armoury(this);

  /** The second at which the present tick began. */
  double now;

  Witness witness = Witness.NONE;

  private final List<Fleet> fleets;
  private final Lookout lookout = new Lookout(this);
  private final List<Platform> all = new ArrayList<>();
  private final List<Platform> present = new ArrayList<>();
  private final Map<String, Platform> byId = new HashMap<>();

  NavalBattle(Waters waters, List<Fleet> fleets, Chance chance) {
    this.waters = waters;
    this.fleets = List.copyOf(fleets);
    this.chance = chance;
    this.seconds = waters.field().seconds();
  }

  void add(Platform platform) {
    all.add(platform);
    present.add(platform);
    byId.put(platform.id(), platform);
  }

  Map<String, Platform> platforms() {
    return byId;
  }

  /** Puts a new platform where another is, unless the battle is full. */
  @Nullable Platform launch(Platform parent, Design design) {
    if (all.size() >= MOST_ACTORS) {
      return null;
    }
    String id;
    do {
      id = parent.id() + "-" + design.id() + "-" + ++parent.launches;
    } while (byId.containsKey(id));
    String name = parent.name() + "'s " + design.id().replace('-', ' ') + " " + parent.launches;
    Platform child = new Platform(id, name, parent.fleet, design);
    child.parent = parent;
    child.x = parent.x;
    child.y = parent.y;
    child.heading = parent.heading;
    child.punch = parent.punch;
    child.launchedAt = now;
    child.doctrine = parent.fleet.doctrines.start(design.doctrine());
    add(child);
    return child;
  }

  @Override
  public Field field() {
    return waters.field();
  }

  @Override
  public List<Platform> actors() {
    return all;
  }

  @Override
  public void obey(Actor actor, Order order) {
    Objects.requireNonNull(byId.get(actor.id()))
        .mission
        .take(order, order.target().map(byId::get).orElse(null));
  }

  @Override
  public void tick(int tick, Witness listener) {
    witness = listener;
    now = (tick - 1) * seconds;
    index();
    // What is launched in this tick only runs in it.
    int awake = present.size();
    for (int i = 0; i < awake; i++) {
      Platform own = present.get(i);
      if (now >= own.fleet.alertAt) {
        lookout.keep(own, tick + i);
      }
    }
    for (int i = 0; i < awake; i++) {
      Platform own = present.get(i);
      own.mission.pursue(this);
      new Watch(this, own).stand();
      own.mission.comeHome(this);
    }
    for (int i = 0; i < awake; i++) {
      armoury.engage(present.get(i));
    }
    present.forEach(own -> Motion.answer(own, now, seconds));
    for (Platform own : present) {
      if (own.isPresent()) {
        armoury.fuze(own);
      }
    }
    for (Platform own : List.copyOf(present)) {
      if (own.isPresent()) {
        Motion.advance(own, seconds);
        reckon(own);
      }
    }
    present.removeIf(own -> !own.isPresent());
  }

  private void index() {
    for (Fleet fleet : fleets) {
      fleet.findable.clear();
      for (Platform platform : present) {
        boolean own = platform.fleet == fleet;
        if (own ? platform.stranger : platform.kind != ObjectClass.DOWNED_PILOT) {
          fleet.findable.add(platform);
        }
      }
      fleet.others.fill(fleet.findable);
    }
  }

  /** Takes off the field what is sunk, spent or over the edge. Aircraft may stray and come back. */
  private void reckon(Platform own) {
    if (own.damage >= own.hull) {
      boolean ship = own.isCrewed() && own.kind != ObjectClass.LAND;
      own.leave(own.kind.flies() ? "shot down" : ship ? "sunk" : "destroyed");
      if (!own.design.isDecoy()) {
        witness.note(own, () -> own.name() + " is " + own.state() + ".");
      }
      if (own.kind.isAircraft() && own.isCrewed() && waters.rescues()) {
        Platform pilot = launch(own, own.fleet.doctrines.catalogue.design("pilot"));
        if (pilot != null) {
          pilot.stranger = true;
        }
      }
    } else if (!own.isCrewed() && now + seconds - own.launchedAt >= own.design.endurance()) {
      own.leave("spent");
    } else if (!own.kind.isAircraft() && !field().contains(own.x, own.y)) {
      own.leave("gone");
      if (own.isCrewed()) {
        witness.note(own, () -> own.name() + " leaves the battle.");
      }
    }
  }

  /** It is over when no weapon is running, and a side has gone or nobody has anything to fire. */
  @Override
  public boolean isOver() {
    boolean first = false;
    boolean second = false;
    boolean armed = false;
    for (Platform own : present) {
      if (own.kind.isWeapon() && own.speed > 0) {
        return false;
      } else if (own.isCrewed() || own.kind == ObjectClass.MINE) {
        first |= own.fleet == fleets.get(0);
        second |= own.fleet == fleets.get(1);
        armed = armed || own.hasRounds() || own.kind == ObjectClass.MINE || !own.hangar.isEmpty();
      }
    }
    return !(first && second && armed);
  }

  @Override
  public Outcome outcome() {
    List<Integer> losses = fleets.stream().map(this::losses).toList();
    int lead = losses.get(1) - losses.get(0);
    String tally = fleets.stream().map(this::tally).collect(Collectors.joining(" "));
    if (Math.abs(lead) < MARGIN) {
      return new Outcome(Outcome.DRAW, "Neither side has the better of it. " + tally, losses);
    }
    Fleet winner = fleets.get(lead > 0 ? 0 : 1);
    return new Outcome(winner.id, winner.name + " has the better of it. " + tally, losses);
  }

  private Stream<Platform> crews(Fleet fleet) {
    return all.stream().filter(it -> it.fleet == fleet && it.isCrewed());
  }

  private int losses(Fleet fleet) {
    double whole = 0;
    double lost = 0;
    for (Platform own : crews(fleet).toList()) {
      whole += own.hull;
      lost += Math.min(own.hull, own.damage);
    }
    return whole == 0 ? 0 : (int) Math.round(100 * lost / whole);
  }

  private String tally(Fleet fleet) {
    List<String> parts = new ArrayList<>();
    count(parts, fleet, false, Fate.SUNK, "sunk");
    count(parts, fleet, false, Fate.DAMAGED, "crippled");
    count(parts, fleet, false, Fate.ABORTED, "damaged");
    count(parts, fleet, true, Fate.SUNK, "shot down");
    return fleet.name + ": " + (parts.isEmpty() ? "no losses" : String.join(", ", parts)) + ".";
  }

  private void count(List<String> parts, Fleet fleet, boolean flying, Fate fate, String word) {
    long count =
        crews(fleet).filter(it -> it.kind.flies() == flying && Fate.of(it) == fate).count();
    if (count > 0) {
      parts.add(count + " " + word);
    }
  }
}
