package org.salient.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxy;
import ch.qos.logback.core.AppenderBase;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.osgi.framework.BundleException;
import org.osgi.framework.InvalidSyntaxException;
import org.salient.launcher.Container;
import org.slf4j.LoggerFactory;

/**
 * The built product on Felix inside this process, where a fuzzer can see its branches and a command
 * takes milliseconds. Whatever a user would see as a crash or a stack trace is thrown.
 */
final class Salient implements AutoCloseable {
  static final Path INSTALLATION = Path.of(System.getProperty("salient.install"));

  private static final Pattern JAVA_WORDS =
      Pattern.compile("[A-Za-z]Exception\\b|[a-z]Error\\b|\\bjava\\.(lang|util)\\.");
  private static final int GIST = 40;
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final Path folder;
  private final Container container;
  private final ToIntFunction<String[]> commandLine;
  private final Queue<Throwable> traces = new ConcurrentLinkedQueue<>();
  private volatile int port = -1;
  private int deployments;

  /** How a command ended. */
  record Result(int status, String out, String err) {
    Result done() {
      if (status != 0) {
        throw new AssertionError("A sound input was refused: " + out + err);
      }
      return this;
    }

    /** Whether the input was accepted. Bad input must be traced to one of these files. */
    boolean acceptedOrNames(String... files) {
      if (status == 2 && Stream.of(files).noneMatch(err::contains)) {
        throw finding("The refusal names no file", err);
      }
      return status == 0;
    }
  }

  @SuppressWarnings("unchecked") // The filter names the one service that has this type.
  Salient(Path folder) throws IOException, BundleException, InvalidSyntaxException {
    this.folder = folder;
    Files.createDirectories(folder.resolve("home/deploy"));
    System.setProperty("org.osgi.framework.bootdelegation", "com.code_intelligence.*,jaz");
    System.setProperty("felix.fileinstall.poll", "20");
    keepTraces();
    container = new Container(folder.resolve("home"));
    container.start(bundles());
    var context = container.context();
    var found = context.getAllServiceReferences(null, "(salient.application=cli)");
    commandLine = (ToIntFunction<String[]>) context.getService(found[0]);
  }

  static List<Path> bundles() throws IOException {
    return Files.readAllLines(INSTALLATION.resolve("features/server.list")).stream()
        .filter(line -> !line.isBlank())
        .map(INSTALLATION.resolve("bundles")::resolve)
        .toList();
  }

  private void keepTraces() {
    AppenderBase<ILoggingEvent> keeper =
        new AppenderBase<>() {
          @Override
          protected void append(ILoggingEvent event) {
            if (event.getThrowableProxy() instanceof ThrowableProxy logged) {
              traces.add(logged.getThrowable());
            }
          }
        };
    keeper.start();
    Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    root.detachAndStopAllAppenders();
    root.addAppender(keeper);
  }

  Path path(String name) {
    return folder.resolve(name);
  }

  /** Writes a file, and gives its path. */
  String write(String name, byte[] bytes) throws IOException {
    Files.createDirectories(path(name).getParent());
    return Files.write(path(name), bytes).toString();
  }

  /** Runs a command. Its component is not made afresh, so give it the same options every time. */
  Result run(String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int[] status = new int[1];
    redirect(out, err, () -> status[0] = commandLine.applyAsInt(arguments));
    Result result = new Result(status[0], out.toString(UTF_8), err.toString(UTF_8));
    requireCalm(result.status == 0 ? result.err : result.out + result.err);
    return result;
  }

  /** Starts the server on a free port of the loopback address, and gives what it prints. */
  JsonNode serve() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    String[] command = {"serve", "--host", "127.0.0.1", "--port", "0", "--no-browser", "--json"};
    Thread server = new Thread(() -> commandLine.applyAsInt(command), "serve");
    server.setDaemon(true);
    redirect(
        out,
        new ByteArrayOutputStream(),
        () -> {
          server.start();
          await("the server listens", () -> out.toString(UTF_8).contains("}"));
        });
    JsonNode printed = Samples.json(out.toString(UTF_8));
    port = printed.get("port").asInt();
    return printed;
  }

  boolean isOwnServer(String host, int hostPort) {
    return List.of("127.0.0.1", "localhost").contains(host) && hostPort == port;
  }

  private static void redirect(
      ByteArrayOutputStream out, ByteArrayOutputStream err, Runnable work) {
    PrintStream realOut = System.out;
    PrintStream realErr = System.err;
    System.setOut(new PrintStream(out, true, UTF_8));
    System.setErr(new PrintStream(err, true, UTF_8));
    try {
      work.run();
    } finally {
      System.setOut(realOut);
      System.setErr(realErr);
    }
  }

  /** Deploys a zip in the place of the last of its stem, and waits until the product has it. */
  void deploy(String stem, byte[] zip) throws IOException {
    Path deploy = path("home/deploy");
    try (Stream<Path> files = Files.list(deploy)) {
      for (Path file : files.filter(it -> it.toFile().getName().startsWith(stem)).toList()) {
        Files.delete(file);
      }
    }
    String name = stem + ++deployments + ".zip";
    Files.move(Path.of(write("draft", zip)), deploy.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    await(
        name + " is listed",
        () ->
            Samples.json(run("modules", "--json").out).findValuesAsText("source").stream()
                .filter(source -> source.startsWith(stem))
                .distinct()
                .toList()
                .equals(List.of(name)));
  }

  /** Throws if a stack trace has been logged, or if a message is Java's and not the product's. */
  void requireCalm(String message) {
    Throwable logged = traces.poll();
    traces.clear();
    if (logged != null) {
      throw new AssertionError("A stack trace was logged", logged);
    } else if (JAVA_WORDS.matcher(message).find()) {
      throw finding("The message is not fit to show", message);
    }
  }

  /** Jazzer tells findings apart by their traces alone, so a message's first words head its own. */
  private static AssertionError finding(String fault, String message) {
    String words = message.replaceAll("'[^']*'|\\S*[/\\d]\\S*", "").replaceAll("\\s+", " ");
    String gist = words.substring(0, Math.min(words.length(), GIST));
    AssertionError finding = new AssertionError(fault + ": " + message);
    finding.setStackTrace(
        Stream.concat(
                Stream.of(new StackTraceElement("message", gist, null, -1)),
                Stream.of(finding.getStackTrace()))
            .toArray(StackTraceElement[]::new));
    return finding;
  }

  static void await(String what, BooleanSupplier condition) {
    Instant limit = Instant.now().plus(PATIENCE);
    do {
      LockSupport.parkNanos(Duration.ofMillis(40).toNanos());
      if (Instant.now().isAfter(limit)) {
        throw new AssertionError("Waited in vain until " + what);
      }
    } while (!condition.getAsBoolean());
  }

  @Override
  public void close() {
    container.close();
  }
}
