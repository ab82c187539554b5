package org.salient.ai;

import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.data.Data;

/** What is particular to a power: its aims, its temper and the behaviours that it trusts. */
@ProviderType
public interface Doctrine {

  /** What the scores of a behaviour are multiplied by: 1 unless it is set, and 0 for never. */
  double weight(String behaviourId);

  /** The value of a dial. */
  double get(Dial dial);

  /** The part of the doctrine under a key, such as {@code objectives}, or null data. */
  Data section(String key);
}
