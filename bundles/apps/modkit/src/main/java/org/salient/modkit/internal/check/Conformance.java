package org.salient.modkit.internal.check;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.host.ModuleCatalog;
import org.salient.host.Offer;
import org.salient.host.RefusedException;
import org.salient.modkit.internal.check.Finding.Result;
import org.salient.modkit.internal.check.Playthrough.Trace;
import org.salient.modules.Workbench;

/** Runs the checks on files, in their order. A check that another stands on comes before it. */
final class Conformance {
  private static final String RESOLVES = "resolves";
  private static final String UNLOADS = "unloads";

  private final Workbench workbench;
  private final Stage stage;
  private final Teaching teaching;
  private final Data typed;
  private final Consumer<Finding> report;
  private final Map<List<Object>, Trace> baselines = new HashMap<>();

  /**
   * Prepares the suite.
   *
   * @param manual the folder of the release's manual
   * @param typed the keys of a {@link Plan} that were given on the command line
   */
  Conformance(
      Workbench workbench,
      ModuleCatalog installed,
      Path manual,
      Data typed,
      Consumer<Finding> report) {
    this.workbench = workbench;
    this.stage = new Stage(installed);
    this.teaching = new Teaching(stage, manual);
    this.typed = typed;
    this.report = report;
  }

  /**
   * Checks the modules of a file.
   *
   * @param only a module's id, or empty text for all that the file holds
   * @throws BadInputException if the command line names an unknown scenario or AI
   */
  void check(Path file, String only) {
    try (Subject subject = new Subject(workbench, stage, file)) {
      try {
        subject.load();
      } catch (BadInputException failure) {
        fail(only.isEmpty() ? String.valueOf(file.getFileName()) : only, RESOLVES, failure);
        return;
      }
      stage.requireKnown(typed);
      List<Offer> modules =
          subject.offers().stream().filter(it -> only.isEmpty() || it.id().equals(only)).toList();
      modules.forEach(module -> check(subject, module));
      subject.unload();
      checkUnloads(subject, modules.get(modules.size() - 1).id());
    }
  }

  private void check(Subject subject, Offer module) {
    String id = module.id();
    Trial trial;
    Trace baseline;
    try {
      trial = new Trial(stage, subject, module, typed);
      baseline = baselines.computeIfAbsent(trial.baselineKey(), key -> trial.withoutIt());
    } catch (BadInputException failure) {
      fail(id, RESOLVES, failure);
      return;
    }
    run(id, RESOLVES, () -> module.pin() + " comes up, and its documents can be read.");
    if (run(id, "plays", trial::plays)) {
      if (run(id, "repeats", trial::repeats)) {
        run(id, "resumes", trial::resumes);
      } else {
        report.accept(new Finding(id, "resumes", Result.SKIPPED, "Its games must repeat first."));
      }
      run(id, "switches", trial::switches);
      run(id, "idles", () -> trial.idles(baseline));
      if (Teaching.isIn(module)) {
        run(id, "teaches", () -> teaching.check(module, trial::gameOf));
      }
    }
  }

  private void checkUnloads(Subject subject, String id) {
    if (!subject.hasClasses()) {
      report.accept(new Finding(id, UNLOADS, Result.SKIPPED, "It has no classes."));
    } else if (subject.isCollected()) {
      report.accept(new Finding(id, UNLOADS, Result.PASSED, "Its class loader was released."));
    } else {
      String why =
          "Its classes stay in memory after it is removed. Look for a thread that it starts, a"
              + " ThreadLocal, or one of its objects in a cache or registry of the JDK or a library.";
      report.accept(new Finding(id, UNLOADS, Result.FAILED, why));
    }
  }

  private boolean run(String id, String check, Supplier<String> body) {
    try {
      report.accept(new Finding(id, check, Result.PASSED, body.get()));
      return true;
    } catch (BadInputException | RefusedException failure) {
      fail(id, check, failure);
      return false;
    }
  }

  private void fail(String id, String check, RuntimeException failure) {
    report.accept(new Finding(id, check, Result.FAILED, String.valueOf(failure.getMessage())));
  }
}
