package org.salient.model.map;

import java.text.Normalizer;
import java.util.Locale;

/** Compares names as players type them. */
final class Spelling {
  /** Letters that Unicode does not treat as a plain letter with an accent. */
  private static final String STROKED = "łøđðıħ";

  private static final String PLAIN = "loddih";

  private Spelling() {}

  /** A name in lower case, without accents, and with hyphens between its words. */
  static String id(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    String bare =
        Normalizer.normalize(lower, Normalizer.Form.NFKD)
            .replace("ß", "ss")
            .replace("æ", "ae")
            .replace("œ", "oe")
            .replace("þ", "th");
    StringBuilder id = new StringBuilder();
    boolean gap = false;
    for (int i = 0; i < bare.length(); i++) {
      char letter = bare.charAt(i);
      int stroked = STROKED.indexOf(letter);
      if (Character.isLetterOrDigit(letter)) {
        id.append(gap && !id.isEmpty() ? "-" : "");
        id.append(stroked < 0 ? letter : PLAIN.charAt(stroked));
        gap = false;
      } else if (Character.getType(letter) != Character.NON_SPACING_MARK) {
        gap |= letter != '\'' && letter != '’';
      }
    }
    return id.toString();
  }

  /** How many letters must be added, dropped, changed or swapped to turn one word into another. */
  static int distance(String one, String other) {
    int[][] cost = new int[one.length() + 1][other.length() + 1];
    for (int i = 0; i <= one.length(); i++) {
      for (int j = 0; j <= other.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = cost[i - 1][j - 1] + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && one.charAt(i - 1) == other.charAt(j - 2)
            && one.charAt(i - 2) == other.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[one.length()][other.length()];
  }
}
