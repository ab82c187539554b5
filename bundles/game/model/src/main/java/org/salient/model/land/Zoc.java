package org.salient.model.land;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.Derived;
import org.salient.api.State;
import org.salient.model.Power;
import org.salient.model.Unit;

/** Zones of control. */
@ProviderType
public interface Zoc {
  /** The key under which the land rules provide this service. */
  Derived<Zoc> SERVICE = Derived.declared("land.zoc");

  /** The service of a state. */
  static Zoc of(State state) {
    return state.get(SERVICE);
  }

  /** Whether a unit at war with this power exerts a zone of control into a hex. */
  boolean isEnemyZoc(int hex, Power power);

  /** Whether a unit on the map stands in an enemy zone of control. */
  boolean isInEnemyZoc(Unit unit);

  /** The units behind {@link #isEnemyZoc}. */
  List<Unit> exertedBy(int hex, Power power);
}
