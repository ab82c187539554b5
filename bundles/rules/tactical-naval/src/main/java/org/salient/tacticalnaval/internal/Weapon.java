package org.salient.tacticalnaval.internal;

import java.util.Collection;
import java.util.EnumSet;
import java.util.Set;
import org.salient.api.data.Data;

/**
 * A weapon's figures.
 *
 * @param accuracy the chance to hit at close range, or that a launched weapon goes off
 * @param salvo the rounds that it fires at once
 * @param launches the type of platform that it sends off, or "" if it hits or misses at once
 * @param broadside whether half of it cannot bear ahead or astern
 */
record Weapon(
    String id,
    Set<ObjectClass> targets,
    double range,
    double damage,
    double accuracy,
    double reload,
    int rounds,
    int salvo,
    String launches,
    boolean broadside) {

  static Weapon read(String id, Data data, Collection<String> types) {
    data.allowOnly(
        "targets",
        "range",
        "damage",
        "accuracy",
        "reload",
        "rounds",
        "salvo",
        "launches",
        "broadside");
    Set<ObjectClass> targets = EnumSet.noneOf(ObjectClass.class);
    data.get("targets").asList().forEach(typed -> targets.add(ObjectClass.read(typed)));
    return new Weapon(
        id,
        targets,
        Figures.amount(data.get("range"), 0),
        Figures.amount(data.get("damage"), 0),
        Figures.whole(data.get("accuracy"), 0, 100, 100) / 100.0,
        Figures.amount(data.get("reload"), 60),
        Figures.whole(data.get("rounds"), 0, 10_000, 1),
        Figures.whole(data.get("salvo"), 1, 20, 1),
        data.has("launches") ? data.get("launches").asId("type of platform", types) : "",
        data.get("broadside").asBoolean(false));
  }

  /** A submarine on the surface is as good a mark as any ship. */
  boolean suits(Platform target) {
    return targets.contains(target.kind)
        || (target.kind == ObjectClass.SUB
            && !target.isSubmerged()
            && targets.contains(ObjectClass.SURF));
  }

  double worth() {
    return damage * accuracy * salvo;
  }
}
