package org.salient.kernel.internal.game;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.salient.host.ModuleCatalog;
import org.salient.host.ModuleCatalog.Lease;
import org.salient.host.Offer;
import org.salient.host.Pin;

/** The builds that one game keeps running. */
final class Leases {
  private final ModuleCatalog catalog;
  private final Map<Pin, Lease> held = new HashMap<>();

  Leases(ModuleCatalog catalog) {
    this.catalog = catalog;
  }

  List<Offer> offered() {
    return catalog.offered();
  }

  Lease get(Pin pin) {
    return held.computeIfAbsent(pin, catalog::lease);
  }

  /** Lets go of all but these builds. */
  void retain(Collection<Pin> needed) {
    for (Pin pin : List.copyOf(held.keySet())) {
      if (!needed.contains(pin)) {
        get(pin).close();
        held.remove(pin);
      }
    }
  }
}
