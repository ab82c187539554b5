package org.salient.script;

import org.osgi.annotation.versioning.ProviderType;

/**
 * One evaluation of a script, for one thread. Its methods throw {@link
 * org.salient.api.data.BadInputException}, with the place in the script, if a word refuses a value
 * or the steps run out. The memory is then half changed.
 */
@ProviderType
public interface Run {
  /** The steps that a run may take in all. A step is about one word or sign of the script. */
  long MAX_STEPS = 10_000_000;

  /** Lowers the limit on steps. */
  Run limit(long steps);

  /** Follows the rules that have no {@code WHEN}, from first to last. */
  void perform();

  /**
   * Follows the rules that wait for an occasion.
   *
   * @param topic the topic's name, or "" if the occasion has none
   * @param contexts an object for each context that the occasion adds
   */
  void perform(String occasion, String topic, Object... contexts);

  /** The steps taken so far. */
  long steps();
}
