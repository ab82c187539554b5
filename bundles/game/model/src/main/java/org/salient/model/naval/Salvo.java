package org.salient.model.naval;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.model.Unit;

/** One side's fire in a round. */
@ProviderType
public interface Salvo {
  /** The side that fires. */
  String side();

  /** The sort of fire, such as {@link SeaBattle#SURFACE}. */
  String fire();

  /** The units that fire. */
  List<Unit> shooters();

  /** The ships that can be hit. */
  List<Unit> targets();
}
