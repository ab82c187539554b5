package org.salient.server.internal.games;

import java.util.List;
import org.salient.api.data.Data;

/**
 * A token for some seats of one game. With no seat it admits a spectator.
 *
 * @param person whom it was made for, or empty text
 */
public record Invitation(String id, String token, List<String> seats, String person) {
  static Invitation to(List<String> seats, String person) {
    return new Invitation(Tokens.id(), Tokens.secret(), List.copyOf(seats), person);
  }

  static Invitation of(Data data) {
    return new Invitation(
        data.get("id").asText(),
        data.get("token").asText(),
        data.get("seats").asTexts(),
        data.get("person").asText(""));
  }

  public Data toData() {
    return Data.map("id", id, "token", token, "seats", seats, "person", person);
  }

  @Override
  public String toString() {
    return "Invitation " + id + " to " + seats;
  }
}
