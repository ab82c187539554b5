package org.salient.modkit.internal.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.host.ModuleCatalog;
import org.salient.host.ModuleDescriptor;
import org.salient.host.Offer;
import org.salient.modkit.internal.check.Finding.Result;
import org.salient.modules.Workbench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=module check")
@Command(
    description = {
      "Runs the conformance suite on a module.",
      "It must come up, play, repeat, survive saving, switch on and off at each safe step, change"
          + " nothing when off, and unload. Checking a jar runs its code, but does not deploy it."
    },
    footer = "Example: salient module check target/fog-of-war.jar --scenario atlantic")
public final class CheckCommand implements Subcommand {
  private final Workbench workbench;
  private final ModuleCatalog catalog;
  private final List<Finding> findings = new ArrayList<>();

  @Parameters(
      arity = "0..*",
      paramLabel = "JAR",
      description = "A jar, a zip, a data module's folder, or the id of an installed module.")
  private List<String> typed = new ArrayList<>();

  @Option(names = "--all-rules", description = "Check every optional rule that is installed.")
  private boolean allRules;

  @Option(
      names = "--scenario",
      paramLabel = "ID",
      description = "Default: a small one of all arms.")
  private @Nullable String scenario;

  @Option(names = "--turns", paramLabel = "N", description = "The length of a game. Default: 2.")
  private @Nullable Integer turns;

  @Option(names = "--seed", paramLabel = "N", description = "Fixes dice and AIs. Default: 1.")
  private @Nullable Long seed;

  @Option(names = "--ai", paramLabel = "AI", description = "Who plays. Default: random.")
  private @Nullable String ai;

  /** A file, and the id of the one module in it that is wanted, or empty text for all. */
  private record Target(Path file, String id) {}

  @Activate
  public CheckCommand(@Reference Workbench workbench, @Reference ModuleCatalog catalog) {
    this.workbench = workbench;
    this.catalog = catalog;
  }

  @Override
  public int run(Terminal terminal) {
    List<Target> targets = targets();
    Data plan = Data.map("scenario", scenario, "turns", turns, "seed", seed, "ai", ai);
    Path manual = Path.of(System.getProperty("salient.install", "."), "docs");
    Conformance suite = new Conformance(workbench, catalog, manual, plan, it -> show(it, terminal));
    targets.forEach(target -> suite.check(target.file(), target.id()));
    List<String> failed =
        findings.stream()
            .filter(it -> it.result() == Result.FAILED)
            .map(Finding::module)
            .distinct()
            .toList();
    terminal.result(
        Data.map("passed", failed.isEmpty())
            .with("checks", findings.stream().map(Finding::json).toList()),
        () -> terminal.line(failed.isEmpty() ? "Passed." : "Failed: " + String.join(", ", failed)));
    return failed.isEmpty() ? DONE : CHECK_FAILED;
  }

  private List<Target> targets() {
    List<Offer> optional = catalog.offered().stream().filter(offer -> !offer.base()).toList();
    List<String> ids = optional.stream().map(Offer::id).toList();
    List<Target> targets = new ArrayList<>();
    for (String word : typed) {
      Optional<String> id = Names.match(word, ids);
      if (Files.exists(Path.of(word))) {
        targets.add(new Target(Path.of(word).toAbsolutePath().normalize(), ""));
      } else if (id.isPresent()) {
        targets.add(installed(id.get()));
      } else {
        String hint = Names.nearest(word, ids).map(" Did you mean '%s'?"::formatted).orElse("");
        throw new BadInputException("There is no file or optional module '" + word + "'." + hint);
      }
    }
    optional.stream()
        .filter(offer -> allRules && offer.descriptor().kind().equals(ModuleDescriptor.RULE))
        .forEach(offer -> targets.add(installed(offer.id())));
    if (targets.isEmpty()) {
      throw new BadInputException("Name a jar, a folder or a module, or add --all-rules.");
    } else if (turns != null && turns < 1) {
      throw new BadInputException("--turns must be at least 1.");
    }
    return targets;
  }

  private Target installed(String id) {
    return new Target(workbench.fileOf(id).orElseThrow(), id);
  }

  private void show(Finding finding, Terminal terminal) {
    if (findings.stream().noneMatch(it -> it.module().equals(finding.module()))) {
      terminal.line(finding.module());
    }
    findings.add(finding);
    String mark =
        switch (finding.result()) {
          case PASSED -> "ok";
          case SKIPPED -> "--";
          case FAILED -> "FAIL";
        };
    terminal.paragraph("  %-5s%-10s".formatted(mark, finding.check()), finding.text());
  }
}
