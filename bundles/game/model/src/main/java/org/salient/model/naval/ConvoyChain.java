package org.salient.model.naval;

import java.util.List;
import org.salient.api.Query;
import org.salient.model.Power;
import org.salient.model.map.SeaArea;

/** A chain of convoy points that a power has a use for. Immutable. */
public final class ConvoyChain {
  /**
   * The chains that a power should have, those already at work included, the most valuable first.
   * It is advice for AIs, and no rule depends on it. The base is none.
   */
  public static final Query<Power, List<ConvoyChain>> WANTED = Query.of("naval.chains-wanted");

  private final List<SeaArea> areas;
  private final String freight;
  private final int points;

  public ConvoyChain(List<SeaArea> areas, String freight, int points) {
    this.areas = List.copyOf(areas);
    this.freight = freight;
    this.points = points;
  }

  /** The sea areas in which it needs the power's own points. */
  public List<SeaArea> areas() {
    return areas;
  }

  /** What it carries, such as {@link Convoys#OIL}. */
  public String freight() {
    return freight;
  }

  /** How many it needs in each of those areas, on top of what other chains need. */
  public int points() {
    return points;
  }
}
