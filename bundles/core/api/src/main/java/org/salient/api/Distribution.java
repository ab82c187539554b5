package org.salient.api;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The exact chances of a roll's outcomes. A combat's are ordered from the defender's best to the
 * attacker's best. Rolling, the odds display and the AI all use this one definition. Immutable.
 *
 * @param <T> the type of an outcome, with a meaningful {@code equals}
 */
public final class Distribution<T> {
  /**
   * An outcome and its share of the total weight.
   *
   * @param <T> the type of the outcome
   */
  public record Weighted<T>(T outcome, long weight) {}

  private final List<Weighted<T>> outcomes;
  private final long total;
  private final boolean estimate;

  private Distribution(List<Weighted<T>> outcomes, boolean estimate) {
    long sum = 0;
    for (Weighted<T> each : outcomes) {
      if (each.weight() <= 0) {
        throw new IllegalArgumentException("A weight must be positive: " + each);
      }
      sum = Math.addExact(sum, each.weight());
    }
    if (sum == 0) {
      throw new IllegalArgumentException("A distribution needs an outcome");
    }
    this.outcomes = List.copyOf(outcomes);
    this.total = sum;
    this.estimate = estimate;
  }

  public static <T> Distribution<T> of(List<Weighted<T>> outcomes) {
    return new Distribution<>(outcomes, false);
  }

  public static <T> Distribution<T> certain(T outcome) {
    return of(List.of(new Weighted<>(outcome, 1)));
  }

  /** One fair die, numbered from 1. */
  public static Distribution<Integer> die(int sides) {
    return of(IntStream.rangeClosed(1, sides).mapToObj(face -> new Weighted<>(face, 1)).toList());
  }

  /** The sum of several fair dice, from the lowest to the highest. */
  public static Distribution<Integer> dice(int count, int sides) {
    Distribution<Integer> die = die(sides);
    Distribution<Integer> sum = certain(0);
    for (int i = 0; i < count; i++) {
      sum = sum.flatMap(soFar -> die.map(face -> soFar + face));
    }
    return sum;
  }

  /** Converts each outcome. Those that become equal are merged, at the place of the first. */
  public <U> Distribution<U> map(Function<? super T, ? extends U> convert) {
    Map<U, Long> weights = new LinkedHashMap<>();
    outcomes.forEach(
        each -> weights.merge(convert.apply(each.outcome()), each.weight(), Long::sum));
    return merged(weights, estimate);
  }

  /** Follows each outcome with a further roll. Equal outcomes are merged as by {@link #map}. */
  public <U> Distribution<U> flatMap(Function<? super T, Distribution<U>> next) {
    List<Distribution<U>> branches =
        outcomes.stream().map(each -> next.apply(each.outcome())).toList();
    long common = 1;
    for (Distribution<U> branch : branches) {
      common = Math.multiplyExact(common / gcd(common, branch.total), branch.total);
    }
    Map<U, Long> weights = new LinkedHashMap<>();
    for (int i = 0; i < branches.size(); i++) {
      Distribution<U> branch = branches.get(i);
      long scale = Math.multiplyExact(outcomes.get(i).weight(), common / branch.total);
      for (Weighted<U> each : branch.outcomes) {
        weights.merge(each.outcome(), Math.multiplyExact(scale, each.weight()), Math::addExact);
      }
    }
    return merged(weights, estimate || branches.stream().anyMatch(Distribution::isEstimate));
  }

  private static <U> Distribution<U> merged(Map<U, Long> weights, boolean estimate) {
    List<Weighted<U>> outcomes = new ArrayList<>();
    weights.forEach((outcome, weight) -> outcomes.add(new Weighted<>(outcome, weight)));
    return new Distribution<>(outcomes, estimate);
  }

  private static long gcd(long a, long b) {
    return b == 0 ? a : gcd(b, a % b);
  }

  /** These chances, declared to be only an estimate of how a combat will really be resolved. */
  public Distribution<T> asEstimate() {
    return new Distribution<>(outcomes, true);
  }

  public boolean isEstimate() {
    return estimate;
  }

  public List<Weighted<T>> outcomes() {
    return outcomes;
  }

  public long totalWeight() {
    return total;
  }

  /** The outcome that a draw from 1 to the total weight stands for. */
  public T at(long draw) {
    long left = draw;
    for (Weighted<T> each : outcomes) {
      left -= each.weight();
      if (left <= 0 && draw > 0) {
        return each.outcome();
      }
    }
    throw new IllegalArgumentException("The draw " + draw + " is not from 1 to " + total);
  }

  /** The middle outcome. A tie goes to the earlier one, which is the defender's. */
  public T median() {
    return at(total - total / 2);
  }

  public double probability(Predicate<? super T> test) {
    return expected(outcome -> test.test(outcome) ? 1 : 0);
  }

  public double expected(ToDoubleFunction<? super T> value) {
    double sum = 0;
    for (Weighted<T> each : outcomes) {
      sum += value.applyAsDouble(each.outcome()) * (double) each.weight();
    }
    return sum / (double) total;
  }

  @Override
  public String toString() {
    return outcomes.toString();
  }
}
