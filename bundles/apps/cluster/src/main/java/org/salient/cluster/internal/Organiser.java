package org.salient.cluster.internal;

import com.hazelcast.core.Hazelcast;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.core.HazelcastInstanceNotActiveException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.function.Consumer;
import org.salient.api.data.Data;
import org.salient.tournament.Cluster;
import org.salient.tournament.Worker;

/** The organiser's end: it publishes the lock and the modules, and greets each desk that comes. */
final class Organiser implements Cluster.Hub {
  private static final Duration FAREWELL = Duration.ofSeconds(10);

  private final Address address;
  private final HazelcastInstance hazelcast;
  private final Exchange exchange;
  private final Thread reception;

  Organiser(Address address, Data lock, Map<String, byte[]> files, Consumer<Worker> joined) {
    this.address = address;
    hazelcast = Hazelcast.newHazelcastInstance(Network.organiser(address));
    exchange = new Exchange(hazelcast);
    exchange.modules().putAll(files);
    exchange.notices().set(Exchange.LOCK, lock.toString());
    reception = new Thread(() -> receive(exchange, joined), "salient-reception");
    reception.setDaemon(true);
    reception.start();
  }

  private static void receive(Exchange exchange, Consumer<Worker> joined) {
    try {
      while (true) {
        joined.accept(new RemoteWorker(exchange, exchange.arrivals().take()));
      }
    } catch (InterruptedException | HazelcastInstanceNotActiveException closed) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public String address() {
    return address.toString();
  }

  @Override
  public void dismiss() {
    exchange.notices().set(Exchange.OVER, Exchange.OVER);
    Instant limit = Instant.now().plus(FAREWELL);
    try {
      while (!hazelcast.getClientService().getConnectedClients().isEmpty()
          && Instant.now().isBefore(limit)) {
        Thread.sleep(Exchange.POLL_MILLIS);
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    hazelcast.getLifecycleService().terminate();
    reception.interrupt();
  }
}
