package org.salient.model.map;

import org.osgi.annotation.versioning.ProviderType;

/** A named set of hexes. */
@ProviderType
public interface Area extends Named {
  /** The hexes in rising order, as a fresh array. */
  int[] hexes();

  /** Whether the hex belongs to this area. */
  boolean contains(int hex);

  /** The number of hexes. */
  int size();

  /** A hex deep inside, where a label fits, or {@link HexGrid#NONE} if the area has no hexes. */
  int labelHex();
}
