package org.salient.kernel.internal.sequence;

import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.salient.api.Registrar;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Refusal;
import org.salient.kernel.internal.rules.Hook;
import org.salient.kernel.internal.rules.ModuleFault;
import org.salient.kernel.internal.rules.RuledState;

/** A decision that a module has asked, and the judge of its answers. */
public record Question(String module, Decision decision, Answer defaultAnswer) {
  private static final int TRIES_FOR_A_DEFAULT = 200;

  /** The question, with another default if some module vetoes the one that it came with. */
  static Question of(String module, Decision decision, RuledState state) {
    Question asked = new Question(module, decision, decision.defaultAnswer(state));
    if (asked.veto(state, asked.defaultAnswer).isEmpty()) {
      return asked;
    }
    Random random = new Random(0);
    return Stream.generate(() -> decision.form().randomAnswer(state, random))
        .limit(TRIES_FOR_A_DEFAULT)
        .filter(answer -> asked.objection(state, answer).isEmpty())
        .filter(answer -> asked.veto(state, answer).isEmpty())
        .findFirst()
        .map(answer -> new Question(module, decision.orElse(answer), answer))
        .orElse(asked);
  }

  /** Why an answer is refused. The default never is, so that a game can always go on. */
  public Optional<Refusal> refusal(RuledState state, Answer answer) {
    if (answer.equals(defaultAnswer)) {
      return Optional.empty();
    }
    try {
      return objection(state, answer).or(() -> veto(state, answer));
    } catch (ModuleFault fault) {
      fault.log("while checking an answer to " + decision.kind());
      state.forgetDerived();
      return Optional.of(new Refusal(fault.module(), "The rule failed: " + fault.reason()));
    }
  }

  private Optional<Refusal> objection(RuledState state, Answer answer) {
    return new Hook<>(module, decision)
        .call(it -> it.objection(state, answer))
        .map(why -> new Refusal(module, why));
  }

  private Optional<Refusal> veto(RuledState state, Answer answer) {
    for (Hook<Registrar.Veto> veto : state.rulebook().vetoes(decision.kind())) {
      Optional<String> reason = veto.call(it -> it.reason(state, decision, answer));
      if (reason.isPresent()) {
        return Optional.of(new Refusal(veto.module(), reason.get()));
      }
    }
    return Optional.empty();
  }
}
