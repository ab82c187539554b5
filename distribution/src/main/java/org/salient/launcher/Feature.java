package org.salient.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A named set of bundles, which the build has resolved into {@code features/NAME.list}. */
record Feature(String name) {
  /** Only the server pays for starting a web server, and only a cluster for Hazelcast. */
  static Feature forCommand(String... arguments) {
    if (arguments.length > 0 && arguments[0].equals("shell")) {
      return new Feature("shell");
    }
    boolean serves = arguments.length == 0 || arguments[0].equals("serve");
    return new Feature(
        serves ? "server" : isClustered(List.of(arguments)) ? "cluster" : "headless");
  }

  /** A pool's own worker processes are piped, and use no network. */
  private static boolean isClustered(List<String> words) {
    return words.contains("tournament")
        && ((words.contains("worker") && !words.contains("--piped"))
            || words.stream().anyMatch(word -> word.startsWith("--cluster")));
  }

  List<Path> bundles(Path installation) throws LaunchException, IOException {
    List<Path> bundles = new ArrayList<>();
    for (String line : Files.readAllLines(present(installation, "features", name + ".list"))) {
      if (!line.isBlank()) {
        bundles.add(present(installation, "bundles", line.strip()));
      }
    }
    return bundles;
  }

  private static Path present(Path installation, String folder, String name)
      throws LaunchException {
    Path file = installation.resolve(folder).resolve(name).toAbsolutePath().normalize();
    if (!Files.isRegularFile(file)) {
      throw new LaunchException(file + " is missing. Unpack the archive again.");
    }
    return file;
  }
}
