package org.salient.api.ai;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.WhatIf;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Refusal;

/** What an AI has to hand while it makes one decision. */
@ProviderType
public interface Desk {

  /** The seat's view. What is tried on it is rolled back afterwards; its derived values last. */
  WhatIf state();

  /** The documents under {@code content/} in this AI's own bundle. The game's are the state's. */
  Content content();

  /** Why an answer to this decision would be refused, as the view now stands. */
  Optional<Refusal> check(Answer answer);

  /** What the modules advise for this decision. The last module with an opinion is heard. */
  Optional<Answer> advice();

  /** How well the seat's AI is asked to play. An AI with only one way of playing may ignore it. */
  Level level();

  /** A stream fixed by the game's seed, the seat and the decision. It is not the dice. */
  RandomGenerator random();

  /** A note from this seat's memory, or null data. Notes are private and are kept in the save. */
  Data note(String key);

  /**
   * Writes a note, or removes it if the value is null. Each changed note goes into the journal
   * whole, so keep a long plan under one key and the progress through it under another.
   */
  void setNote(String key, @Nullable Object value);

  /** Says why the coming answer was chosen, in words for a player. */
  void explain(String reason);

  /**
   * Keeps a picture of the seat's plans with the coming answer, for clients to show to those who
   * may read its reason. It stands until the seat shows another with the same id.
   */
  void show(String id, Data picture);

  /** The decision's default, for an AI that has no view of its own. Studies count how often. */
  Answer takeDefault();

  /**
   * Counts work against this decision's budget, in units of about a microsecond. Past the budget
   * the AI is stopped. Budgets count work rather than time so that results repeat.
   */
  void spend(long work);

  /** The work that may still be spent on this decision. */
  long budgetLeft();
}
