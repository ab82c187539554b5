package org.salient.server.internal.games;

import java.util.List;
import org.salient.api.data.Data;

/** A token for some seats of one game. With no seat it admits a spectator. */
public record Invitation(String id, String token, List<String> seats) {
  static Invitation to(List<String> seats) {
    return new Invitation(Tokens.id(), Tokens.secret(), List.copyOf(seats));
  }

  static Invitation of(Data data) {
    return new Invitation(
        data.get("id").asText(), data.get("token").asText(), data.get("seats").asTexts());
  }

  public Data toData() {
    return Data.map("id", id, "token", token, "seats", seats);
  }

  @Override
  public String toString() {
    return "Invitation " + id + " to " + seats;
  }
}
