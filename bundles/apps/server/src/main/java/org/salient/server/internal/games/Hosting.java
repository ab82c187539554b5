package org.salient.server.internal.games;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.salient.api.data.Data;

/**
 * What the server keeps beside a game's record. It is no part of a save.
 *
 * @param headline how the game stood at the last look, so that it can be listed unopened
 */
record Hosting(
    String name,
    Instant played,
    Pace pace,
    List<Invitation> invitations,
    Terms terms,
    Deadlines deadlines,
    Data headline) {
  static final String NOTE = "hosting";

  private static final Data UNKNOWN =
      Data.map(
          "scenario",
          "",
          "scenarioTitle",
          "",
          "turn",
          0,
          "date",
          "",
          "seats",
          List.of(),
          "rules",
          List.of());

  static Hosting fresh(String name, Pace pace, List<Invitation> invitations) {
    return new Hosting(name, now(), pace, invitations, Terms.USUAL, Deadlines.NONE, UNKNOWN);
  }

  static Hosting of(Data data) {
    return new Hosting(
        data.get("name").asText(),
        Instant.parse(data.get("played").asText()),
        Pace.of(data.get("pace")),
        data.get("invitations").asList().stream().map(Invitation::of).toList(),
        Terms.of(data.get("terms")),
        Deadlines.of(data.get("deadlines")),
        UNKNOWN.merge(Data.of(data.get("headline").asMap())));
  }

  Data toData() {
    return Data.map(
        "name", name,
        "played", played.toString(),
        "pace", pace.toData(),
        "invitations", invitations.stream().map(Invitation::toData).toList(),
        "terms", terms.toData(),
        "deadlines", deadlines.toData(),
        "headline", headline);
  }

  Hosting named(String other) {
    return new Hosting(other, played, pace, invitations, terms, deadlines, headline);
  }

  Hosting playedNow() {
    return new Hosting(name, now(), pace, invitations, terms, deadlines, headline);
  }

  Hosting at(Pace other) {
    return new Hosting(name, played, other, invitations, terms, deadlines, headline);
  }

  Hosting inviting(List<Invitation> others) {
    return new Hosting(name, played, pace, others, terms, deadlines, headline);
  }

  /** New terms start every clock afresh. */
  Hosting under(Terms other) {
    return new Hosting(name, played, pace, invitations, other, Deadlines.NONE, headline);
  }

  Hosting due(Deadlines others) {
    return new Hosting(name, played, pace, invitations, terms, others, headline);
  }

  Hosting headed(Data other) {
    return new Hosting(name, played, pace, invitations, terms, deadlines, other);
  }

  private static Instant now() {
    return Instant.now().truncatedTo(ChronoUnit.MILLIS);
  }
}
