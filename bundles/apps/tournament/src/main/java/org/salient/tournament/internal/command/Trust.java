package org.salient.tournament.internal.command;

import java.util.List;
import org.salient.api.data.BadInputException;
import org.salient.tournament.internal.plan.LockedFile;
import org.salient.tournament.internal.plan.Site;
import org.salient.tournament.internal.results.ResultsFolder;
import picocli.CommandLine.Option;

/** Guards against running the code in a stranger's results folder unawares. */
final class Trust {
  @Option(
      names = "--trust",
      description = "Run the folder's Java modules, although they were never deployed here.")
  private boolean given;

  void check(ResultsFolder folder, Site site) {
    List<String> strange =
        folder.lock().files().stream()
            .filter(file -> !given && file.isArchive() && site.isStrangeCode(folder.module(file)))
            .map(LockedFile::label)
            .toList();
    if (!strange.isEmpty()) {
      throw new BadInputException(
          ("%s holds Java code that was never deployed here: %s. To play its matches is to run that"
                  + " code, which can do anything that you can. Add --trust if you trust its"
                  + " authors, or are in a sandbox.")
              .formatted(folder.path(), String.join(", ", strange)));
    }
  }
}
