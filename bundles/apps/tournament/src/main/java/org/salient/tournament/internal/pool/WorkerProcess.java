package org.salient.tournament.internal.pool;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.salient.api.data.Data;
import org.salient.tournament.internal.plan.Disk;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A worker's JVM, seen from outside. */
final class WorkerProcess {
  private static final Logger LOG = LoggerFactory.getLogger(WorkerProcess.class);
  private static final int LONGEST_LINE = 1 << 20;
  private static final int WAITING_SIGNALS = 10_000;
  private static final String OUT_OF_MEMORY = "Terminating due to java.lang.OutOfMemoryError";

  private final Process process;
  private final Path folder;
  private final BlockingQueue<Signal> signals = new LinkedBlockingQueue<>(WAITING_SIGNALS);
  private final Thread reader = new Thread(this::read, "salient-worker-output");
  private volatile String lastWords = "";
  private volatile boolean outOfMemory;

  /**
   * Starts the release's own script, so that a worker runs as any other command does.
   *
   * @param home a data folder with just the locked modules in it
   * @param folder for the process's temporary files, which a killed JVM leaves behind
   */
  WorkerProcess(Path installation, Path home, Path folder, int megabytes) {
    this.folder = Disk.folder(folder);
    boolean windows = System.getProperty("os.name", "").startsWith("Windows");
    Path script = installation.resolve(windows ? "bin/salient.cmd" : "bin/salient");
    ProcessBuilder builder =
        new ProcessBuilder(script.toString(), "tournament", "worker", "--piped");
    Map<String, String> environment = builder.environment();
    environment.put("SALIENT_HOME", home.toString());
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put(
        "JAVA_OPTS",
        String.join(
            " ",
            environment.getOrDefault("JAVA_OPTS", ""),
            "-Xms" + Math.min(megabytes, 512) + "m -Xmx" + megabytes + "m",
            "-XX:+ExitOnOutOfMemoryError -Djava.io.tmpdir=. -Dfelix.fileinstall.poll=3600000"));
    try {
      process = builder.directory(folder.toFile()).redirectErrorStream(true).start();
    } catch (IOException failure) {
      throw new UncheckedIOException("Cannot start a worker: " + failure.getMessage(), failure);
    }
    reader.setDaemon(true);
    reader.start();
  }

  void send(Data job) {
    try {
      process.getOutputStream().write((job + "\n").getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException gone) {
      LOG.debug("Worker {} has gone: {}", process.pid(), gone.toString());
    }
  }

  /** The next signal, unless it takes longer than this. */
  Optional<Signal> next(Duration patience) throws InterruptedException {
    return Optional.ofNullable(signals.poll(patience.toNanos(), TimeUnit.NANOSECONDS));
  }

  boolean ranOutOfMemory() {
    return outOfMemory;
  }

  /** The last line that was no signal. */
  String lastWords() {
    return lastWords;
  }

  private void read() {
    try {
      try (InputStream in = process.getInputStream()) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = in.read(); next >= 0; next = in.read()) {
          if (next == '\n') {
            hear(line.toString(UTF_8).strip());
            line.reset();
          } else if (line.size() < LONGEST_LINE) {
            line.write(next);
          }
        }
      } catch (IOException closed) {
        LOG.debug("Worker {} has gone: {}", process.pid(), closed.toString());
      }
      signals.put(new Signal(Signal.Verb.GONE, Data.NULL));
    } catch (InterruptedException killed) {
      Thread.currentThread().interrupt();
    }
  }

  private void hear(String line) throws InterruptedException {
    Optional<Signal> signal = Signal.parse(line);
    if (signal.isPresent()) {
      signals.put(signal.get());
    } else if (!line.isEmpty()) {
      outOfMemory |= line.contains(OUT_OF_MEMORY);
      lastWords = line;
      LOG.info("Worker {}: {}", process.pid(), line);
    }
  }

  void kill() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
    reader.interrupt();
    signals.clear();
    signals.add(new Signal(Signal.Verb.GONE, Data.NULL));
    Disk.discard(folder);
  }
}
