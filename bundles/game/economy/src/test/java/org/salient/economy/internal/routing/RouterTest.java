package org.salient.economy.internal.routing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.salient.economy.internal.routing.Network.Delivery;
import org.salient.economy.internal.routing.Network.Load;
import org.salient.economy.internal.routing.Network.Outlet;
import org.salient.economy.internal.routing.Network.Sea;

class RouterTest {
  private static final int NETWORKS = 100;
  private static final int SEAS = 4;
  private static final int ZONES = 5;
  private static final int OIL = 1;
  private static final List<Integer> ANY = List.of(0, OIL);

  @ParameterizedTest(name = "tankers {0}, food bonus {1}")
  @CsvSource({"false,false", "true,false", "false,true", "true,true"})
  void equalsTheBruteForceOptimum(boolean tankers, boolean food) {
    int convoyed = 0;
    for (int seed = 0; seed < NETWORKS; seed++) {
      Network network = network(new SplittableRandom(seed), tankers, food);
      BruteForce judge = new BruteForce(network);

      List<Delivery> found = Router.route(network, (load, outlet) -> 0);

      assertThat(judge.worth(found)).as("seed %d", seed).isEqualTo(judge.best());
      convoyed += found.stream().anyMatch(it -> it.seas().size() > 1) ? 1 : 0;
    }
    assertThat(convoyed).as("networks that need a chain").isGreaterThan(NETWORKS / 4);
  }

  @Test
  void aBonusIsWorthALongerVoyage() {
    Load near = new Load(0, 0, List.of(1), 0, Network.NO_QUOTA, List.of());
    Load far = new Load(0, 1, List.of(0), 0, Network.NO_QUOTA, List.of(0));
    Outlet factory = new Outlet(ANY, List.of(2), List.of(1), Worth.POINT, List.of(0));
    List<Sea> seas = List.of(new Sea(List.of(1), List.of(ANY)), new Sea(List.of(0), List.of(ANY)));
    Network network =
        new Network(List.of(near, far), List.of(factory), seas, List.of(), List.of(Worth.POINT));

    assertThat(Router.route(network, (load, outlet) -> 0))
        .containsExactly(new Delivery(1, 0, List.of(0, 1)));
  }

  /** Factories lie in zones 0 and 1, of which 0 earns the bonuses. Some loads are owed in trade. */
  private static Network network(SplittableRandom random, boolean tankers, boolean food) {
    List<List<Integer>> coasts = new ArrayList<>();
    for (int zone = 0; zone < ZONES; zone++) {
      coasts.add(random.ints(random.nextInt(1, 3), 0, SEAS).distinct().boxed().toList());
    }
    List<Load> loads = new ArrayList<>();
    for (int count = random.nextInt(3, 7); count > 0; count--) {
      int zone = random.nextInt(1, ZONES);
      int cargo = random.nextInt(2);
      boolean owed = random.nextInt(4) == 0;
      long worth = (owed ? Worth.DUTY : 0) - (cargo == OIL ? Worth.OIL : 0);
      List<Integer> prizes = food && random.nextBoolean() ? List.of(zone % 3) : List.of();
      loads.add(
          new Load(cargo, zone, coasts.get(zone), worth, owed ? 0 : Network.NO_QUOTA, prizes));
    }
    List<Outlet> outlets = new ArrayList<>();
    for (int count = random.nextInt(2, 5); count > 0; count--) {
      int zone = random.nextInt(2);
      List<Integer> prizes = food && zone == 0 ? List.of(0, 1, 2) : List.of();
      outlets.add(new Outlet(ANY, List.of(zone), coasts.get(zone), Worth.POINT, prizes));
    }
    List<Long> prizes = Collections.nCopies(3, Worth.POINT);
    return new Network(
        loads, outlets, seas(random, tankers), List.of(random.nextInt(1, 3)), prizes);
  }

  private static List<Sea> seas(SplittableRandom random, boolean tankers) {
    List<List<Integer>> types = tankers ? List.of(ANY, List.of(0), List.of(OIL)) : List.of(ANY);
    List<Sea> seas = new ArrayList<>();
    for (int sea = 0; sea < SEAS; sea++) {
      int holds = random.nextInt(tankers ? 5 : 4);
      seas.add(
          new Sea(
              new ArrayList<>(),
              random.ints(holds, 0, types.size()).mapToObj(types::get).toList()));
      for (int other = 0; other < sea; other++) {
        if (random.nextInt(3) > 0) {
          seas.get(sea).neighbours().add(other);
          seas.get(other).neighbours().add(sea);
        }
      }
    }
    return seas;
  }
}
