package org.salient.api;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The answer to a {@link Query} as the modules build it up.
 *
 * @param <R> the type of the answer
 */
@ProviderType
public interface Tally<R> {

  R value();

  /** Changes the answer, with a label that players see, such as "Attack across a river". */
  void set(R value, String label);

  /** The changes so far, in order. */
  List<Line<R>> lines();

  /** One change to the answer. */
  @ProviderType
  interface Line<R> {
    String label();

    /** The id of the module that made it. */
    String module();

    R before();

    R after();
  }
}
