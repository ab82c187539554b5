package org.salient.model.map;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.salient.api.data.Names;

/** Handles the map's thousands of words without regular expressions, which are slow when cold. */
final class Words {
  private Words() {}

  static List<String> of(String text) {
    List<String> words = new ArrayList<>();
    StringTokenizer tokens = new StringTokenizer(text);
    while (tokens.hasMoreTokens()) {
      words.add(tokens.nextToken());
    }
    return words;
  }

  /** Whether the text means hexes by their numbers, and not a place by its name. */
  static boolean isHexList(String text) {
    return text.indexOf(',') >= 0 && text.chars().noneMatch(Character::isLetter);
  }

  static String id(String name) {
    for (int i = 0; i < name.length(); i++) {
      char letter = name.charAt(i);
      if ((letter < 'a' || letter > 'z') && letter != '-') {
        return Names.fold(name);
      }
    }
    return name;
  }
}
