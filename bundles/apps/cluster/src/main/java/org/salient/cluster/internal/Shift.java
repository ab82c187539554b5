package org.salient.cluster.internal;

import com.hazelcast.client.HazelcastClient;
import com.hazelcast.client.HazelcastClientNotActiveException;
import com.hazelcast.client.HazelcastClientOfflineException;
import com.hazelcast.core.HazelcastException;
import com.hazelcast.core.HazelcastInstance;
import com.hazelcast.core.HazelcastInstanceNotActiveException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.storage.Json;
import org.salient.storage.SaveFile;
import org.salient.tournament.Cluster;
import org.salient.tournament.Worker;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A worker's end, for as long as one connection to the organiser lasts. */
final class Shift implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Shift.class);

  private final HazelcastInstance hazelcast;
  private final Exchange exchange;
  private final Consumer<String> news;
  private final AtomicInteger played;
  private final ExecutorService desks = Executors.newCachedThreadPool();

  /** Waits until the organiser answers. */
  Shift(Address address, Consumer<String> news, AtomicInteger played) {
    this.hazelcast = HazelcastClient.newHazelcastClient(Network.worker(address));
    this.exchange = new Exchange(hazelcast);
    this.news = news;
    this.played = played;
  }

  /**
   * Takes matches.
   *
   * @return true if the tournament is over, and false if the organiser was lost
   */
  boolean work(int workers, BiFunction<Data, Function<String, byte[]>, Cluster.Crew> crews)
      throws InterruptedException {
    try (Cluster.Crew crew = crews.apply(awaitLock(), this::fetch)) {
      news.accept("Joined, and fetched the locked modules.");
      CompletionService<Boolean> ended = new ExecutorCompletionService<>(desks);
      IntStream.range(0, workers).forEach(number -> open(ended, number, crew.hire()));
      return ended.take().get();
    } catch (ExecutionException failed) {
      return survive(Objects.requireNonNullElse(failed.getCause(), failed));
    } catch (RuntimeException failed) {
      return survive(failed);
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The first desk to end speaks for them all.
  private void open(CompletionService<Boolean> ended, int number, Worker worker) {
    String desk = hazelcast.getLocalEndpoint().getUuid() + "-" + number;
    ended.submit(() -> serve(desk, worker));
  }

  private static boolean survive(Throwable failure) {
    if (failure instanceof HazelcastException
        || failure instanceof HazelcastClientNotActiveException
        || failure instanceof HazelcastClientOfflineException
        || failure instanceof HazelcastInstanceNotActiveException) {
      LOG.debug("The connection has gone: {}", failure.toString());
      return false;
    }
    throw failure instanceof RuntimeException unchecked
        ? unchecked
        : new BadInputException(String.valueOf(failure.getMessage()), failure);
  }

  private Data awaitLock() throws InterruptedException {
    while (!exchange.notices().containsKey(Exchange.LOCK)) {
      Thread.sleep(Exchange.POLL_MILLIS);
    }
    return Json.parse("The organiser's lock", exchange.notices().get(Exchange.LOCK));
  }

  private byte[] fetch(String hash) {
    return exchange.modules().getOrDefault(hash, new byte[0]);
  }

  private boolean serve(String desk, Worker worker)
      throws InterruptedException, IOException, Worker.LostException {
    exchange.arrivals().put(desk);
    while (!exchange.notices().containsKey(Exchange.OVER)) {
      String order = exchange.jobs(desk).poll(Exchange.POLL_MILLIS, TimeUnit.MILLISECONDS);
      if (order != null) {
        Data job = Json.parse("The organiser's job", order);
        news.accept("Playing " + job.get("id").asText() + ".");
        exchange.results(desk).put(play(desk, worker, job).pack());
        played.incrementAndGet();
      }
    }
    return true;
  }

  private Exchange.Parcel play(String desk, Worker worker, Data job)
      throws IOException, Worker.LostException {
    Path save = Files.createTempFile("salient-match-", SaveFile.EXTENSION).toAbsolutePath();
    try {
      Data outcome = worker.play(job, save, done -> exchange.progress().set(desk, done));
      return new Exchange.Parcel(outcome, Files.readAllBytes(save));
    } finally {
      Files.deleteIfExists(save);
    }
  }

  @Override
  public void close() {
    desks.shutdownNow();
    hazelcast.shutdown();
  }
}
