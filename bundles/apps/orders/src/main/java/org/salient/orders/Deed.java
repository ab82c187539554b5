package org.salient.orders;

import org.salient.api.data.Data;

/**
 * One line of a digest: an answer that was given for a player. It is for that seat's eyes alone.
 *
 * @param position the length of the journal after it
 * @param answer what was answered, in words
 * @param why which part of the orders decided
 * @param hex where to look on the map, or empty text
 */
public record Deed(
    String seat,
    int position,
    int turn,
    String kind,
    String prompt,
    String answer,
    String why,
    String hex) {
  public static Deed of(Data data) {
    return new Deed(
        data.get("seat").asText(),
        data.get("position").asInt(),
        data.get("turn").asInt(),
        data.get("kind").asText(),
        data.get("prompt").asText(""),
        data.get("answer").asText(""),
        data.get("why").asText(""),
        data.get("hex").asText(""));
  }

  public Data toData() {
    return Data.map(
        "seat", seat,
        "position", position,
        "turn", turn,
        "kind", kind,
        "prompt", prompt,
        "answer", answer,
        "why", why,
        "hex", hex.isEmpty() ? null : hex);
  }
}
