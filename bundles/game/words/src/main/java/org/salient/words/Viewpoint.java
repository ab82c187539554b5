package org.salient.words;

import org.salient.api.State;
import org.salient.model.Power;

/** The context of the words that speak of "me": a power, and the war as its seat sees it. */
public final class Viewpoint {
  private final State state;
  private final Power power;

  public Viewpoint(State state, Power power) {
    this.state = state;
    this.power = power;
  }

  public State state() {
    return state;
  }

  public Power power() {
    return power;
  }
}
