package org.salient.tactics;

import java.util.List;
import org.salient.api.data.Data;

/**
 * How a battle came out.
 *
 * @param winner a side's id, or {@link #DRAW}
 * @param text a sentence for players
 * @param losses for each of the field's sides in order, the part of its force that it lost, from 0
 *     to 100
 */
public record Outcome(String winner, String text, List<Integer> losses) {
  public static final String DRAW = "draw";

  public Outcome {
    losses = List.copyOf(losses);
  }

  public Data toData() {
    return Data.map("winner", winner, "text", text, "losses", losses);
  }
}
