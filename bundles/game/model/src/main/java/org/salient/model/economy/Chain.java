package org.salient.model.economy;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Convoys;

/** A run of sea areas that needs one convoy point in each, to carry one load in every turn. */
@ProviderType
public interface Chain {
  /** What it carries, such as {@link Convoys#OIL}. */
  String freight();

  /** The areas, from the load's origin to its destination. */
  List<SeaArea> areas();

  /** The areas that lack a convoy point for it, once the chains before it are served. */
  List<SeaArea> missing();

  /** The points that it brings in a turn. */
  int points();
}
