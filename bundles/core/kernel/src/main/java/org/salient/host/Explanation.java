package org.salient.host;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.salient.api.data.Data;

/**
 * What an AI said of one of its answers.
 *
 * @param entry the journal entry that holds the answer
 * @param kind the kind of decision
 * @param secret whether the answer was for the seat's eyes only
 * @param reason why, or empty if the AI did not say
 * @param isDefault whether the AI had no view of its own, or failed, and so got the default
 * @param pictures what it drew of its plans, by id, or null data
 */
public record Explanation(
    int entry,
    int turn,
    String seat,
    String kind,
    Data answer,
    boolean secret,
    String reason,
    boolean isDefault,
    Data pictures) {

  /** How many answers AIs gave to one kind of decision, and how many of those were the default. */
  public record Count(int answers, int defaults) {
    public Count plus(Count other) {
      return new Count(answers + other.answers, defaults + other.defaults);
    }
  }

  /** The counts by kind of decision. */
  public static SortedMap<String, Count> count(List<Explanation> explanations) {
    SortedMap<String, Count> counts = new TreeMap<>();
    explanations.forEach(
        it -> counts.merge(it.kind, new Count(1, it.isDefault ? 1 : 0), Count::plus));
    return counts;
  }
}
