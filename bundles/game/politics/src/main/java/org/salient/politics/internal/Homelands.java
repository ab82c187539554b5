package org.salient.politics.internal;

import java.util.List;
import java.util.Optional;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Tally;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Location;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Queries;
import org.salient.model.Unit;
import org.salient.model.UnitKind;
import org.salient.model.map.Country;
import org.salient.model.map.Place;
import org.salient.model.map.Region;
import org.salient.model.politics.Politics;

/** Where a power is at home, and what follows for its units when that changes. */
final class Homelands {
  private Homelands() {}

  static void register(Registrar registrar) {
    registrar.contribute(Queries.ARRIVAL_HEXES, Homelands::arrivals);
    registrar.contribute(Queries.DESTROYED_TO, Homelands::losses);
    registrar.contribute(
        Queries.ACTIONS,
        (state, power, tally) -> {
          if (Downfall.isOut(state, power)) {
            tally.set(List.of(Impulse.PASS), "Conquered");
          }
        });
  }

  /** The major power of which a country is a home country. */
  static Optional<Power> powerOf(State state, Country country) {
    return Powers.of(state).all().stream()
        .filter(power -> power.homeCountries().contains(country.id()))
        .findFirst();
  }

  /** The country that a power is governed from: its chief home, or else its refuge. */
  static Optional<Country> seatOf(State state, Power power) {
    Board board = Board.of(state);
    String id = Downfall.refuge(state, power).orElse(power.homeCountries().get(0));
    return board.controller(id).equals(Optional.of(power))
        ? board.map().countries().find(id)
        : Optional.empty();
  }

  private static void arrivals(State state, Unit unit, Tally<List<Integer>> tally) {
    if (!Politics.isOn(state)) {
      return;
    }
    Board board = Board.of(state);
    Power power = unit.power();
    if (Downfall.hasFallen(state, power) && unit.country().equals(power.homeCountries().get(0))) {
      List<Integer> hexes =
          seatOf(state, power).map(Atlas.of(state)::places).orElse(List.of()).stream()
              .filter(place -> unit.kind() == UnitKind.NAVAL ? place.isPort() : place.isCity())
              .map(Place::hex)
              .filter(hex -> board.isFriendlyHex(hex, power))
              .toList();
      tally.set(hexes, "In exile");
    }
    Rules.of(state, power)
        .get("factions")
        .asMap()
        .forEach(
            (faction, name) -> {
              Region region = board.map().regions().named(name);
              boolean member = unit.faction().equals(faction);
              tally.set(
                  tally.value().stream().filter(hex -> region.contains(hex) == member).toList(),
                  "Each faction raises troops in its own land");
            });
  }

  /** A unit of a country that its power has lost cannot be built again. */
  private static void losses(State state, Unit unit, Tally<Location> tally) {
    Power power = unit.power();
    if (Politics.isOn(state)
        && tally.value().equals(Location.FORCE_POOL)
        && !unit.country().equals(power.homeCountries().get(0))
        && !Board.of(state).controller(unit.country()).equals(Optional.of(power))) {
      tally.set(Politics.CONQUERED_POOL, "Its country has fallen");
    }
  }
}
