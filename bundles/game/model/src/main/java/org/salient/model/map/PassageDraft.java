package org.salient.model.map;

import java.util.ArrayList;
import java.util.List;

/** A passage while it is being drawn. It starts as a strait that nothing commands. */
public final class PassageDraft extends Draft {
  final List<String> ends;
  final List<String> keys = new ArrayList<>();
  String kind = "strait";
  boolean closedOnlyByAll;

  PassageDraft(String name, String from, String to) {
    super(name);
    ends = List.of(from, to);
  }

  /** Shows another name than the one that the id came from. */
  public PassageDraft name(String shown) {
    name = shown;
    return this;
  }

  /** Adds other names. */
  public PassageDraft aliases(List<String> names) {
    aliases.addAll(names);
    return this;
  }

  /** Sets its kind, such as {@code canal}. */
  public PassageDraft kind(String what) {
    kind = Words.id(what);
    return this;
  }

  /** Adds a hex or place that commands it. */
  public PassageDraft key(String hexOrPlace) {
    keys.add(hexOrPlace);
    return this;
  }

  /** Keeps it open until the enemy holds every key hex. */
  public PassageDraft closedOnlyByAll() {
    closedOnlyByAll = true;
    return this;
  }
}
