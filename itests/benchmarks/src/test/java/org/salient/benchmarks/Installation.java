package org.salient.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The built product, with a new data folder under {@code target/}. */
record Installation(Path root, Path home) {

  static Installation withNewHome() throws IOException {
    Path home = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "home");
    Files.createDirectory(home.resolve("deploy"));
    return new Installation(Path.of(System.getProperty("salient.install")), home);
  }

  List<Path> headlessBundles() throws IOException {
    return Files.readAllLines(root.resolve("features/headless.list")).stream()
        .map(root.resolve("bundles")::resolve)
        .toList();
  }

  /** Runs {@code bin/salient} with a 512 MB heap, from the start of the process to its end. */
  void run(String arguments) throws IOException, InterruptedException {
    Path errors = home.resolve("errors.txt");
    ProcessBuilder builder =
        command(arguments).redirectOutput(Redirect.DISCARD).redirectError(errors.toFile());
    if (builder.start().waitFor() != 0) {
      throw new IllegalStateException(arguments + " failed: " + Files.readString(errors));
    }
  }

  /** Starts {@code bin/salient} likewise, and leaves its output and its end to the caller. */
  Process start(String arguments) throws IOException {
    return command(arguments).redirectError(Redirect.INHERIT).start();
  }

  /** The same with another heap, such as "2g". */
  Process start(String arguments, String heap) throws IOException {
    ProcessBuilder builder = command(arguments).redirectError(Redirect.INHERIT);
    builder.environment().put("JAVA_OPTS", "-Xmx" + heap);
    return builder.start();
  }

  private ProcessBuilder command(String arguments) {
    List<String> command = new ArrayList<>(List.of(root.resolve("bin/salient").toString()));
    command.addAll(List.of(arguments.split(" ")));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("SALIENT_HOME", home.toString());
    builder.environment().put("JAVA_OPTS", "-Xmx512m");
    return builder;
  }
}
