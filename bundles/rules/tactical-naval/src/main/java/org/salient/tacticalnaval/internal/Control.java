package org.salient.tacticalnaval.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A platform's course, speed or altitude, or one of its weapons, and who claims it. */
final class Control {
  private final List<Claim> claims = new ArrayList<>(2);

  /** The claim that was last obeyed. */
  @Nullable Claim obeyed;

  /** A claim takes the place of any of its own priority. Others wait behind it, or it for them. */
  void claim(Claim claim) {
    for (int i = 0; i < claims.size(); i++) {
      if (claims.get(i).priority() == claim.priority()) {
        claims.set(i, claim);
        return;
      }
    }
    claims.add(claim);
  }

  /** The highest claim that still holds. */
  @Nullable Claim settle(double now) {
    Claim best = null;
    for (int i = claims.size() - 1; i >= 0; i--) {
      Claim claim = claims.get(i);
      if (!claim.holds(now)) {
        claims.remove(i);
      } else if (best == null || claim.priority() > best.priority()) {
        best = claim;
      }
    }
    obeyed = best;
    return best;
  }
}
