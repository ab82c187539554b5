package org.salient.ai;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * One skill, such as choosing losses. One instance serves every game, so it keeps nothing in
 * fields: what it must remember goes in the desk's notes.
 */
@ConsumerType
public interface Behaviour {

  /** The name by which a doctrine weighs it and a power replaces it. */
  String id();

  /** Whether it has anything to say about this kind of decision. */
  boolean handles(String decisionKind);

  /**
   * What it would answer, if anything. What it tries on the state is rolled back before the next
   * behaviour is asked. The notes that it writes are kept even if another proposal wins.
   */
  Optional<Proposal> propose(Situation situation);

  /** The numbers that it reads from the doctrine. */
  default List<Dial> dials() {
    return List.of();
  }

  /** The keys of the doctrine's {@linkplain Doctrine#section sections} that it reads. */
  default List<String> sections() {
    return List.of();
  }
}
