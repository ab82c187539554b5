package org.salient.politics.internal;

import java.util.Optional;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Power;
import org.salient.model.map.Country;
import org.salient.model.politics.Diplomacy;
import org.salient.model.politics.Politics.Act;

/** The political rules as a service to other rules and to AIs. */
final class Standing implements Diplomacy {
  private final State state;

  Standing(State state) {
    this.state = state;
  }

  @Override
  public Optional<String> objection(Act act) {
    return Acts.objection(state, act);
  }

  @Override
  public boolean holds(Power power, Data conditions) {
    return Conditions.hold(state, power, conditions);
  }

  @Override
  public boolean hasFallen(Power power) {
    return Downfall.hasFallen(state, power);
  }

  @Override
  public int army(Country country) {
    return Minors.army(state, country);
  }

  @Override
  public boolean havePact(Power one, Power other) {
    return Pacts.exists(state, one, other);
  }

  @Override
  public double pactRatio(Power breaker, Power partner) {
    return havePact(breaker, partner) && Pacts.isBreakable(state, breaker, partner)
        ? Pacts.strength(state, breaker, partner)
            / Math.max(1, Pacts.probablyNeeded(state, breaker, partner))
        : 0;
  }

  @Override
  public int entry(Power against) {
    Entry entry = new Entry(state);
    return entry.poolOf(against).map(pool -> entry.level(pool, Entry.ENTRY)).orElse(0);
  }

  @Override
  public int warChance(Power attacker, Power victim) {
    Entry entry = new Entry(state);
    return entry.hurdle(attacker, victim).map(entry::warChance).orElse(100);
  }
}
