package org.salient.economy.internal.routing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.flow.mincost.CapacityScalingMinimumCostFlow;
import org.jgrapht.alg.flow.mincost.MinimumCostFlowProblem;
import org.jgrapht.graph.DirectedWeightedMultigraph;

/**
 * The most gainful flow from source to sink when bundles of arcs share a capacity. Min-cost flow
 * ignores the sharing, and branch and bound settles each bundle that it overloads.
 */
final class BundledFlow {
  static final int SOURCE = 0;
  static final int SINK = 1;

  /** The search keeps its best flow after this many arcs, summed over its min-cost flows. */
  private static final int WORK_LIMIT = 100_000;

  /** Brings gains under JGraphT's infinite cost. As a power of two it rounds nothing. */
  private static final double SCALE = 1.0 / (1 << 16);

  private record Arc(int from, int to, int capacity, long gain) {}

  private record Bundle(List<Integer> arcs, int capacity) {
    int sum(int[] amounts) {
      return arcs.stream().mapToInt(arc -> amounts[arc]).sum();
    }
  }

  private final Graph<Integer, Integer> graph = new DirectedWeightedMultigraph<>(null, null);
  private final List<Arc> arcs = new ArrayList<>();
  private final List<Bundle> bundles = new ArrayList<>();
  private final int total;
  private int[] best = {};
  private long bestGain = -1;
  private int work;

  /** A network that carries at most so much in all. */
  BundledFlow(int total) {
    this.total = total;
    node();
    node();
    arc(SOURCE, SINK, total, 0);
  }

  int node() {
    int node = graph.vertexSet().size();
    graph.addVertex(node);
    return node;
  }

  int arc(int from, int to, int capacity, long gain) {
    Integer arc = arcs.size();
    arcs.add(new Arc(from, to, capacity, gain));
    graph.addEdge(from, to, arc);
    graph.setEdgeWeight(arc, -gain * SCALE);
    return arc;
  }

  void bundle(List<Integer> members, int capacity) {
    bundles.add(new Bundle(members, capacity));
  }

  /** The best flow, as the nodes that each unit of it passes between source and sink. */
  List<List<Integer>> solve() {
    search(arcs.stream().mapToInt(Arc::capacity).toArray(), new int[arcs.size()]);
    best[0] = 0;
    List<List<Integer>> paths = new ArrayList<>();
    for (List<Integer> path = takePath(); !path.isEmpty(); path = takePath()) {
      paths.add(path);
    }
    return paths;
  }

  private List<Integer> takePath() {
    List<Integer> path = new ArrayList<>();
    for (int node = leave(SOURCE); node != SINK; node = leave(node)) {
      path.add(node);
    }
    return path;
  }

  private int leave(int node) {
    for (int arc : graph.outgoingEdgesOf(node)) {
      if (best[arc] > 0) {
        best[arc]--;
        return arcs.get(arc).to();
      }
    }
    return SINK;
  }

  /**
   * Either an arc in an overloaded bundle keeps its flow, which is then reserved and denied to the
   * others, or it carries less. The first branch always leads to a legal flow.
   */
  private void search(int[] limits, int[] reserved) {
    int[] flow = relax(tighten(limits, reserved));
    long gain = IntStream.range(0, flow.length).mapToLong(i -> flow[i] * arcs.get(i).gain()).sum();
    if (gain <= bestGain) {
      return;
    }
    Optional<Bundle> overloaded =
        bundles.stream()
            .filter(bundle -> bundle.sum(flow) > bundle.capacity())
            .max(Comparator.comparingInt(bundle -> bundle.sum(flow)));
    if (overloaded.isEmpty()) {
      best = flow;
      bestGain = gain;
      return;
    }
    int arc =
        overloaded.get().arcs().stream()
            .filter(it -> flow[it] > reserved[it])
            .min(Comparator.comparingInt(it -> flow[it]))
            .orElseThrow();
    search(limits, with(reserved, arc, flow[arc]));
    if (gain > bestGain && work < WORK_LIMIT) {
      search(with(limits, arc, flow[arc] - 1), reserved);
    }
  }

  private int[] tighten(int[] limits, int[] reserved) {
    int[] tight = limits.clone();
    for (Bundle bundle : bundles) {
      int unreserved = bundle.capacity() - bundle.sum(reserved);
      bundle.arcs().forEach(arc -> tight[arc] = Math.min(tight[arc], reserved[arc] + unreserved));
    }
    return tight;
  }

  private int[] relax(int[] limits) {
    work += limits.length;
    MinimumCostFlowProblem<Integer, Integer> problem =
        new MinimumCostFlowProblem.MinimumCostFlowProblemImpl<>(
            graph, node -> node == SOURCE ? total : node == SINK ? -total : 0, arc -> limits[arc]);
    int[] flow = new int[limits.length];
    new CapacityScalingMinimumCostFlow<Integer, Integer>(1)
        .getMinimumCostFlow(problem)
        .getFlowMap()
        .forEach((arc, amount) -> flow[arc] = (int) Math.round(amount));
    return flow;
  }

  private static int[] with(int[] values, int index, int value) {
    int[] copy = values.clone();
    copy[index] = value;
    return copy;
  }
}
