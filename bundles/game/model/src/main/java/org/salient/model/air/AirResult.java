package org.salient.model.air;

import java.util.Locale;

/** What one side's roll does to the other, from the roller's worst to his best. */
public enum AirResult {
  /** The enemy's lead bomber gets through. */
  CLEARED("a bomber gets through"),
  /** Nothing happens. */
  MISS("no effect"),
  /** The enemy's lead fighter or lead bomber turns back, as the enemy chooses. */
  ABORT("one turns back, its owner's choice"),
  /** The same, as the roller chooses. */
  AIMED_ABORT("one turns back, the firer's choice"),
  /** The enemy's lead fighter or lead bomber is destroyed, as the enemy chooses. */
  KILL("one is shot down, its owner's choice"),
  /** The same, as the roller chooses. */
  AIMED_KILL("one is shot down, the firer's choice");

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
