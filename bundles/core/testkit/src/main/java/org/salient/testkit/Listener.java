package org.salient.testkit;

import java.util.Optional;
import org.salient.api.ai.Ai;
import org.salient.api.ai.Desk;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;

/** An AI that only notes what the modules advise. */
final class Listener implements Ai {
  private volatile Optional<Answer> heard = Optional.empty();

  @Override
  public String id() {
    return "advice-listener";
  }

  @Override
  public Answer decide(Decision decision, Desk desk) {
    heard = desk.advice();
    return heard.orElseGet(() -> decision.defaultAnswer(desk.state()));
  }

  Optional<Answer> heard() {
    return heard;
  }
}
