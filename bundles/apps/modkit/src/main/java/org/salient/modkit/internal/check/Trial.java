package org.salient.modkit.internal.check;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.host.Controller;
import org.salient.host.LogLine;
import org.salient.host.Offer;
import org.salient.host.Scenario;
import org.salient.host.Setup;
import org.salient.modkit.internal.check.Playthrough.Trace;
import org.salient.orders.StandingOrders;

/** The games that try one module. Each check says what it saw, or throws what is wrong. */
final class Trial {
  /** The game is reopened at so many points, and at so many of the module's own decisions. */
  private static final int REOPENINGS = 6;

  private static final String KEEP_NOTHING =
      "Keep nothing in fields: what a rule must remember goes in the state, and an AI's in notes.";

  private final Stage stage;
  private final Subject subject;
  private final Offer module;
  private final Plan plan;
  private final Setup with;
  private final Setup without;
  private Trace usual = new Trace(List.of(), List.of());

  Trial(Stage stage, Subject subject, Offer module, Data typed) {
    this.stage = stage;
    this.subject = subject;
    this.module = module;
    module.documents().names().forEach(module.documents()::get);
    StandingOrders.checkKinds(module.documents());
    stage.scenariosOf(module);
    plan = Plan.of(module, typed);
    Map<String, Data> needed = stage.requirements(module);
    boolean indispensable = stage.scenario(plan.scenario()).needs(module.id());
    without = stage.setup(indispensable ? plan.in(Plan.PROVING_GROUND) : plan).withRules(needed);
    with = including(stage.setup(plan).withRules(needed));
  }

  private boolean isAi() {
    return module.isAi();
  }

  private Setup including(Setup setup) {
    if (isAi()) {
      Map<String, Controller> seats = new LinkedHashMap<>(setup.seats());
      seats.put(seats.keySet().iterator().next(), Controller.ai(module.id()));
      return setup.withSeats(seats);
    }
    Map<String, Data> rules = new LinkedHashMap<>(setup.rules());
    rules.put(module.id(), Data.EMPTY_MAP);
    return setup.withRules(rules);
  }

  /** A game of another scenario, with the module in it. */
  Setup gameOf(String scenario) {
    return including(stage.setup(plan.in(scenario)).withRules(without.rules()));
  }

  String plays() {
    for (Scenario own : stage.scenariosOf(module)) {
      Playthrough.of(stage.engine(), gameOf(own.id()), own.id().equals(plan.scenario()) ? 0 : 1);
    }
    usual = Playthrough.of(stage.engine(), with, plan.turns());
    List<String> types = usual.log().stream().map(LogLine::type).distinct().toList();
    for (String expected : plan.events()) {
      if (!types.contains(expected)) {
        throw new BadInputException(
            "Its check expects the event '%s', which never happened.%s"
                .formatted(
                    expected,
                    Names.nearest(expected, types)
                        .map(" Did you mean '%s'?"::formatted)
                        .orElse("")));
      }
    }
    long own = usual.log().stream().filter(line -> line.module().equals(module.id())).count();
    return "%s decisions of %s, in which it logged %s events."
        .formatted(usual.moments().size(), plan.scenario(), own);
  }

  String repeats() {
    try (Playthrough again = new Playthrough(stage.engine(), with, plan.turns())) {
      usual.checkSame(
          again.finish(),
          "Take chance only from Play.roll or Desk.random, and no order from a HashSet. "
              + KEEP_NOTHING);
      again.verify();
    }
    return "The same seed gave the same game, and its journal verifies.";
  }

  String resumes() {
    int length = usual.moments().size();
    int every = Math.max(1, length / REOPENINGS);
    int atOwn = 0;
    int saves = 0;
    try (Playthrough play = new Playthrough(stage.engine(), with, plan.turns())) {
      while (play.step()) {
        boolean own =
            play.game().pending().stream().anyMatch(it -> it.module().equals(module.id()));
        if (play.steps() == length / 2) {
          play.throughFile(subject::load);
          saves++;
        } else if ((own && atOwn++ < REOPENINGS) || play.steps() % every == 0) {
          play.reopen();
          saves++;
        }
      }
      usual.checkSame(play.trace(), KEEP_NOTHING);
    }
    return "A game that was saved and resumed " + saves + " times equals the unbroken one.";
  }

  String switches() {
    Switching switching = new Switching(stage, subject, module);
    return isAi() ? switching.ofAi(without, plan.turns()) : switching.ofRule(without, plan.turns());
  }

  /** The module has been played with by now, so anything that it did to shared objects shows. */
  String idles(Trace before) {
    Trace installed = Playthrough.of(stage.engine(), without, plan.turns());
    before.checkSame(installed, "A module must act only through its Registrar or its answers.");
    boolean unseen =
        with.scenario().equals(without.scenario()) && before.texts().equals(usual.texts());
    return "A game without it is the same whether or not it is installed."
        + (unseen
            ? " With it on, the log was the same too: try another --scenario or --seed."
            : "");
  }

  /** What stands for {@link #withoutIt} among games that have been played already. */
  List<Object> baselineKey() {
    return List.of(without, plan.turns());
  }

  /** Plays the game that has nothing to do with the module, while it is not installed. */
  Trace withoutIt() {
    subject.unload();
    try {
      return Playthrough.of(stage.engine(), without, plan.turns());
    } finally {
      subject.load();
    }
  }
}
