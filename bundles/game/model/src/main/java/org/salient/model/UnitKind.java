package org.salient.model;

import java.util.Locale;

/** The three services. */
public enum UnitKind {
  LAND,
  AIR,
  NAVAL;

  /** The name in files and JSON: land, air or naval. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
