package org.salient.cli.internal.play;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.Data;
import org.salient.cli.Progress;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.host.Engine;
import org.salient.host.Verification;
import org.salient.storage.SaveFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=verify")
@Command(
    description = {
      "Re-runs a save's journal, and names the first entry that differs.",
      "The exit status is 0 if the save is sound, and 1 if it is not."
    })
public final class VerifyCommand implements Subcommand {
  private final Engine engine;

  @Parameters(paramLabel = "FILE", description = "A .salient save.")
  private Path file = Path.of("");

  @Option(names = "--strict", description = "Fail unless every entry could be re-run.")
  private boolean strict;

  @Activate
  public VerifyCommand(@Reference Engine engine) {
    this.engine = engine;
  }

  @Override
  public int run(Terminal terminal) {
    Verification result = verify(SaveFile.examine(file), terminal);
    OptionalInt difference = result.firstDifference();
    boolean partial = result.chainOnly() > 0;
    boolean passed = result.passed() && !(strict && partial);
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("passed", passed);
    json.put("entries", result.entries());
    json.put("firstDifference", difference.isPresent() ? difference.getAsInt() : Data.NULL);
    json.put("chainOnly", result.chainOnly());
    json.put("message", result.message());
    String verdict = !passed ? " FAILED. " : partial ? " passed IN PART. " : " passed. ";
    terminal.result(Data.of(json), () -> terminal.line(file + verdict + result.message()));
    return passed ? DONE : CHECK_FAILED;
  }

  private Verification verify(SaveFile.Contents save, Terminal terminal) {
    int size = save.record().size();
    Verification result;
    try (Progress progress = terminal.progress("verify")) {
      result =
          engine.verify(
              save.record(), done -> progress.update((double) done / size, "entry " + done));
    }
    if (!result.passed() || size == save.declaredEntries()) {
      return result;
    }
    int first = Math.min(size, save.declaredEntries());
    String message =
        "Journal entry %s is %s: the save says that there are %s."
            .formatted(first, first == size ? "missing" : "one too many", save.declaredEntries());
    return new Verification(false, size, OptionalInt.of(first), result.chainOnly(), message);
  }
}
