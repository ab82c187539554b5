package org.salient.host;

import org.salient.api.decision.Refusal;

/** An answer or request that the game did not accept. The game is as it was. */
public final class RefusedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String module;
  private final String reason;

  public RefusedException(Refusal refusal) {
    super(refusal.reason());
    this.module = refusal.module();
    this.reason = refusal.reason();
  }

  /** A refusal by the engine itself. */
  public RefusedException(String reason) {
    this(new Refusal(Refusal.ENGINE, reason));
  }

  public Refusal refusal() {
    return new Refusal(module, reason);
  }
}
