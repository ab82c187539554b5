package org.salient.model.map;

import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** A named hex: a city, port, mine, oil field or island. A hex has at most one place. */
@ProviderType
public interface Place extends Named {
  /** The {@link #port()} of a great harbour or naval base. */
  String MAJOR_PORT = "major";

  /** The {@link #port()} of any other harbour. */
  String MINOR_PORT = "minor";

  /** Where it lies. */
  int hex();

  /** Whether the rules count it as a city. */
  boolean isCity();

  /** Whether it is its country's capital. */
  boolean isCapital();

  /** Whether it counts towards victory. */
  boolean isObjective();

  /** How prominent its label is, from 1 (shown on a view of the world) to 5 (only close up). */
  int rank();

  /** {@link #MAJOR_PORT}, {@link #MINOR_PORT} or nothing. */
  Optional<String> port();

  /** Whether its port freezes in winter weather. */
  boolean isIced();

  /** All its factories, red ones included. */
  int factories();

  /** Those of its factories that also work for a conqueror. */
  int redFactories();

  /** The resources other than oil that it yields in a turn. */
  int resources();

  /** The oil that it yields in a turn. */
  int oil();

  /** Whether it has a port of either size. */
  default boolean isPort() {
    return port().isPresent();
  }

  /** Whether it has a major port. */
  default boolean isMajorPort() {
    return port().filter(MAJOR_PORT::equals).isPresent();
  }
}
