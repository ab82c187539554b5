package org.salient.model.naval;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.Derived;
import org.salient.api.Query;
import org.salient.api.State;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.map.SeaArea;

/** The convoy points at sea. Each is one unit with the trait {@link Ships#CONVOY}. */
@ProviderType
public interface Convoys {
  /** The key under which the naval rules provide this service. */
  Derived<Convoys> SERVICE = Derived.declared("naval.convoys");

  /** Freight: resources other than oil. */
  String RESOURCES = "resources";

  /** Freight: oil. */
  String OIL = "oil";

  /** Freight: build points. */
  String BUILD_POINTS = "build-points";

  /** The freight that a convoy point may carry. The base is all three sorts. */
  Query<Unit, List<String>> FREIGHT = Query.of("naval.freight");

  /** The service of a state. */
  static Convoys of(State state) {
    return state.get(SERVICE);
  }

  /** Every power's convoy points in an area. Spent ones carry freight too. */
  List<Unit> in(SeaArea area);

  /** The answer to {@link #FREIGHT}. */
  List<String> freight(Unit convoy);

  /** How many of a power's convoy points in an area may carry a sort of freight. */
  int points(SeaArea area, Power owner, String freight);
}
