package org.salient.api.ai;

import org.osgi.annotation.versioning.ConsumerType;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;

/**
 * A computer player: a {@code @Component} in a bundle whose {@code module.yaml} says {@code kind:
 * ai}.
 *
 * <p>One instance serves every seat of every game. So that a resumed game equals an unbroken one,
 * an answer must depend only on the decision and the {@link Desk}. An AI that throws, overruns its
 * budget or answers illegally gets the decision's default, and that is counted.
 */
@ConsumerType
public interface Ai {

  /** The id in this module's {@code module.yaml}. */
  String id();

  Answer decide(Decision decision, Desk desk);
}
