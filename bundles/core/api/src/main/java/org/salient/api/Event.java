package org.salient.api;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;

/**
 * Something that happened: a line in the log, and a cue for other rules. Immutable.
 *
 * <p>Clients understand these details: {@code hex} (where to look on the map), {@code units} (a
 * list of ids) and {@code power} (who acted).
 */
public final class Event {
  private final String type;
  private final String text;
  private final Data details;
  private final @Nullable Audience audience;

  private Event(String type, String text, Data details, @Nullable Audience audience) {
    this.type = type;
    this.text = text;
    this.details = details;
    this.audience = audience;
  }

  /**
   * An event for the log.
   *
   * @param type the id that reactions and counts go by, such as "land-combat"
   * @param text a sentence for players
   */
  public static Event of(String type, String text) {
    return new Event(type, text, Data.EMPTY_MAP, null);
  }

  /** An event that rules can react to, but that is neither logged nor counted. */
  public static Event signal(String type) {
    return of(type, "");
  }

  /** This event with one more detail, a value that {@link Data#of} accepts. */
  public Event with(String key, @Nullable Object value) {
    return new Event(type, text, details.with(key, value), audience);
  }

  /** This event as one for the game's timeline: the details {@code actor} and {@code target}. */
  public Event headline(String actor, String target) {
    return with("headline", true).with("actor", actor).with("target", target);
  }

  /** This event, hidden from all but the audience. */
  public Event secret(Audience only) {
    return new Event(type, text, details, only);
  }

  public String type() {
    return type;
  }

  public String text() {
    return text;
  }

  public Data details() {
    return details;
  }

  /** One detail, or null data. */
  public Data get(String key) {
    return details.get(key);
  }

  /** Who may know of the event, if it is a secret. */
  public Optional<Audience> audience() {
    return Optional.ofNullable(audience);
  }

  @Override
  public String toString() {
    return type + ": " + text;
  }
}
