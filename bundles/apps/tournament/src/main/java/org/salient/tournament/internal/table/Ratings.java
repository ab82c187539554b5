package org.salient.tournament.internal.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.salient.api.data.Data;

/**
 * Bradley-Terry ratings on the Elo scale, fitted to all results at once. One more term takes up any
 * edge that the Axis has. A weak prior keeps an unbeaten entrant's rating finite, and the intervals
 * come from the curvature of the fit. {@link StrictMath} makes them the same on every machine.
 */
public final class Ratings {
  public static final int MEAN = 1500;

  private static final double ELO = 400 / StrictMath.log(10);
  private static final double PRIOR_PRECISION = StrictMath.pow(ELO / 400, 2);
  private static final double Z95 = 1.959964;
  private static final int MOST_STEPS = 100;

  private final List<String> names;
  private final double[] strength;
  private double[][] covariance;

  /** An estimate, with its 95% interval. */
  public record Rating(int value, int low, int high) {
    public Data toData() {
      return Data.map("value", value, "low", low, "high", high);
    }
  }

  private record Meeting(int axis, int allies, double score) {}

  public Ratings(List<String> names, Map<Match, Outcome> outcomes) {
    this.names = names;
    this.strength = new double[names.size() + 1];
    this.covariance = new double[0][];
    List<Meeting> meetings = new ArrayList<>();
    outcomes.forEach(
        (match, outcome) -> {
          if (outcome.ending() != Outcome.Ending.VOID) {
            meetings.add(
                new Meeting(
                    names.indexOf(match.axis()),
                    names.indexOf(match.allies()),
                    outcome.halves(Match.AXIS) / 2.0));
          }
        });
    double moved = 1;
    for (int step = 0; step < MOST_STEPS && moved > 1e-9; step++) {
      moved = improve(meetings);
    }
  }

  /** One step of Newton's method. It gives the largest change that it made. */
  private double improve(List<Meeting> meetings) {
    int size = strength.length;
    double[] slope = new double[size];
    double[][] curvature = new double[size][size];
    for (int i = 0; i < size; i++) {
      slope[i] = -PRIOR_PRECISION * strength[i];
      curvature[i][i] = PRIOR_PRECISION;
    }
    int[] signs = {1, -1, 1};
    for (Meeting meeting : meetings) {
      int[] terms = {meeting.axis, meeting.allies, size - 1};
      double edge = strength[meeting.axis] - strength[meeting.allies] + strength[size - 1];
      double expected = 1 / (1 + StrictMath.exp(-edge));
      for (int i = 0; i < terms.length; i++) {
        slope[terms[i]] += signs[i] * (meeting.score - expected);
        for (int j = 0; j < terms.length; j++) {
          curvature[terms[i]][terms[j]] += signs[i] * signs[j] * expected * (1 - expected);
        }
      }
    }
    covariance = invert(curvature);
    double[] change = new double[size];
    Arrays.setAll(change, i -> dot(covariance[i], slope));
    double largest = Arrays.stream(change).map(Math::abs).max().orElse(0);
    // A long step could overshoot, where the results are lopsided.
    Arrays.setAll(strength, i -> strength[i] + change[i] / Math.max(1, largest));
    return largest;
  }

  /** An entrant's rating, against the mean of the field. */
  public Rating of(String entrant) {
    double[] contrast = new double[strength.length];
    Arrays.fill(contrast, 0, names.size(), -1.0 / names.size());
    contrast[names.indexOf(entrant)] += 1;
    return estimate(contrast, MEAN);
  }

  /** What it is worth to play the Axis. */
  public Rating axisEdge() {
    double[] contrast = new double[strength.length];
    contrast[names.size()] = 1;
    return estimate(contrast, 0);
  }

  private Rating estimate(double[] contrast, int base) {
    double[] spread = Arrays.stream(covariance).mapToDouble(row -> dot(row, contrast)).toArray();
    double value = base + ELO * dot(strength, contrast);
    double error = Z95 * ELO * StrictMath.sqrt(dot(spread, contrast));
    return new Rating(
        (int) Math.round(value), (int) Math.round(value - error), (int) Math.round(value + error));
  }

  private static double dot(double[] left, double[] right) {
    double sum = 0;
    for (int i = 0; i < left.length; i++) {
      sum += left[i] * right[i];
    }
    return sum;
  }

  /** Gauss-Jordan in place. A positive definite matrix needs no pivoting. */
  private static double[][] invert(double[][] matrix) {
    for (int pivot = 0; pivot < matrix.length; pivot++) {
      double[] row = matrix[pivot];
      double scale = row[pivot];
      row[pivot] = 1;
      Arrays.setAll(row, column -> row[column] / scale);
      for (int other = 0; other < matrix.length; other++) {
        if (other != pivot) {
          double[] target = matrix[other];
          double factor = target[pivot];
          target[pivot] = 0;
          Arrays.setAll(target, column -> target[column] - factor * row[column]);
        }
      }
    }
    return matrix;
  }
}
