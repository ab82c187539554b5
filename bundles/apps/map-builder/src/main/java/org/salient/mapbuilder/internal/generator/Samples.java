package org.salient.mapbuilder.internal.generator;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Counts over the sample points of a hex. */
final class Samples {
  private Samples() {}

  /** The share of the samples that pass a test; 0 if there are none. */
  static <T> double share(List<T> samples, Predicate<T> test) {
    int count = 0;
    for (T sample : samples) {
      count += test.test(sample) ? 1 : 0;
    }
    return samples.isEmpty() ? 0 : (double) count / samples.size();
  }

  /** How many samples give each answer, in the order in which the answers first come up. */
  static <T> Map<T, Integer> votes(List<Point> samples, Function<Point, Optional<T>> ask) {
    Map<T, Integer> votes = new LinkedHashMap<>();
    for (Point sample : samples) {
      ask.apply(sample).ifPresent(answer -> votes.merge(answer, 1, Integer::sum));
    }
    return votes;
  }

  static <T> Optional<T> majority(List<Point> samples, Function<Point, Optional<T>> ask) {
    return votes(samples, ask).entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }
}
