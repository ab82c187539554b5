package org.salient.tournament.internal.command;

import org.salient.api.data.BadInputException;
import picocli.CommandLine.Option;

/** The option for the number of worker processes. */
final class WorkerOptions {
  private static final int MOST = 256;

  @Option(
      names = "--workers",
      paramLabel = "N",
      description = "How many matches to play at once. Default: one for each core.")
  private int workers = Math.min(MOST, Runtime.getRuntime().availableProcessors());

  int count(int least) {
    if (workers < least || workers > MOST) {
      throw new BadInputException("--workers is from " + least + " to " + MOST + ".");
    }
    return workers;
  }
}
