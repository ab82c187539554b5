package org.salient.model.naval;

import java.util.List;
import org.salient.api.Query;
import org.salient.model.Power;
import org.salient.model.map.SeaArea;

/**
 * A chain of convoy points that a power has a use for.
 *
 * @param areas the sea areas in which it needs the power's own points
 * @param freight what it carries, such as {@link Convoys#OIL}
 * @param points how many it needs in each of those areas, on top of what other chains need
 */
public record ConvoyChain(List<SeaArea> areas, String freight, int points) {
  /**
   * The chains that a power should have, those already at work included, the most valuable first.
   * It is advice for AIs, and no rule depends on it. The base is none.
   */
  public static final Query<Power, List<ConvoyChain>> WANTED = Query.of("naval.chains-wanted");

  /** Keeps its own copy of the areas. */
  public ConvoyChain {
    areas = List.copyOf(areas);
  }
}
