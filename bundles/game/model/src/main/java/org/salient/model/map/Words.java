package org.salient.model.map;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Splits the map's lists at white space, without the start-up cost of a regular expression. */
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
}
