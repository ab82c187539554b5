package org.salient.land.internal;

import org.salient.api.Derived;
import org.salient.api.Registrar;
import org.salient.model.land.CombatTable;
import org.salient.model.land.LandCombat;
import org.salient.model.land.Movement;
import org.salient.model.land.Stacking;
import org.salient.model.land.Supply;
import org.salient.model.land.Zoc;

/** This bundle's own services of a state, with the methods that its steps need beyond the API. */
final class Services {
  static final Derived<SupplyLines> SUPPLY = Derived.of("land.supply-lines", SupplyLines::new);
  static final Derived<Moves> MOVES = Derived.of("land.moves", Moves::new);
  static final Derived<Combats> COMBATS = Derived.of("land.combats", Combats::new);

  private Services() {}

  static void provide(Registrar registrar) {
    registrar.provide(Stacking.SERVICE, Stacks::new);
    registrar.provide(Zoc.SERVICE, Front::of);
    registrar.provide(Supply.SERVICE, state -> state.get(SUPPLY));
    registrar.provide(Movement.SERVICE, state -> state.get(MOVES));
    registrar.provide(LandCombat.SERVICE, state -> state.get(COMBATS));
    registrar.provide(CombatTable.IN_USE, OneDieTable::of);
  }
}
