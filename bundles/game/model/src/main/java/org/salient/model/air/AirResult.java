package org.salient.model.air;

import java.util.Locale;

/** What one side's roll does to the other, from the roller's worst to his best. */
public enum AirResult {
  /** The enemy's lead bomber gets through. */
  CLEARED("an enemy bomber gets through"),
  /** Nothing happens. */
  MISS("no effect"),
  /** The enemy's lead fighter or lead bomber turns back, as the enemy chooses. */
  ABORT("an enemy turns back"),
  /** The same, as the roller chooses. */
  AIMED_ABORT("an enemy turns back"),
  /** The enemy's lead fighter or lead bomber is destroyed, as the enemy chooses. */
  KILL("an enemy is shot down"),
  /** The same, as the roller chooses. */
  AIMED_KILL("an enemy is shot down");

  private final String text;

  AirResult(String text) {
    this.text = text;
  }

  /** Its name in files and JSON, such as "aimed-kill". */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** What happens, in words for a player. */
  public String describe() {
    return text;
  }

  /** Whether an aircraft is destroyed. */
  public boolean kills() {
    return this == KILL || this == AIMED_KILL;
  }

  /** Whether an aircraft is destroyed or turned back. */
  public boolean hits() {
    return this != CLEARED && this != MISS;
  }

  /** Whether the roller chooses the victim. */
  public boolean isAimed() {
    return this == AIMED_ABORT || this == AIMED_KILL;
  }
}
