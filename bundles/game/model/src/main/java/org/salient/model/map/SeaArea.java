package org.salient.model.map;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** A sea area. Its {@link #hexes()} are open water; the land that it washes is its coast. */
@ProviderType
public interface SeaArea extends Area {
  /** The position in {@link WorldMap#seaAreas()}. Saves use the id. */
  int index();

  /** The areas that a ship reaches in one step, over open water or through a passage. */
  List<SeaArea> neighbours();

  /** The land hexes that touch this area, in rising order, as a fresh array. */
  int[] coast();

  /** The ports on the coast. */
  List<Place> ports();

  /** The id of the weather zone that holds for the whole area. */
  String weatherZone();
}
