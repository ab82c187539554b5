package org.salient.fuzz;

import com.code_intelligence.jazzer.Jazzer;
import com.code_intelligence.jazzer.api.BugDetectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Runs Jazzer on some targets, which share its time evenly. It keeps the inputs that reach new
 * branches in {@code corpus}, and each that fails as {@code crash-*}, in the working folder.
 */
public final class Fuzzer {
  private static final List<Share> SHARES = new ArrayList<>();
  private static Salient salient;

  private static final class Share {
    final Target target;
    final Target.Reader reader;
    long nanos;
    int tried;
    int accepted;
    int failed;

    Share(Target target) throws Exception {
      this.target = target;
      this.reader = target.prepare(salient);
    }
  }

  private Fuzzer() {}

  /**
   * Starts Jazzer.
   *
   * @param arguments "all" or some targets with commas between, the seconds, and any more of
   *     Jazzer's own
   */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    List<String> options =
        new ArrayList<>(
            List.of(
                "--target_class=" + Fuzzer.class.getName(),
                "--target_args=" + arguments[0],
                "--instrumentation_includes=org.salient.**",
                "--instrumentation_excludes=org.salient.fuzz.**",
                // Inputs are choices and never reach the product, so only coverage can guide them.
                "--custom_hook_excludes=**",
                "--trace=cov",
                "--mutator_framework=false",
                "--keep_going=50",
                "-max_total_time=" + arguments[1],
                "-max_len=48",
                "-len_control=0",
                "-timeout=120",
                Files.createDirectories(Path.of("corpus", arguments[0])).toString()));
    options.addAll(List.of(arguments).subList(2, arguments.length));
    Jazzer.main(options.toArray(String[]::new));
  }

  public static void fuzzerInitialize(String[] arguments) throws Exception {
    salient = new Salient(Files.createTempDirectory(Path.of("").toAbsolutePath(), "fuzz"));
    allowOwnServer();
    List<Target> targets =
        arguments[0].equals("all")
            ? List.of(Target.values())
            : Arrays.stream(arguments[0].split(",")).map(Target::named).toList();
    try {
      for (Target target : targets) {
        SHARES.add(new Share(target));
      }
    } catch (Exception | Error unprepared) {
      // Felix's threads would keep the process alive.
      salient.close();
      throw unprepared;
    }
  }

  public static void fuzzerTestOneInput(byte[] input) {
    Share share = SHARES.get(Math.floorMod(input.length == 0 ? 0 : input[0], SHARES.size()));
    long least = SHARES.stream().mapToLong(it -> it.nanos).min().orElseThrow();
    if (share.nanos > least + Duration.ofSeconds(2).toNanos()) {
      return;
    }
    allowOwnServer();
    long start = processorNanos();
    try {
      share.tried++;
      byte[] choices = Arrays.copyOfRange(input, Math.min(1, input.length), input.length);
      share.accepted += share.target.attempt(share.reader, choices) ? 1 : 0;
    } catch (AssertionError finding) {
      share.failed++;
      throw finding;
    } finally {
      share.nanos += processorNanos() - start;
    }
  }

  public static void fuzzerTearDown() {
    for (Share share : SHARES) {
      System.err.printf(
          "%s: %d inputs, %d accepted, %d failed, %d s of CPU%n",
          share.target,
          share.tried,
          share.accepted,
          share.failed,
          Duration.ofNanos(share.nanos).toSeconds());
    }
    salient.close();
    // When its time is up Jazzer ends with 0, whatever it has found on the way.
    if (SHARES.stream().anyMatch(share -> share.failed > 0)) {
      Runtime.getRuntime().halt(1);
    }
  }

  /** Jazzer reports any other connection as a fault. */
  private static void allowOwnServer() {
    BugDetectors.allowNetworkConnections(salient::isOwnServer);
  }

  private static long processorNanos() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
  }
}
