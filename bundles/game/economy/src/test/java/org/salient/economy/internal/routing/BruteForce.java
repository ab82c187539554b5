package org.salient.economy.internal.routing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.salient.economy.internal.routing.Network.Delivery;
import org.salient.economy.internal.routing.Network.Load;
import org.salient.economy.internal.routing.Network.Outlet;

/**
 * Judges deliveries by the rules alone, and finds the best by trying every route for every load.
 */
final class BruteForce {
  static final long ILLEGAL = Long.MIN_VALUE;

  private final Network network;

  BruteForce(Network network) {
    this.network = network;
  }

  long best() {
    return best(0, new ArrayList<>());
  }

  private long best(int load, List<Delivery> chosen) {
    long worth = worth(chosen);
    if (worth == ILLEGAL || load == network.loads().size()) {
      return worth;
    }
    long best = best(load + 1, chosen);
    List<List<Integer>> routes = new ArrayList<>(List.of(List.of()));
    network.loads().get(load).seas().forEach(sea -> extend(List.of(sea), routes));
    for (List<Integer> route : routes) {
      for (int outlet = 0; outlet < network.outlets().size(); outlet++) {
        Delivery delivery = new Delivery(load, outlet, route);
        if (connects(delivery)) {
          chosen.add(delivery);
          best = Math.max(best, best(load + 1, chosen));
          chosen.remove(chosen.size() - 1);
        }
      }
    }
    return best;
  }

  private void extend(List<Integer> route, List<List<Integer>> routes) {
    routes.add(route);
    for (int next : network.seas().get(route.get(route.size() - 1)).neighbours()) {
      if (!route.contains(next)) {
        extend(Stream.concat(route.stream(), Stream.of(next)).toList(), routes);
      }
    }
  }

  /** What the deliveries are worth, or {@link #ILLEGAL}. */
  long worth(List<Delivery> deliveries) {
    BitSet loads = new BitSet();
    BitSet outlets = new BitSet();
    BitSet prizes = new BitSet();
    int[] quotas = new int[network.quotas().size()];
    long worth = 0;
    for (Delivery delivery : deliveries) {
      Load load = network.loads().get(delivery.load());
      Outlet outlet = network.outlets().get(delivery.outlet());
      if (loads.get(delivery.load())
          || outlets.get(delivery.outlet())
          || !connects(delivery)
          || (load.quota() >= 0 && ++quotas[load.quota()] > network.quotas().get(load.quota()))) {
        return ILLEGAL;
      }
      loads.set(delivery.load());
      outlets.set(delivery.outlet());
      load.prizes().stream().filter(outlet.prizes()::contains).forEach(prizes::set);
      worth += load.worth() + outlet.worth() - Worth.CONVOY * delivery.seas().size();
    }
    for (int sea = 0; sea < network.seas().size(); sea++) {
      if (!stow(cargoes(deliveries, sea), network.seas().get(sea).holds(), 0)) {
        return ILLEGAL;
      }
    }
    return worth + prizes.stream().mapToLong(network.prizes()::get).sum();
  }

  private List<Integer> cargoes(List<Delivery> deliveries, int sea) {
    List<Integer> cargoes = new ArrayList<>();
    for (Delivery delivery : deliveries) {
      if (delivery.seas().contains(sea)) {
        cargoes.add(network.loads().get(delivery.load()).cargo());
      }
    }
    return cargoes;
  }

  private boolean connects(Delivery delivery) {
    Load load = network.loads().get(delivery.load());
    Outlet outlet = network.outlets().get(delivery.outlet());
    List<Integer> seas = delivery.seas();
    if (!outlet.cargoes().contains(load.cargo())) {
      return false;
    } else if (seas.isEmpty()) {
      return outlet.zones().contains(load.zone());
    }
    for (int leg = 1; leg < seas.size(); leg++) {
      if (!network.seas().get(seas.get(leg - 1)).neighbours().contains(seas.get(leg))) {
        return false;
      }
    }
    return load.seas().contains(seas.get(0)) && outlet.seas().contains(seas.get(seas.size() - 1));
  }

  private static boolean stow(List<Integer> cargoes, List<List<Integer>> holds, int taken) {
    int next = Integer.bitCount(taken);
    boolean fits = next == cargoes.size();
    for (int hold = 0; hold < holds.size() && !fits; hold++) {
      fits =
          (taken >> hold & 1) == 0
              && holds.get(hold).contains(cargoes.get(next))
              && stow(cargoes, holds, taken | 1 << hold);
    }
    return fits;
  }
}
