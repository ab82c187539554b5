package org.salient.tournament.internal.pool;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.host.Engine;
import org.salient.host.Pin;
import org.salient.host.RefusedException;
import org.salient.storage.Json;
import org.salient.tournament.internal.plan.Site;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The life of a worker process: jobs come on standard input, and signals go to standard output. */
public final class WorkerLoop {
  private static final Logger LOG = LoggerFactory.getLogger(WorkerLoop.class);

  private final PrintStream out =
      new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
  private final BlockingQueue<String> jobs = new LinkedBlockingQueue<>();
  private final Engine engine;
  private final Site site;

  public WorkerLoop(Engine engine, Site site) {
    this.engine = engine;
    this.site = site;
  }

  /** Works until the process ends. */
  public void run() throws InterruptedException {
    // In an orderly exit the bundles stop one by one, and a game would play on without them.
    Runtime.getRuntime().addShutdownHook(new Thread(WorkerLoop::halt));
    InputStream in = System.in;
    System.setIn(InputStream.nullInputStream());
    new Thread(() -> listen(in), "salient-jobs").start();
    List<Data> offered = site.offered().stream().map(Pin::toData).toList();
    send(new Signal(Signal.Verb.READY, Data.map("offered", offered, "broken", site.broken())));
    while (true) {
      send(perform(Json.parse("The job", jobs.take())));
      if (LOG.isInfoEnabled()) {
        LOG.info("{} MB of the heap are in use after the match", HeapWatch.retained() >> 20);
      }
    }
  }

  /** The input ends when the organiser does, however suddenly, and no worker outlives it. */
  private void listen(InputStream in) {
    try (BufferedReader lines = new BufferedReader(new InputStreamReader(in, UTF_8))) {
      lines.lines().forEach(jobs::add);
    } catch (IOException | UncheckedIOException closed) {
      LOG.debug("The organiser has gone: {}", closed.toString());
    }
    halt();
  }

  private Signal perform(Data order) {
    Job job = Job.of(order);
    Path save = Path.of(order.get("save").asText());
    try {
      return job.task() == Job.Task.AUDIT
          ? new Signal(Signal.Verb.DONE, new Audit(engine, job, this::send).of(save).toData())
          : new MatchPlayer(engine, job, save, this::send).play(order.get("wary").asBoolean());
    } catch (BadInputException | RefusedException | UncheckedIOException refused) {
      return new Signal(Signal.Verb.REFUSED, Data.of(String.valueOf(refused.getMessage())));
    } catch (RuntimeException failure) {
      LOG.error("Match {} failed", job.id(), failure);
      return new Signal(Signal.Verb.FAILED, Data.of(failure.toString()));
    }
  }

  private void send(Signal signal) {
    out.writeBytes(signal.bytes());
  }

  private static void halt() {
    Runtime.getRuntime().halt(1);
  }
}
