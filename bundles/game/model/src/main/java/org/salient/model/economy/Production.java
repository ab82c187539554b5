package org.salient.model.economy;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.Derived;
import org.salient.api.Editor;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Option;
import org.salient.model.Power;

/** The economy of one state. Methods that take an {@link Editor} must be given that state. */
@ProviderType
public interface Production {
  /** The key under which the economy provides this service. */
  Derived<Production> SERVICE = Derived.declared("economy.production");

  /** The service of a state. */
  static Production of(State state) {
    return state.get(SERVICE);
  }

  /**
   * What a power in play would produce if the turn ended now. It is kept until the state changes.
   */
  Plan plan(Power power);

  /** The plan as it would be after an answer to {@link Economy#PLAN}. */
  Plan planAfter(Power power, Answer pin);

  /** The answer to {@link Economy#ASSETS}. */
  List<Item> assets();

  /** Whether a factory works for a power: a red one for any holder, a blue one at home. */
  boolean canUse(Power power, Item factory);

  /** The hexes of the home cities that trains reach from a power's capital, the safest first. */
  List<Integer> homeCities(Power power);

  /** The build points that a power has not spent since it last produced. */
  int pointsLeft(Power power);

  /**
   * A power's building, for clients: {@code points} left; {@code gearing} (class, built, limit);
   * {@code offers}, each as an option of {@link Economy#BUILD} with any {@code objection}; and
   * {@code arrivals} (turn, date, items).
   */
  Data builds(Power power);

  /**
   * The first purchase of a {@link Economy#BUILD} decision that is {@link Economy#ADVISED}.
   *
   * @param share the most of the turn's income that may be spent once it is paid for
   */
  Optional<Option> advised(Decision build, double share);

  /** Takes a resource out of this turn's production, for a reason such as "Burnt as fuel." */
  void consume(Editor editor, Item resource, String reason);

  /** Commits a power to a trade for this turn, unchecked. It replaces its promise to that ally. */
  void promise(Editor editor, Trade trade);
}
