package org.salient.unlimitedbreakdown.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.osgi.service.component.annotations.Component;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.model.Display;
import org.salient.model.Note;
import org.salient.model.Power;
import org.salient.model.Queries;
import org.salient.model.Steps;
import org.salient.model.Unit;

/** Any corps of a major power breaks down into two new divisions, and waits for their return. */
@Component
public final class UnlimitedBreakdown implements GameModule {
  static final String ID = "unlimited-breakdown";

  @Override
  public String id() {
    return ID;
  }

  @Override
  public void register(Registrar registrar) {
    if (registrar.isOn("divisions")) {
      new GeneratedDivisions().takeOver(registrar);
    } else {
      new GeneratedDivisions().install(registrar);
    }
    // After the breakdowns, since a corps that has just entered the pool may be the match.
    registrar.append(
        Steps.BREAKDOWN,
        Step.leaf("reform-destroyed", "Reform destroyed divisions", PoolSteps::reformDestroyed)
            .help(
                "Two destroyed divisions that match a corps in the breakdown pool must reform it."
                    + " It goes to the force pool, where it can be built again."));
    registrar.advise(
        PoolSteps.POOL_REFORM, (state, decision) -> Optional.of(decision.defaultAnswer(state)));
    registrar.contribute(
        Queries.DESTROYED_TO,
        (state, unit, pool) -> {
          if (BreakdownPool.isGenerated(unit)) {
            pool.set(BreakdownPool.POOL, "A generated division");
          }
        });
    Display.FIGURES.add(registrar, UnlimitedBreakdown::figures);
    registrar.windDown(PoolSteps::windDown);
  }

  private static List<Note> figures(State state, Power power) {
    List<Unit> waiting = BreakdownPool.waiting(state, power);
    String needs =
        waiting.stream()
            .map(corps -> corps.label() + " needs " + BreakdownPool.needs(state, corps) + ".")
            .collect(Collectors.joining(" "));
    return waiting.isEmpty()
        ? List.of()
        : List.of(Note.of("Breakdown pool", waiting.size() + " corps").hint(needs));
  }
}
