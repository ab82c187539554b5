package org.salient.tacticalnaval.internal;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.salient.script.Type;
import org.salient.script.Words;

/** What a doctrine can read. With no contact, no comparison with a contact's number holds. */
final class Terms {
  private Terms() {}

  static void contact(Words.Section<Watch> words) {
    words.truth(
        "new_track",
        "Whether this contact is evaluated for the first time.",
        watch -> watch.contact != null && watch.contact.fresh);
    number(words, "brg", "Its bearing, in degrees from north.", Contact::bearing);
    number(words, "rng", "Its range, in metres.", it -> it.range);
    number(words, "crs", "Its course.", it -> it.course);
    number(words, "spd", "Its speed, in knots.", it -> it.speed / Figures.KNOT);
    number(words, "alt", "Its altitude in metres, below 0 under water.", it -> it.altitude);
    number(words, "cpa", "How near it will come if both hold on.", Contact::closestApproach);
    number(words, "silos", "Its own speed towards you.", it -> it.approach() / Figures.KNOT);
    number(words, "aob", "How far off its bow you lie, from 0 to 180.", Contact::angleOnBow);
    number(words, "conf", "The confidence of the solution, from 0 to 100.", it -> it.confidence);
    number(words, "attackrng", "The range of your strongest weapon for it, or 0.", Terms::reach);
    words.number(
        "age",
        "The seconds since a sensor last held it.",
        watch -> watch.contact == null ? Double.NaN : watch.battle.now - watch.contact.lastSeen);
    name(words, "id", DoctrineWords.IDENTITY, "What it is taken for.", it -> it.identity.name());
    name(words, "class", DoctrineWords.CLASS, "What it is.", it -> it.target.kind.name());
    name(
        words,
        "source",
        DoctrineWords.SENSOR,
        "The sensor of its last fix.",
        it -> it.source.title);
    name(
        words,
        "missile_class",
        DoctrineWords.MISSILE,
        "Whether a missile is meant for the air or the surface.",
        it -> it.target.design.missile());
    name(words, "role", DoctrineWords.ROLE, "What sort of ship it is.", Terms::role);
    number(words, "contact_health", "What is left of it, up to 100.", it -> it.target.health());
  }

  static void platform(Words.Section<Watch> words) {
    words.value(
        "order",
        DoctrineWords.ORDER,
        "The person's order that it is carrying out.",
        watch -> watch.own.mission.order().name());
    words.number(
        "peridepth",
        "Its periscope depth, as an altitude.",
        watch -> watch.own.design.handling().periscope());
    words.number("layer", "The acoustic layer, as an altitude.", it -> it.battle.waters.layer());
    words.truth("weapon_away", "Whether it has just fired.", Watch::hasFired);
    words.value(
        "weapon_class",
        DoctrineWords.CLASS,
        "What it has just fired.",
        watch -> watch.hasFired() && watch.own.fired != null ? watch.own.fired.name() : null);
    words.number("own_crs", "Its course.", watch -> watch.own.heading);
    words.number("own_spd", "Its speed, in knots.", watch -> watch.own.speed / Figures.KNOT);
    words.number("own_alt", "Its altitude.", watch -> watch.own.altitude);
    words.number("own_health", "What is left of it, up to 100.", watch -> watch.own.health());
  }

  private static double reach(Contact contact) {
    Mount mount = Armoury.strongest(contact);
    return mount == null ? 0 : mount.weapon.range();
  }

  private static String role(Contact contact) {
    Platform target = contact.target;
    return (target.design.isDecoy() && target.parent != null ? target.parent : target)
        .design.role();
  }

  private static void number(
      Words.Section<Watch> words, String name, String help, ToDoubleFunction<Contact> code) {
    words.number(
        name, help, it -> it.contact == null ? Double.NaN : code.applyAsDouble(it.contact));
  }

  private static void name(
      Words.Section<Watch> words,
      String name,
      Type<String> type,
      String help,
      Function<Contact, @Nullable String> code) {
    words.value(name, type, help, it -> it.contact == null ? null : code.apply(it.contact));
  }
}
