package org.salient.api;

import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The seats that may know a secret. The host knows them all. */
public final class Audience {
  /** A secret that no seat knows, such as the order of a shuffled deck. */
  public static final Audience NOBODY = new Audience(List.of());

  private final List<String> seats;

  private Audience(List<String> seats) {
    this.seats = seats;
  }

  public static Audience of(String... seats) {
    return of(List.of(seats));
  }

  public static Audience of(Collection<String> seats) {
    return new Audience(List.copyOf(new TreeSet<>(seats)));
  }

  /** The seats, sorted. */
  public List<String> seats() {
    return seats;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Audience that && seats.equals(that.seats);
  }

  @Override
  public int hashCode() {
    return seats.hashCode();
  }

  @Override
  public String toString() {
    return seats.toString();
  }
}
