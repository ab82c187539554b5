package org.salient.odds.internal;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.salient.odds.ArmySet;
import org.salient.storage.DataFiles;
import picocli.CommandLine.Option;

/** The option that names an army set. */
final class ArmiesOption {
  @Option(
      names = "--armies",
      paramLabel = "FILE",
      description = "Another army set, in YAML or JSON.")
  private @Nullable Path file;

  ArmySet read() {
    return file == null ? ArmySet.standard() : new ArmySet(DataFiles.read(file));
  }
}
