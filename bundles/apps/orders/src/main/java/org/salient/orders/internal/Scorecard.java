package org.salient.orders.internal;

import org.salient.orders.internal.Situation.Choice;
import org.salient.script.Command;

/** What a script has said of one choice. */
final class Scorecard {
  private final Situation now;
  private final Choice choice;
  private double score;
  private String rule = "";
  private boolean forbidden;
  private boolean asks;

  Scorecard(Situation now, Choice choice) {
    this.now = now;
    this.choice = choice;
  }

  void add(Command command) {
    score += command.number(0);
    if (rule.isEmpty() && command.number(0) > 0) {
      rule = command.rule();
    }
  }

  void forbid() {
    forbidden = true;
  }

  void ask() {
    asks = true;
  }

  double committed() {
    return (double) now.committedTo(choice.site());
  }

  Choice choice() {
    return choice;
  }

  double score() {
    return score;
  }

  /** The first rule that spoke for it. */
  String rule() {
    return rule;
  }

  boolean isForbidden() {
    return forbidden;
  }

  boolean asks() {
    return asks;
  }
}
