package org.salient.mail;

import java.util.List;
import java.util.Locale;
import org.salient.api.data.Data;

/**
 * How a game by e-mail stands in one data folder.
 *
 * @param seats the seats that are played here
 * @param files how many files have been sent and received
 * @param replayFrom the first entry of the last move that was received
 * @param ownKey the fingerprint of the key that signs here, for the opponent to compare
 * @param otherKey the fingerprint of the opponent's or the referee's key; empty before their first
 *     file
 */
public record Mailbox(
    String title,
    Turn turn,
    String me,
    String opponent,
    List<String> seats,
    int files,
    int replayFrom,
    String ownKey,
    String otherKey) {

  /** Where the game goes on. */
  public enum Turn {
    MINE,
    THEIRS,
    /** On the referee's server. This is a copy to watch. */
    REFEREE
  }

  public Data toData() {
    return Data.map(
        "title",
        title,
        "turn",
        turn.name().toLowerCase(Locale.ROOT),
        "me",
        me,
        "opponent",
        opponent,
        "seats",
        seats,
        "files",
        files,
        "replayFrom",
        replayFrom,
        "ownKey",
        ownKey,
        "otherKey",
        otherKey);
  }
}
