package org.salient.model.land;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.decision.Option;
import org.salient.model.Unit;

/**
 * A way to break a corps down into two divisions, and to reform it. A rule says which counters come
 * and go. {@link #install} adds what all such rules share: the steps, the decisions, the log,
 * advice for AIs, and that the units be a major power's, ready, and outside enemy zones of control.
 */
@ConsumerType
public interface Regrouping {
  /** Decision (assign): one corps and one of its {@link #breakdowns}. Also the event. */
  String BREAKDOWN = "breakdown";

  /** Decision (assign): two divisions and one of their {@link #reforms}. Also the event. */
  String REFORM = "reform";

  /** The ways in which a corps can break down, the best first. */
  List<Option> breakdowns(State state, Unit corps);

  /** Why a corps has no {@link #breakdowns}, as a sentence. */
  String whyNoBreakdown(State state, Unit corps);

  /** Takes the corps off the map, and returns the divisions that it has put in its hex. */
  List<Unit> breakDown(Play play, Unit corps, String way);

  /** The ways in which two stacked divisions can reform, the best first. */
  List<Option> reforms(State state, Unit one, Unit other);

  /** Why two divisions have no {@link #reforms}, as a sentence. */
  String whyNoReform(State state, Unit one, Unit other);

  /** Takes the divisions off the map, and returns the corps that it has put in their hex. */
  Unit reform(Play play, Unit one, Unit other, String way);

  /** What players are told of the step in which corps break down. */
  String breakdownHelp();

  /** What players are told of the step in which corps reform. */
  String reformHelp();

  /** Adds this rule's steps and advice to a game. */
  default void install(Registrar registrar) {
    new RegroupingSteps(this).install(registrar, registrar::append);
  }

  /** As {@link #install}, in place of the steps of a rule that is on and that this supersedes. */
  default void takeOver(Registrar registrar) {
    new RegroupingSteps(this)
        .install(registrar, (parent, step) -> registrar.replace(parent + "/" + step.name(), step));
  }
}
