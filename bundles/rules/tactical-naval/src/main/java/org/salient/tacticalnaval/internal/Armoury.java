package org.salient.tacticalnaval.internal;

import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.salient.tactics.Compass;

/** Chooses and fires weapons, and works out what they do. */
final class Armoury {
  /** The degrees between the weapons of one salvo. */
  private static final double SPREAD = 2;

  /** Within this angle of the bow or stern, only half of a broadside bears. */
  private static final double BLIND_ARC = 30;

  /** More than any target covers in a second, and than half its length. */
  private static final double FASTEST_SHIP = 25;

  private static final double FASTEST_FLYER = 700;
  private static final double LONGEST_HALF = 200;
  private static final double BLAST = 150;

  private final NavalBattle battle;

  Armoury(NavalBattle battle) {
    this.battle = battle;
  }

  static boolean serves(Platform own, Mount mount, Platform target) {
    return mount.rounds > 0 && mount.weapon.suits(target) && own.punch.against(target) > 0;
  }

  /** The weapon that would do a contact the most harm, whatever the range. */
  static @Nullable Mount strongest(Contact contact) {
    return best(contact, mount -> mount.weapon.worth());
  }

  /** The strongest that is loaded and in range, or else in range, or else the longest in reach. */
  @Nullable Mount best(Contact contact) {
    return best(
        contact,
        mount ->
            contact.range > mount.weapon.range()
                ? -1 / (1 + mount.weapon.range())
                : mount.weapon.worth() * (mount.isReady(battle.now) ? 1 : 1e-6));
  }

  private static @Nullable Mount best(Contact contact, ToDoubleFunction<Mount> merit) {
    Mount best = null;
    for (Mount mount : contact.owner.mounts) {
      if (serves(contact.owner, mount, contact.target)
          && (best == null || merit.applyAsDouble(mount) > merit.applyAsDouble(best))) {
        best = mount;
      }
    }
    return best;
  }

  /** Fires each weapon whose target is in range. */
  void engage(Platform own) {
    for (Mount mount : own.mounts) {
      Claim claim = mount.aim.settle(battle.now);
      Contact contact = claim == null ? null : claim.contact();
      if (contact != null && contact.range <= mount.weapon.range()) {
        fire(own, mount, contact);
      }
    }
  }

  /** Fires if it is loaded. Nobody fires on a known friend. */
  void fire(Platform own, Mount mount, @Nullable Contact contact) {
    if (!mount.isReady(battle.now) || (contact != null && contact.identity == Identity.FRIEND)) {
      return;
    }
    Weapon weapon = mount.weapon;
    int rounds = Math.min(mount.rounds, weapon.salvo());
    mount.rounds -= rounds;
    mount.readyAt = battle.now + Math.max(1, weapon.reload());
    own.firedAt = battle.now;
    own.fired = ObjectClass.PROJECTILE;
    for (int round = 0; round < rounds; round++) {
      if (!weapon.launches().isEmpty()) {
        launch(own, weapon, contact, SPREAD * (round - (rounds - 1) / 2.0));
      } else if (contact != null) {
        boolean hit = battle.chance.happens(chance(own, weapon, contact));
        battle.witness.shot(own, contact.target, weapon.id(), hit);
        if (hit) {
          hurt(own, weapon, contact.target);
        }
      }
    }
  }

  private double chance(Platform own, Weapon weapon, Contact contact) {
    if (contact.range > weapon.range()) {
      return 0;
    }
    double off = Math.abs(Compass.turn(own.heading, contact.bearing()));
    boolean masked = weapon.broadside() && (off < BLIND_ARC || off > 180 - BLIND_ARC);
    return weapon.accuracy()
        * (1 - 0.75 * contact.range / Math.max(1, weapon.range()))
        * (contact.confidence / 100)
        * (1 - contact.target.haste() / 4)
        * (masked ? 0.5 : 1)
        * (contact.target.altitude < battle.waters.layer() ? 0.6 : 1);
  }

  private void launch(Platform own, Weapon weapon, @Nullable Contact contact, double spread) {
    Design design = own.fleet.doctrines.catalogue.design(weapon.launches());
    own.fired = design.kind();
    Platform runner = battle.launch(own, design);
    if (runner == null) {
      return;
    }
    runner.speed = design.handling().most();
    if (design.isDecoy()) {
      runner.kind = own.kind;
      runner.altitude = own.altitude;
      runner.heading = Compass.normal(own.heading + 90);
    } else {
      runner.warhead = weapon;
    }
    if (contact != null) {
      runner.heading = Compass.normal(contact.lead(runner.speed) + spread);
      runner.contacts.add(contact.handTo(runner, battle.now));
    }
    runner.mission.holdOn();
  }

  /** An armed weapon strikes the first enemy that it passes close to in this tick. */
  void fuze(Platform runner) {
    Weapon warhead = runner.warhead;
    if (warhead == null || !runner.armed || runner.design.fuze() == 0) {
      return;
    }
    double fuze = runner.design.fuze();
    double fastest = warhead.targets().contains(ObjectClass.AIR) ? FASTEST_FLYER : FASTEST_SHIP;
    Platform struck =
        runner.fleet.others.nearest(
            runner.x,
            runner.y,
            (runner.speed + fastest) * battle.seconds + fuze + LONGEST_HALF,
            other ->
                other.fleet != runner.fleet
                    && warhead.suits(other)
                    && Motion.closest(runner, other, battle.seconds) < fuze + shown(runner, other));
    if (struck != null) {
      explode(runner, warhead, struck);
    }
  }

  /** A ship that turns end on to a weapon is a narrow mark. */
  private static double shown(Platform runner, Platform ship) {
    return ship.design.length() / 2 * Math.abs(Compass.east(ship.heading - runner.heading));
  }

  /** Sets a weapon off where it is, against the nearest thing in its blast. */
  void detonate(Platform runner) {
    Weapon warhead = runner.warhead;
    if (warhead != null && runner.isPresent()) {
      double blast = BLAST + runner.design.fuze();
      Platform near = runner.fleet.others.nearest(runner.x, runner.y, blast, warhead::suits);
      runner.leave("exploded");
      if (near != null) {
        explode(runner, warhead, near);
      }
    }
  }

  private void explode(Platform runner, Weapon warhead, Platform struck) {
    boolean works = battle.chance.happens(warhead.accuracy());
    runner.leave(works ? "exploded" : "failed");
    battle.witness.shot(runner, struck, "blast", works);
    if (works) {
      battle.witness.note(struck, () -> runner.name() + " hits " + struck.name() + ".");
      hurt(runner, warhead, struck);
    }
  }

  /** A hit that is lighter than the grain does that much now and then, for the same mean. */
  private void hurt(Platform from, Weapon weapon, Platform target) {
    double harm = weapon.damage() * from.punch.against(target);
    double grain = battle.waters.grain();
    if (harm >= grain || battle.chance.happens(harm / grain)) {
      target.damage += Math.max(harm, grain) * battle.chance.nextDouble(0.2, 1.8);
    }
  }
}
