package org.salient.launcher;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/** The folder that holds a user's games and modules. */
final class DataFolder {
  private DataFolder() {}

  /** {@code SALIENT_HOME}, or else the platform's usual place for an application's data. */
  static Path locate(Map<String, String> environment, Properties system) {
    return variable(environment, "SALIENT_HOME")
        .orElseGet(() -> usualPlace(environment, system))
        .toAbsolutePath()
        .normalize();
  }

  /** Creates the folders that users look for, so that they need not guess their names. */
  static void prepare(Path home) throws LaunchException {
    for (String name : List.of("deploy", "games")) {
      try {
        Files.createDirectories(home.resolve(name));
      } catch (IOException e) {
        String reason =
            e instanceof FileSystemException refusal && refusal.getReason() != null
                ? " (" + refusal.getReason() + ")"
                : "";
        throw new LaunchException(
            "cannot create the folder %s%s. Set SALIENT_HOME to a folder that you can write to."
                .formatted(home.resolve(name), reason),
            e);
      }
    }
  }

  private static Path usualPlace(Map<String, String> environment, Properties system) {
    String os = system.getProperty("os.name", "").toLowerCase(Locale.ROOT);
    Path user = Path.of(system.getProperty("user.home", "."));
    if (os.startsWith("windows")) {
      return variable(environment, "APPDATA")
          .orElse(user.resolve("AppData/Roaming"))
          .resolve("Salient");
    }
    Path unixHome = variable(environment, "HOME").orElse(user);
    if (os.startsWith("mac")) {
      return unixHome.resolve("Library/Application Support/Salient");
    }
    return variable(environment, "XDG_DATA_HOME")
        .orElse(unixHome.resolve(".local/share"))
        .resolve("salient");
  }

  private static Optional<Path> variable(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get(name)).filter(v -> !v.isBlank()).map(Path::of);
  }
}
