package org.salient.script.internal;

import java.util.Collection;
import org.salient.api.data.Names;
import org.salient.script.Type;

/** How the names and texts in scripts are matched. */
final class Spelling {
  private static final int SHOWN_AT_MOST = 40;

  private Spelling() {}

  /** A name without its case, accents and separators, so that NEW_TRACK is newtrack. */
  static String key(String name) {
    return Names.fold(name).replace("-", "");
  }

  static boolean same(String a, String b) {
    return a.equals(b) || key(a).equals(key(b));
  }

  /** What a person typed, cut short and without control characters. */
  static String shown(String typed) {
    String text = typed.replaceAll("\\p{C}", "?");
    return text.length() > SHOWN_AT_MOST ? text.substring(0, SHOWN_AT_MOST) + "..." : text;
  }

  static String unknown(String what, String typed, Collection<String> known) {
    return Names.unknown(what, shown(typed), known);
  }

  static String unquoted(String quoted) {
    return quoted.substring(1, quoted.length() - 1);
  }

  /** A type as it stands in a sentence, such as "a number". */
  static String a(Type<?> type) {
    if (type.equals(Type.TRUTH)) {
      return "true or false";
    }
    if (type.equals(Type.TEXT) || type.equals(Value.NOTHING)) {
      return type.name();
    }
    return ("aeio".indexOf(type.name().charAt(0)) < 0 ? "a " : "an ") + type.name();
  }
}
