package org.salient.ai;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.ai.Desk;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;

/**
 * The service with the skills that every power needs. A power's AI takes it by constructor and
 * hands it each decision. The doctrine is the file {@code content/doctrine.yaml} in that AI's own
 * bundle.
 */
@ProviderType
public interface Staff {

  /**
   * Answers with the best legal proposal. If there is none, it takes the rules' advice, and failing
   * that the default.
   *
   * @param own the power's own behaviours; one with the id of a staff behaviour replaces it
   */
  Answer decide(Decision decision, Desk desk, List<Behaviour> own);

  /** The staff's behaviours, for one that a power wants to build on. */
  List<Behaviour> behaviours();
}
