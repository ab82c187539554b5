package org.salient.tournament.internal.table;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** One entrant's record. */
public final class Tally {
  private final Map<String, Duel> duels = new LinkedHashMap<>();
  private int played;
  private int wins;
  private int draws;
  private int losses;
  private int forfeits;
  private int byes;
  private int byeHalves;
  private int asAxis;
  private int reached;

  /** An entrant's share of the matches against one opponent. */
  public record Duel(int played, int halves, int margin) {
    static final Duel NONE = new Duel(0, 0, 0);

    Duel plus(Duel other) {
      return new Duel(played + other.played, halves + other.halves, margin + other.margin);
    }
  }

  void add(Match match, String side, Outcome outcome) {
    String other = Match.other(side);
    int counted = outcome.ending() == Outcome.Ending.VOID ? 0 : 1;
    duels.merge(
        match.entrant(other),
        new Duel(counted, outcome.halves(side), outcome.margin(side)),
        Duel::plus);
    played += counted;
    asAxis += side.equals(Match.AXIS) ? 1 : 0;
    if (outcome.winner().equals(side)) {
      wins++;
    } else if (outcome.winner().equals(other)) {
      losses++;
      forfeits += outcome.ending() == Outcome.Ending.FORFEIT ? 1 : 0;
    } else {
      draws += counted;
    }
  }

  void addBye(int halves) {
    byes++;
    byeHalves += halves;
  }

  void reach(int round) {
    reached = round;
  }

  /** The last round of a knockout that the entrant got into; the champion's is one past the end. */
  int reached() {
    return reached;
  }

  public Duel against(String opponent) {
    return duels.getOrDefault(opponent, Duel.NONE);
  }

  Set<String> opponents() {
    return duels.keySet();
  }

  /** The score, in half points. */
  public int halves() {
    return 2 * wins + draws + byeHalves;
  }

  public int margin() {
    return duels.values().stream().mapToInt(Duel::margin).sum();
  }

  public int played() {
    return played;
  }

  public int wins() {
    return wins;
  }

  public int draws() {
    return draws;
  }

  public int losses() {
    return losses;
  }

  public int forfeits() {
    return forfeits;
  }

  public int byes() {
    return byes;
  }

  int asAxis() {
    return asAxis;
  }
}
