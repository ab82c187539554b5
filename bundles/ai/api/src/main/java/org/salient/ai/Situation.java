package org.salient.ai;

import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.WhatIf;
import org.salient.api.ai.Desk;
import org.salient.api.decision.Decision;

/** What a behaviour has to hand. It is good for one decision. */
@ProviderType
public interface Situation {

  Decision decision();

  Desk desk();

  Doctrine doctrine();

  /** The seat's view, on which moves can be tried. */
  default WhatIf state() {
    return desk().state();
  }

  /** The doctrine's value for a dial. */
  default double get(Dial dial) {
    return doctrine().get(dial);
  }
}
