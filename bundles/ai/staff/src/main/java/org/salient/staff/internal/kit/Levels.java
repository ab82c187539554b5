package org.salient.staff.internal.kit;

import static java.util.Map.entry;

import java.util.Map;
import org.salient.ai.Dial;
import org.salient.api.ai.Level;

/** The weaker levels are the same staff with some of its skills turned down, and nothing else. */
final class Levels {
  /** It fights each battle soundly, but is slow, and does not combine its arms or mass. */
  private static final Map<String, Double> MEDIUM =
      Map.ofEntries(
          entry("advance", 0.4),
          entry("encircle", 0.0),
          entry("stand-fast", 100.0),
          entry("attrition", 0.5),
          entry("good-odds", 0.0),
          entry("own-bombers", 0.0),
          entry("enemy-bombers", 0.0),
          entry("air-reserve", 2.5),
          entry("attack-margin", 4.0),
          entry("fortress", 100.0),
          entry("surplus", 100.0),
          entry("pocket-fear", 0.3),
          entry("coast-guard", 0.5),
          entry("invasions", 0.5));

  /** It is slow to attack as well, and blind to much of what the enemy could do next. */
  private static final Map<String, Double> EASY =
      Map.ofEntries(
          entry("attack-margin", 10.0),
          entry("air-reserve", 10.0),
          entry("momentum", 0.0),
          entry("caution", 0.0),
          entry("pocket-fear", 0.0),
          entry("cover", 0.0),
          entry("shoulder", 0.0),
          entry("garrison", 0.0),
          entry("lifeline", 0.0),
          entry("coast-guard", 0.0),
          entry("sea-reaction", 0.3),
          entry("sea-priority", 0.5));

  private Levels() {}

  /** What a level multiplies a dial by. */
  static double factor(Level level, Dial dial) {
    return switch (level) {
      case HARD -> 1;
      case MEDIUM -> MEDIUM.getOrDefault(dial.id(), 1.0);
      case EASY -> EASY.getOrDefault(dial.id(), factor(Level.MEDIUM, dial));
    };
  }
}
