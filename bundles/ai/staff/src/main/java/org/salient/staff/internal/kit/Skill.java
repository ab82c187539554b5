package org.salient.staff.internal.kit;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.salient.ai.Behaviour;
import org.salient.ai.Dial;
import org.salient.ai.Proposal;
import org.salient.ai.Situation;

/** A behaviour that is one function, for one kind of decision. */
public record Skill(
    String id,
    String kind,
    Function<Council, Optional<Proposal>> function,
    List<Dial> dials,
    List<String> sections)
    implements Behaviour {

  public static Skill of(String id, String kind, Function<Council, Optional<Proposal>> function) {
    return new Skill(id, kind, function, List.of(), List.of());
  }

  /** This skill, declaring what it reads from the doctrine. */
  public Skill reading(List<Dial> newDials, String... newSections) {
    return new Skill(id, kind, function, newDials, List.of(newSections));
  }

  @Override
  public boolean handles(String decisionKind) {
    return kind.equals(decisionKind);
  }

  @Override
  public Optional<Proposal> propose(Situation situation) {
    return function.apply(new Council(situation));
  }
}
