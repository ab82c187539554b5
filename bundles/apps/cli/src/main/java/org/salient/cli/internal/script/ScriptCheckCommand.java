package org.salient.cli.internal.script;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.modules.ScriptCheck;
import org.salient.script.Language;
import org.salient.storage.DataFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=script check")
@Command(description = "Checks a strategy script, a rule script or a doctrine file.")
public final class ScriptCheckCommand implements Subcommand {
  private final Language language;
  private final ScriptCheck check;

  @Parameters(paramLabel = "FILE", description = "The script. Its extension names its kind.")
  private Path file = Path.of("");

  @Option(
      names = "--as",
      paramLabel = "KIND",
      description = "The kind of script, if its name does not say. Otherwise each is tried.")
  private @Nullable String typed;

  private record Verdict(String kind, List<String> faults) {}

  @Activate
  public ScriptCheckCommand(@Reference Language language, @Reference ScriptCheck check) {
    this.language = language;
    this.check = check;
  }

  @Override
  public int run(Terminal terminal) {
    String text = DataFiles.text(file);
    Verdict verdict =
        kinds().stream()
            .map(
                kind ->
                    new Verdict(kind, check.fault(file, kind, text).orElse("").lines().toList()))
            .min(Comparator.comparingInt(each -> each.faults().size()))
            .orElseThrow(() -> new BadInputException("No kind of script is installed."));
    boolean passed = verdict.faults().isEmpty();
    List<String> rules =
        passed ? language.compile(verdict.kind(), file.toString(), text).rules() : List.of();
    terminal.result(
        Data.map(
            "passed", passed, "kind", verdict.kind(), "rules", rules, "faults", verdict.faults()),
        () -> {
          verdict.faults().forEach(terminal::line);
          String count = rules.size() + (rules.size() == 1 ? " rule." : " rules.");
          terminal.line(
              passed
                  ? "%s is a sound .%s script, with %s".formatted(file, verdict.kind(), count)
                  : "It was read as a ." + verdict.kind() + " script.");
        });
    return passed ? DONE : CHECK_FAILED;
  }

  private List<String> kinds() {
    List<String> all = language.dialects();
    if (typed != null) {
      return List.of(Names.resolve("kind of script", typed, all));
    }
    String name = file.toString().toLowerCase(Locale.ROOT).replaceAll("[.]txt$", "");
    return all.stream()
        .filter(kind -> name.endsWith("." + kind))
        .findFirst()
        .map(List::of)
        .orElse(all);
  }
}
