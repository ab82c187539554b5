package org.salient.server.internal.games;

import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;
import org.salient.storage.GameFolder;

/** A game's latest messages. They lie beside its record, so no save holds them. */
public final class Chat {
  private static final String NOTE = "chat";
  private static final int KEPT = 500;

  /** The whole note is written for each message, so long ones are not kept as long. */
  private static final int CHARACTERS_KEPT = 100_000;

  private final GameFolder folder;
  private final InstantSource time;
  private List<Data> messages;

  Chat(GameFolder folder, InstantSource time) {
    this.folder = folder;
    this.time = time;
    this.messages = folder.note(NOTE).asList();
  }

  /** Adds what a person says, to one side or else to all. */
  public void say(String person, Optional<String> side, String text) {
    add(person, side.orElse(null), text);
  }

  /** Adds a message of the server's own, for all. It has no author, so nobody can forge one. */
  public void notice(String text) {
    add(null, null, text);
  }

  private void add(@Nullable String person, @Nullable String side, String text) {
    String now = time.instant().truncatedTo(ChronoUnit.MILLIS).toString();
    // Counted for each audience apart, or the gaps would tell how much the enemy says.
    int number =
        messages.stream()
                .filter(it -> it.get("to").equals(Data.of(side)))
                .mapToInt(it -> it.get("number").asInt())
                .max()
                .orElse(0)
            + 1;
    List<Data> next = new ArrayList<>(messages);
    next.add(Data.map("number", number, "at", now, "from", person, "to", side, "text", text));
    int characters = next.stream().mapToInt(Chat::length).sum();
    while (next.size() > KEPT || characters > CHARACTERS_KEPT) {
      characters -= length(next.remove(0));
    }
    folder.putNote(NOTE, Data.of(next));
    messages = next;
  }

  private static int length(Data message) {
    return message.get("text").asText("").length();
  }

  /** The messages to all and to these sides, oldest first. */
  public List<Data> heardBy(Collection<String> sides) {
    return messages.stream()
        .filter(it -> !it.has("to") || sides.contains(it.get("to").asText()))
        .toList();
  }
}
