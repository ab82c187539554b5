package org.salient.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.salient.host.Dice;

/** Gives the faces that a test has asked for, and otherwise the seed's own. */
final class LoadedDice implements Dice {
  private final List<Face> faces = new ArrayList<>();
  private Dice fair = Dice.fromSeed(0);

  private record Face(String keyPrefix, int value) {}

  void seed(long seed) {
    fair = Dice.fromSeed(seed);
  }

  void load(String keyPrefix, int... values) {
    for (int value : values) {
      faces.add(new Face(keyPrefix, value));
    }
  }

  @Override
  public OptionalLong roll(long serial, String key, long sides) {
    for (Face face : faces) {
      if (key.startsWith(face.keyPrefix())) {
        faces.remove(face);
        if (face.value() == TestGame.HIGHEST) {
          return OptionalLong.of(sides);
        } else if (face.value() < 1 || face.value() > sides) {
          throw new AssertionError(
              "The roll '" + key + "' is from 1 to " + sides + ", not " + face.value());
        }
        return OptionalLong.of(face.value());
      }
    }
    return fair.roll(serial, key, sides);
  }
}
