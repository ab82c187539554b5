package org.salient.host;

import java.util.Map;
import org.salient.api.data.Data;

/**
 * The headline facts of a game, none of them secret.
 *
 * @param turnsPlayed the turns that are over
 * @param entries the length of the journal
 * @param stateHash 16 hexadecimal digits
 * @param verdict a map with {@code winner} and {@code text}, or null data while the game goes on
 * @param seats who plays each seat, in the scenario's order
 * @param aiFallbacks how often each seat's AI was given the default answer
 */
public record Summary(
    Scenario scenario,
    long seed,
    boolean locked,
    int turn,
    int turnsPlayed,
    String step,
    int entries,
    String stateHash,
    Data verdict,
    Map<String, Controller> seats,
    Map<String, Integer> aiFallbacks) {

  public boolean finished() {
    return !verdict.isNull();
  }
}
