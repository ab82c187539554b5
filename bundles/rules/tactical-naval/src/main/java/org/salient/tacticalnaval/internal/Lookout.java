package org.salient.tacticalnaval.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.salient.tactics.Compass;

/** Finds, updates and drops contacts. */
final class Lookout {
  /** A platform tracks only the nearest, so that its cost does not grow with the battle. */
  static final int MOST_CONTACTS = 8;

  /** The seconds for which a contact outlives its last fix. */
  static final int MEMORY = 180;

  private static final int TICKS_A_SEARCH = 3;
  private static final int SECONDS_TO_EVALUATE = 60;

  /** Beyond this part of its reach, a sensor holds a contact only half the time. */
  private static final double SURE = 0.8;

  private static final Comparator<Contact> FURTHEST_FIRST =
      (one, other) -> Double.compare(other.range, one.range);

  private final NavalBattle battle;
  private final List<Platform> candidates = new ArrayList<>();

  Lookout(NavalBattle battle) {
    this.battle = battle;
  }

  /**
   * Brings a platform's contacts up to date.
   *
   * @param turn staggers the searches
   */
  void keep(Platform own, int turn) {
    List<Contact> contacts = own.contacts;
    for (int i = contacts.size() - 1; i >= 0; i--) {
      Contact contact = contacts.get(i);
      if (!contact.target.isPresent() || battle.now - contact.lastSeen >= MEMORY) {
        contacts.remove(i).lost = true;
        continue;
      }
      Sensor sensor = sense(own, contact.target);
      if (sensor == null) {
        contact.reckon(battle.seconds);
      } else {
        fix(contact, sensor);
      }
    }
    if (battle.now == 0 || own.kind.isWeapon() || turn % TICKS_A_SEARCH == 0) {
      search(own);
    }
  }

  private void search(Platform own) {
    List<Contact> contacts = own.contacts;
    contacts.sort(FURTHEST_FIRST);
    double radius = 0;
    for (Design.Fit fit : own.design.sensors()) {
      radius = own.uses(fit.sensor()) ? Math.max(radius, fit.range()) : radius;
    }
    if (radius == 0) {
      return;
    }
    candidates.clear();
    own.fleet.others.within(own.x, own.y, Math.min(radius, room(own)), candidates::add);
    for (Platform other : candidates) {
      if (heeds(own, other)
          && Compass.distance(own, other) < room(own)
          && own.contactWith(other) == null) {
        Sensor sensor = sense(own, other);
        if (sensor != null) {
          add(own, other, sensor);
        }
      }
    }
  }

  /** How near a newcomer must be to earn a place. The margin keeps two from changing by turns. */
  private static double room(Platform own) {
    return own.contacts.size() < MOST_CONTACTS ? Double.MAX_VALUE : 0.9 * own.contacts.get(0).range;
  }

  /** A weapon heeds only what it can strike, and only a weapon is fooled by a decoy. */
  private static boolean heeds(Platform own, Platform other) {
    if (own.warhead != null) {
      return other.fleet != own.fleet && own.warhead.suits(other);
    }
    return other != own && !other.design.isDecoy();
  }

  private void add(Platform own, Platform other, Sensor sensor) {
    List<Contact> contacts = own.contacts;
    if (contacts.size() == MOST_CONTACTS) {
      contacts.remove(contacts.get(0).target == own.mission.quarry() ? 1 : 0).lost = true;
    }
    Contact contact = new Contact(own, other, battle.now, battle.chance.nextDouble(-1, 1));
    fix(contact, sensor);
    contacts.add(contact);
    contacts.sort(FURTHEST_FIRST);
  }

  private @Nullable Sensor sense(Platform own, Platform other) {
    double distance = Compass.distance(own, other);
    for (Design.Fit fit : own.design.sensors()) {
      if (distance < fit.range() && own.uses(fit.sensor())) {
        double reach = fit.range() * fit.sensor().reach(own, other, battle.waters);
        if (distance < SURE * reach || (distance < reach && battle.chance.happens(0.5))) {
          return fit.sensor();
        }
      }
    }
    return null;
  }

  private void fix(Contact contact, Sensor sensor) {
    contact.fix(sensor, battle.now, battle.seconds);
    if (!contact.identity.isCertain()) {
      contact.identity = classify(contact);
    }
  }

  private Identity classify(Contact contact) {
    Platform other = contact.target;
    boolean friend = other.fleet == contact.owner.fleet;
    if (other.kind.isWeapon() || isRecognised(contact)) {
      return friend ? Identity.FRIEND : Identity.HOSTILE;
    } else if (!friend && other.firedAt >= contact.firstSeen) {
      return Identity.UAE;
    } else if (contact.identity == Identity.UPD
        && battle.now - contact.firstSeen >= SECONDS_TO_EVALUATE) {
      return friend ? Identity.UAF : Identity.UEV;
    }
    return contact.identity;
  }

  /** It takes half the range of sight to tell friend from foe. */
  private boolean isRecognised(Contact contact) {
    Platform own = contact.owner;
    for (Design.Fit fit : own.design.sensors()) {
      if (fit.sensor() == Sensor.VISUAL && own.uses(Sensor.VISUAL)) {
        double reach = fit.range() * Sensor.VISUAL.reach(own, contact.target, battle.waters);
        return contact.range < reach / 2;
      }
    }
    return false;
  }
}
