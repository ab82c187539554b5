package org.salient.model.map;

import org.osgi.annotation.versioning.ProviderType;

/** The name of a natural feature. It helps players to find their way, and no rule reads it. */
@ProviderType
public interface Label {
  /** What to write. */
  String text();

  /** {@code river}, {@code mountains}, {@code desert}, {@code swamp}, {@code lake}, ... */
  String kind();

  /** Where to write it. */
  int hex();

  /** How prominent it is, on the scale of {@link Place#rank()}. */
  int rank();
}
