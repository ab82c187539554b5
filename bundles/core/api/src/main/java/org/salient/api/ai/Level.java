package org.salient.api.ai;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.salient.api.data.Names;

/** How well an AI is asked to play. At every level it has the same view, rules and dice. */
public enum Level {
  EASY,
  MEDIUM,
  /** Its best play, and the level of an AI that is named without one. */
  HARD;

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /**
   * The level that a person typed.
   *
   * @throws org.salient.api.data.BadInputException with a suggestion, if there is none
   */
  public static Level named(String typed) {
    List<String> ids = Arrays.stream(values()).map(Level::id).toList();
    return values()[ids.indexOf(Names.resolve("level", typed, ids))];
  }
}
