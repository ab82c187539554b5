package org.salient.cluster.internal;

import com.hazelcast.core.HazelcastInstanceNotActiveException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import org.salient.api.data.Data;
import org.salient.storage.AtomicFile;
import org.salient.tournament.Worker;

/**
 * A desk on another machine, as the organiser sees it. Once it is lost nobody reads its queue
 * again, so a result that comes late is not counted beside that of the match's replay.
 */
final class RemoteWorker implements Worker {
  private final Exchange exchange;
  private final String desk;

  RemoteWorker(Exchange exchange, String desk) {
    this.exchange = exchange;
    this.desk = desk;
  }

  @Override
  public Data play(Data job, Path save, DoubleConsumer progress) throws LostException {
    try {
      exchange.progress().delete(desk);
      exchange.jobs(desk).put(job.toString());
      while (isConnected()) {
        byte[] result = exchange.results(desk).poll(Exchange.POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (result != null) {
          Exchange.Parcel parcel = Exchange.Parcel.unpack(result);
          AtomicFile.write(save, out -> out.write(parcel.save()));
          return parcel.outcome();
        }
        progress.accept(exchange.progress().getOrDefault(desk, 0.0));
      }
    } catch (InterruptedException | HazelcastInstanceNotActiveException closed) {
      Thread.currentThread().interrupt();
    }
    throw new LostException("A worker was lost.");
  }

  private boolean isConnected() {
    return exchange.hazelcast().getClientService().getConnectedClients().stream()
        .anyMatch(client -> desk.startsWith(client.getUuid().toString()));
  }

  /** The hub sends every desk home at once. */
  @Override
  public void close() {}
}
