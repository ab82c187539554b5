package org.salient.odds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Names;

/**
 * One army as it is typed: a final strength such as {@code 7}, or {@code TYPE:STRENGTH+ITEMS@boat}
 * with all but the type optional.
 *
 * @param id its type's, or empty for a final strength
 * @param items what a hero's items add to his command
 */
record Army(String id, ArmySet.Type type, int strength, int items, boolean inBoat) {
  private static final Pattern ENTRY =
      Pattern.compile(
          "(?:(?<count>\\d{1,3}) ?[x*] ?)?(?:(?<final>\\d{1,3})|(?<type>\\p{L}[\\p{L}\\d _-]*?)"
              + "(?: ?: ?(?<strength>\\d{1,3}))?(?: ?\\+ ?(?<items>\\d{1,2}))?(?<boat> ?@ ?boat)?)",
          Pattern.CASE_INSENSITIVE);
  private static final int LONGEST_LIST = 2000;
  private static final ArmySet.Type PLAIN =
      new ArmySet.Type(1, false, Map.of(), Map.of(), List.of(), 0);

  /**
   * Reads a side, first fighter first.
   *
   * @param order types that fight first, in this order; the others follow as they were typed
   */
  static List<Army> list(String side, String typed, String order, int most, ArmySet set) {
    List<Army> armies = new ArrayList<>();
    for (String entry : entries(typed)) {
      Matcher parts = ENTRY.matcher(entry);
      if (!parts.matches()) {
        throw new BadInputException(
            "'%s' among the %s is no army. Write 7, griffin, griffin:7, hero:6+1 or 3xarcher, with commas between."
                .formatted(entry, side));
      }
      armies.addAll(Collections.nCopies(number(parts, "count", 1), of(parts, set)));
    }
    if (armies.isEmpty() || armies.size() > most) {
      throw new BadInputException(
          "There can be 1 to %d %s, not %d.".formatted(most, side, armies.size()));
    }
    List<String> first =
        entries(order).stream().map(it -> Names.resolve("army", it, set.types.keySet())).toList();
    armies.sort(
        Comparator.comparingInt(it -> first.contains(it.id) ? first.indexOf(it.id) : first.size()));
    return List.copyOf(armies);
  }

  private static List<String> entries(String typed) {
    if (typed.length() > LONGEST_LIST) {
      throw new BadInputException("A list of armies may have " + LONGEST_LIST + " characters.");
    }
    return Stream.of(typed.replaceAll("\\h+", " ").split("[,;\\n]|(?<=\\d) (?=\\d)", -1))
        .map(String::strip)
        .filter(it -> !it.isEmpty())
        .toList();
  }

  private static Army of(Matcher parts, ArmySet set) {
    if (parts.group("final") != null) {
      return new Army("", PLAIN, number(parts, "final", 0), 0, false);
    }
    String id = Names.resolve("army", parts.group("type"), set.types.keySet());
    ArmySet.Type type = Objects.requireNonNull(set.types.get(id));
    int items = number(parts, "items", 0);
    if (items > 0 && !type.hero()) {
      throw new BadInputException(
          "Only a hero carries items, not '"
              + parts.group()
              + "'. Write another strength as "
              + id
              + ":7.");
    }
    return new Army(
        id, type, number(parts, "strength", type.strength()), items, parts.group("boat") != null);
  }

  private static int number(Matcher parts, String group, int fallback) {
    String digits = parts.group(group);
    if (digits != null && !group.equals("items") && Integer.parseInt(digits) == 0) {
      throw new BadInputException("'" + parts.group() + "': strengths and counts start at 1.");
    }
    return digits == null ? fallback : Integer.parseInt(digits);
  }

  boolean isFinal() {
    return id.isEmpty();
  }

  /** As it can be typed again. */
  @Override
  public String toString() {
    return isFinal()
        ? String.valueOf(strength)
        : id + ":" + strength + (items > 0 ? "+" + items : "") + (inBoat ? "@boat" : "");
  }
}
