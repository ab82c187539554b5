package org.salient.model.map;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** A strait or canal between two sea areas, which whoever holds its shores can close to ships. */
@ProviderType
public interface Passage extends Named {
  /** {@code strait} or {@code canal}. */
  String kind();

  /** The two sea areas that it joins. */
  List<SeaArea> ends();

  /** The land hexes that command it, as a fresh array. Ships in a port there can use both ends. */
  int[] keyHexes();

  /** Whether an enemy closes it only by holding all the key hexes; otherwise one is enough. */
  boolean closedOnlyByAll();
}
