package org.salient.kernel.internal.state;

import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;
import org.salient.host.Viewer;

/** A value that is either public or a secret: in the state, or in an answer, roll or event. */
public record Cell(Data value, @Nullable Secret secret) {
  public static final Cell EMPTY = new Cell(Data.NULL, null);

  public static Cell of(Data value) {
    return value.isNull() ? EMPTY : new Cell(value, null);
  }

  public static Cell of(Secret secret) {
    return new Cell(secret.value(), secret);
  }

  public boolean isEmpty() {
    return secret == null && value.isNull();
  }

  public boolean isSecret() {
    return secret != null;
  }

  public Cell seenBy(Viewer viewer) {
    return secret == null ? this : of(secret.seenBy(viewer));
  }

  /** A secret hashes as its commitment, so every view has the same hash and none gives it away. */
  long stableHash() {
    return secret == null ? value.stableHash() : ~Data.of(secret.commitment()).stableHash();
  }
}
