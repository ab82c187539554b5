package org.salient.cli.internal.study;

import java.util.List;
import org.salient.api.data.Data;
import org.salient.cli.Terminal;

/** One kind of study: the games that a seed takes, and what they show. */
interface Study {
  /** The games of a seed, each as an AI for each side. */
  List<List<String>> lineUps();

  /** What the rounds show. Each round holds the results of the line-ups, in their order. */
  Data json(List<List<Result>> rounds);

  void print(Terminal terminal, List<List<Result>> rounds);

  static String percent(long part, long whole) {
    return Math.round(100.0 * part / whole) + "%";
  }
}
