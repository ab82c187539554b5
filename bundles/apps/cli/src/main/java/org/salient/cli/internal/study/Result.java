package org.salient.cli.internal.study;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.salient.api.data.Data;
import org.salient.host.Explanation.Count;

/** How one game of a study ended, in the form in which it is kept on disk. */
record Result(Data json) {
  long seed() {
    return json.get("seed").asLong();
  }

  int held(String side) {
    return json.get("objectives").get(side).asInt(0);
  }

  /** A side, "draw", or empty if the game was cut short. */
  String winner() {
    return json.get("winner").asText("");
  }

  /** The date of the turn in which a milestone was first reached, or empty. */
  String reached(String milestone) {
    return json.get("milestones").get(milestone).asText("");
  }

  static int fallbacks(List<Result> results) {
    return results.stream().mapToInt(it -> it.json.get("aiFallbacks").asInt()).sum();
  }

  /** The answers of the measured AI in all the games, by kind of decision. */
  static SortedMap<String, Count> decisions(List<Result> results) {
    SortedMap<String, Count> counts = new TreeMap<>();
    for (Result result : results) {
      result
          .json
          .get("decisions")
          .asMap()
          .forEach(
              (kind, it) ->
                  counts.merge(
                      kind,
                      new Count(it.get("answers").asInt(), it.get("defaults").asInt()),
                      Count::plus));
    }
    return counts;
  }

  static Data json(Map<String, Count> counts) {
    Map<String, Data> json = new TreeMap<>();
    counts.forEach(
        (kind, it) -> json.put(kind, Data.map("answers", it.answers(), "defaults", it.defaults())));
    return Data.of(json);
  }
}
