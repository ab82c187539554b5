package org.salient.model.politics;

import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.Derived;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Power;
import org.salient.model.map.Country;

/**
 * How politics stand in one state, where they {@linkplain Politics#isOn are on}. On a seat's view
 * it knows only the chits that the seat may see, and takes each of the others to be an average one.
 */
@ProviderType
public interface Diplomacy {
  /** The key under which the political rules provide this service. */
  Derived<Diplomacy> SERVICE = Derived.declared("politics.diplomacy");

  /** The service of a state. */
  static Diplomacy of(State state) {
    return state.get(SERVICE);
  }

  /** Why a power may not declare something now, in words for a player. */
  Optional<String> objection(Politics.Act act);

  /**
   * Whether conditions hold for a power. They are a map in the words of {@code tables/politics},
   * such as {@code {at-war: ussr, conquered: poland}}. Null data always holds.
   */
  boolean holds(Power power, Data conditions);

  /** Whether a power has lost its chief home country, whether or not it fights on. */
  boolean hasFallen(Power power);

  /** The land strength that a neutral country would set up if it joined the war now. */
  int army(Country country);

  /** Whether two powers have a neutrality pact. */
  boolean havePact(Power one, Power other);

  /**
   * A power's garrison and chits on a pact's border, over what it needs to break the pact. It is 0
   * while the pact cannot be broken at all.
   */
  double pactRatio(Power breaker, Power partner);

  /** The US entry level against a power, or 0 if there is no such thing. */
  int entry(Power against);

  /** The chance in percent that a power wins the vote for a war. Only the USA has to. */
  int warChance(Power attacker, Power victim);
}
