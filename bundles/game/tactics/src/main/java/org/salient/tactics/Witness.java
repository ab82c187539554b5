package org.salient.tactics;

import java.util.function.Supplier;
import org.osgi.annotation.versioning.ProviderType;

/** Hears of what happens in a tick. A battle must not depend on whether anyone is listening. */
@ProviderType
public interface Witness {
  /** For a battle of which only the outcome matters. */
  Witness NONE =
      new Witness() {
        @Override
        public void shot(Actor from, Actor at, String weapon, boolean hit) {}

        @Override
        public void note(Actor about, Supplier<String> sentence) {}
      };

  /** A shot or blow. The plan view draws "melee" and "blast" as bursts, and others as lines. */
  void shot(Actor from, Actor at, String weapon, boolean hit);

  /** A line for the battle's log. The sentence is asked for at once or never. */
  void note(Actor about, Supplier<String> sentence);
}
