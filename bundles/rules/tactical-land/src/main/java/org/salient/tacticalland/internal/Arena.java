package org.salient.tacticalland.internal;

import java.util.List;
import org.salient.tactics.Chance;
import org.salient.tactics.Compass;
import org.salient.tactics.Field;
import org.salient.tactics.Witness;

/** What every phase of a battle works with. */
final class Arena {
  /** How near a regiment in woods or a town must be to be seen, unless it has just fired. */
  private static final double GLIMPSE = 200;

  private static final int FLASH_TICKS = 5;

  final Rules rules;
  final Field field;
  final Rules.Weather weather;
  final Chance chance;
  final Army attacker;
  final Army defender;

  int tick;
  Witness witness = Witness.NONE;

  Arena(
      Rules rules,
      Field field,
      Rules.Weather weather,
      Chance chance,
      Army attacker,
      Army defender) {
    this.rules = rules;
    this.field = field;
    this.weather = weather;
    this.chance = chance;
    this.attacker = attacker;
    this.defender = defender;
  }

  Army foe(Regiment regiment) {
    return regiment.army == attacker ? defender : attacker;
  }

  Rules.Terrain terrain(double x, double y) {
    List<Field.Patch> patches = field.patches();
    for (int i = patches.size() - 1; i >= 0; i--) {
      if (patches.get(i).contains(x, y)) {
        return rules.terrain().getOrDefault(patches.get(i).terrain(), Rules.Terrain.OPEN);
      }
    }
    return Rules.Terrain.OPEN;
  }

  boolean sees(Regiment watcher, Regiment other) {
    boolean hidden = other.terrain.conceals() && tick - other.firedAt > FLASH_TICKS;
    return Compass.distance(watcher, other) <= (hidden ? GLIMPSE : weather.sight());
  }

  /** The chance that one value prevails over another: a half between equals. */
  static double contest(double own, double other) {
    return (own + 5) / (own + other + 10);
  }

  /** Deals blows or shots that have hit. The casualties fall when {@link #fall} is called. */
  void wound(Regiment by, Regiment victim, double hits) {
    double wounds = hits * contest(by.get(Attribute.POWER), victim.get(Attribute.TOUGHNESS));
    double hardiness = Math.max(1.0, victim.get(Attribute.WOUNDS)) / Attribute.HUMAN;
    victim.stricken += wounds * by.army.form * chance.nextDouble(0.4, 1.6) / hardiness;
    victim.wake();
  }

  /** A regiment that is down to a tenth of its men is destroyed. */
  void fall(Regiment regiment) {
    if (regiment.stricken == 0) {
      return;
    }
    regiment.men -= regiment.stricken;
    regiment.strain += regiment.stricken / regiment.profile.men();
    regiment.stricken = 0;
    if (regiment.men < regiment.profile.men() / 10 && regiment.isPresent()) {
      regiment.state = Regiment.State.DESTROYED;
      note(regiment, "is destroyed");
    }
    if (regiment.state == Regiment.State.DESTROYED) {
      regiment.men = 0;
    }
  }

  void note(Regiment about, String predicate) {
    witness.note(about, () -> about.name() + " " + predicate + ".");
  }
}
