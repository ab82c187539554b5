package org.salient.cluster.internal;

import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.osgi.service.component.annotations.Component;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.tournament.Cluster;
import org.salient.tournament.Worker;

/** The cluster service. Hazelcast starts only when it is called. */
@Component
public final class HazelcastCluster implements Cluster {

  @Override
  public Hub host(String address, Data lock, Map<String, byte[]> files, Consumer<Worker> joined) {
    return new Organiser(Address.parse(address).claim(), lock, files, joined);
  }

  @Override
  public int work(
      String typed,
      int workers,
      BiFunction<Data, Function<String, byte[]>, Crew> crews,
      Consumer<String> news) {
    Address address = Address.parse(typed);
    if (address.port() == 0) {
      throw new BadInputException("Give the port that the organiser printed.");
    }
    AtomicInteger played = new AtomicInteger();
    news.accept("Waiting for the organiser at " + address + ", whose code will run here.");
    try {
      while (true) {
        try (Shift shift = new Shift(address, news, played)) {
          if (shift.work(workers, crews)) {
            return played.get();
          }
        }
        news.accept("The organiser has gone. Waiting for it to come back.");
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      return played.get();
    }
  }
}
