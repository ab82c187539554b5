package org.salient.host;

import java.util.List;
import java.util.Set;

/** Whose eyes a game is seen through: the host's, which see every secret, or some seats'. */
public record Viewer(boolean isHost, Set<String> seats) {
  public static final Viewer HOST = new Viewer(true, Set.of());
  public static final Viewer SPECTATOR = new Viewer(false, Set.of());

  public Viewer {
    seats = Set.copyOf(seats);
  }

  public static Viewer seat(String seat) {
    return new Viewer(false, Set.of(seat));
  }

  /** Whether this viewer may know a secret that is meant for the given seats. */
  public boolean sees(List<String> audience) {
    return isHost || audience.stream().anyMatch(seats::contains);
  }
}
