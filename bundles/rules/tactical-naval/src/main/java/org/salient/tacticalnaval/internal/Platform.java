package org.salient.tacticalnaval.internal;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;
import org.salient.tactics.Actor;
import org.salient.tactics.Point;

/** A ship, submarine, aircraft, base or weapon in a battle. */
final class Platform implements Actor {
  /** Deeper than this, nothing shows on the surface. */
  private static final double OUT_OF_SIGHT = -20;

  final Fleet fleet;
  final Design design;
  final List<Mount> mounts;
  final List<Contact> contacts = new ArrayList<>();
  final Control rudder = new Control();
  final Control throttle = new Control();
  final Control planes = new Control();
  final Control homeward = new Control();
  final Mission mission = new Mission(this);
  final Map<String, Integer> hangar;

  /** Its design's, except that a decoy passes for what launched it. */
  ObjectClass kind;

  double x;
  double y;
  double altitude;
  double heading;
  double speed;
  double hull;
  double damage;
  Punch punch = new Punch(1, 1, 1);
  Contact.@Nullable Orders doctrine;

  /** Whether its own side must identify it like any other contact. */
  boolean stranger;

  /** What launched it. */
  @Nullable Platform parent;

  @Nullable Weapon warhead;
  boolean armed;
  double launchedAt;
  double deckClearAt;
  int launches;

  /** The class of what it last fired, and when. */
  @Nullable ObjectClass fired;

  double firedAt = Double.NEGATIVE_INFINITY;

  private final String id;
  private final String name;
  private final Set<Sensor> switchedOn = EnumSet.noneOf(Sensor.class);
  private String end = "";

  Platform(String id, String name, Fleet fleet, Design design) {
    this.id = id;
    this.name = name;
    this.fleet = fleet;
    this.design = design;
    kind = design.kind();
    hull = design.hull();
    warhead = design.warhead();
    altitude = design.handling().usual();
    mounts = design.weapons().stream().map(Mount::new).toList();
    hangar = new TreeMap<>(design.hangar());
    switchAll(!kind.isWeapon());
  }

  boolean uses(Sensor sensor) {
    return switchedOn.contains(sensor);
  }

  void switchSensor(Sensor sensor, boolean on) {
    switchedOn.remove(sensor);
    for (Design.Fit fit : design.sensors()) {
      if (on && fit.sensor() == sensor && fit.range() > 0) {
        switchedOn.add(sensor);
      }
    }
  }

  void switchAll(boolean on) {
    design.sensors().forEach(fit -> switchSensor(fit.sensor(), on));
  }

  boolean radiates() {
    return !isSubmerged() && (uses(Sensor.RADAR) || uses(Sensor.FC_RADAR));
  }

  boolean isSubmerged() {
    return altitude < -1;
  }

  boolean isDeep() {
    return altitude < Math.min(OUT_OF_SIGHT, design.handling().periscope());
  }

  /** Its speed as a part of its best. */
  double haste() {
    return speed == 0 ? 0 : Math.min(1, speed / design.handling().most());
  }

  /** Whether it has a crew, whose loss counts. */
  boolean isCrewed() {
    return !kind.isWeapon() && kind != ObjectClass.DOWNED_PILOT && !design.isDecoy();
  }

  boolean hasRounds() {
    for (Mount mount : mounts) {
      if (mount.rounds > 0 && mount.weapon.damage() > 0) {
        return true;
      }
    }
    return false;
  }

  @Nullable Contact contactWith(Platform other) {
    for (Contact contact : contacts) {
      if (contact.target == other) {
        return contact;
      }
    }
    return null;
  }

  /** Takes it off the field, with a word for why. */
  void leave(String why) {
    end = why;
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
    return fleet.id;
  }

  @Override
  public String shape() {
    return design.shape();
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
    if (!isPresent()) {
      return end;
    } else if (kind.isWeapon()) {
      return armed ? "armed" : "safe";
    } else if (Fate.of(this) == Fate.DAMAGED) {
      return "crippled";
    }
    return isDeep() ? "deep" : isSubmerged() ? "submerged" : speed > 0 ? "under way" : "stopped";
  }

  /** Who has the helm, and who the weapons if that is another. */
  @Override
  public String command() {
    return Stream.concat(Stream.of(rudder), mounts.stream().map(mount -> mount.aim))
        .flatMap(control -> Stream.ofNullable(control.obeyed))
        .map(Claim::text)
        .distinct()
        .collect(Collectors.joining("; "));
  }

  @Override
  public int health() {
    return (int) Math.ceil(100 * Math.max(0, 1 - damage / hull));
  }

  @Override
  public boolean isPresent() {
    return end.isEmpty();
  }

  @Override
  public boolean takesOrders() {
    return isCrewed();
  }

  @Override
  public double size() {
    return design.length();
  }

  @Override
  public Optional<Point> goal() {
    return mission.goal();
  }

  @Override
  public Data facts() {
    Data facts =
        Data.map(
            "Type",
            design.id(),
            "Doctrine",
            doctrine == null ? "none" : doctrine.doctrine().name(),
            "Speed",
            Math.round(speed / Figures.KNOT) + " knots");
    if (Math.round(altitude) != 0) {
      facts =
          facts.with(altitude < 0 ? "Depth" : "Altitude", Math.round(Math.abs(altitude)) + " m");
    }
    if (!isCrewed()) {
      return facts;
    }
    for (Mount mount : mounts) {
      facts = facts.with(mount.weapon.id(), mount.rounds + " left");
    }
    return facts.with(
        "Contacts",
        contacts.stream()
            .filter(contact -> contact.target.isCrewed())
            .map(contact -> contact.target.name() + " (" + contact.identity + ")")
            .sorted()
            .collect(Collectors.joining(", ")));
  }
}
