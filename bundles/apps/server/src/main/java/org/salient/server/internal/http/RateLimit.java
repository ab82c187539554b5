package org.salient.server.internal.http;

import static org.salient.server.internal.http.Problem.Code.BUSY;

import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;

/** Gives each key a credit of requests, which refills at a steady rate. */
public final class RateLimit {
  /** What one request of the cheapest sort uses up: so 100 a second, after a burst of 1,000. */
  private static final long MILLIS_EACH = 10;

  private static final long CREDIT_MILLIS = 10_000;
  private static final int KEYS_BEFORE_TIDYING = 1000;

  private final InstantSource time;

  /** When each key's credit will be whole again. */
  private final Map<String, Long> wholeAt = new HashMap<>();

  public RateLimit(InstantSource time) {
    this.time = time;
  }

  /** Takes the worth of so many cheap requests from a key's credit, or refuses. */
  public synchronized void charge(String key, int weight) {
    long now = time.millis();
    if (wholeAt.size() > KEYS_BEFORE_TIDYING) {
      wholeAt.values().removeIf(whole -> whole <= now);
    }
    // Bounded above too, in case the machine's clock has been set back.
    long from = Math.min(Math.max(now, wholeAt.getOrDefault(key, now)), now + CREDIT_MILLIS);
    long next = from + weight * MILLIS_EACH;
    boolean spent = next > now + CREDIT_MILLIS;
    wholeAt.put(key, spent ? from : next);
    if (spent) {
      throw BUSY.because("That was too much at once. Wait a second, and try again.");
    }
  }
}
