package org.salient.host;

import java.util.Optional;
import org.salient.api.data.Data;

/**
 * An optional module that is on in a game.
 *
 * @param build the pinned build, unless it is missing
 * @param offered the build that new games get, if there is one
 */
public record RuleInUse(Pin pin, Data settings, Optional<Offer> build, Optional<Offer> offered) {

  /** Whether the pinned build is no longer offered, so that the game should be asked to move. */
  public boolean isWithdrawn() {
    return offered.filter(offer -> offer.hash().equals(pin.hash())).isEmpty();
  }
}
