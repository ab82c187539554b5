package org.salient.economy.internal.routing;

import java.util.List;

/**
 * A routing problem. A load goes to an outlet overland if the outlet touches its zone, or else by
 * one run of neighbouring seas, taking one hold in each. Seas, quotas and prizes go by position.
 *
 * @param quotas the most loads of each quota that may be delivered
 * @param prizes the worth of each prize, which is won once if a load meets an outlet that shares it
 */
public record Network(
    List<Load> loads,
    List<Outlet> outlets,
    List<Sea> seas,
    List<Integer> quotas,
    List<Long> prizes) {
  /** The quota of a load that has none. */
  public static final int NO_QUOTA = -1;

  /**
   * One thing to be delivered.
   *
   * @param worth what delivering it is worth, beyond the outlet's worth
   * @param seas those on which it can embark
   */
  public record Load(
      int cargo, int zone, List<Integer> seas, long worth, int quota, List<Integer> prizes) {}

  /**
   * Room for one load.
   *
   * @param seas those from which it can be reached
   */
  public record Outlet(
      List<Integer> cargoes,
      List<Integer> zones,
      List<Integer> seas,
      long worth,
      List<Integer> prizes) {}

  /** A sea area, with one hold for each convoy point: the cargoes that it may carry. */
  public record Sea(List<Integer> neighbours, List<List<Integer>> holds) {}

  /** A load on its way to an outlet, through these seas or overland. */
  public record Delivery(int load, int outlet, List<Integer> seas) {}
}
