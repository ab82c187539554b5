package org.salient.host;

import org.salient.api.data.Data;

/**
 * Who answers for a seat.
 *
 * @param name the AI's {@linkplain AiName id and level}, or the person's name; one person may have
 *     several seats
 */
public record Controller(boolean isAi, String name) {
  /** Each seat's own AI. */
  public static final Controller DEFAULT_AI = ai("default");

  public static Controller ai(String id) {
    return new Controller(true, id);
  }

  public static Controller person(String name) {
    return new Controller(false, name);
  }

  public static Controller of(Data data) {
    return data.has("ai") ? ai(data.get("ai").asText()) : person(data.get("person").asText());
  }

  public Data toData() {
    return Data.map(isAi ? "ai" : "person", name);
  }
}
