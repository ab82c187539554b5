package org.salient.economy.internal.plan;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Phrases;
import org.salient.model.Power;
import org.salient.model.economy.Item;
import org.salient.model.economy.Pin;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;
import org.salient.model.naval.Navigation;

/**
 * One power's view of transport: its railways, the straits open to it, and whose ships it may use.
 */
final class Carrier {

  final State state;
  final WorldMap map;
  final Power power;
  final Railways railways;
  final Carriers.Terms terms;

  /** A hash of all on the board that its railways and straits depend on. */
  final long ground;

  private final Map<Integer, List<Integer>> neighbours = new HashMap<>();

  private @Nullable List<Integer> safeCities;

  Carrier(State state, Carriers.Terms terms, long ground) {
    this.state = state;
    this.terms = terms;
    this.ground = ground;
    power = terms.power();
    map = Board.of(state).map();
    railways = new Railways(state, power, terms.givers());
  }

  /** The home cities on the capital's railways, those furthest from the other side's land first. */
  List<Integer> safeCities() {
    if (safeCities == null) {
      Board board = Board.of(state);
      List<Integer> cities = Outlets.homeCities(board, power).stream().map(Place::hex).toList();
      int[] threats =
          map.places().stream()
              .mapToInt(Place::hex)
              .filter(
                  hex ->
                      board
                          .controller(hex)
                          .filter(it -> !it.side().equals(power.side()))
                          .isPresent())
              .toArray();
      Map<Integer, Integer> safety = new HashMap<>();
      cities.forEach(
          city ->
              safety.put(
                  city, IntStream.of(threats).map(it -> map.distance(city, it)).min().orElse(0)));
      safeCities =
          cities.stream()
              .filter(
                  city ->
                      !Collections.disjoint(
                          railways.zonesInto(city), railways.zonesInto(cities.get(0))))
              .sorted(Comparator.comparingInt(city -> -safety.getOrDefault(city, 0)))
              .toList();
    }
    return safeCities;
  }

  /** Whether a convoy point is another power's, which this one may use if it is spare. */
  boolean mayBorrow(Convoy convoy) {
    return !convoy.owner().equals(power)
        && (terms.allies().contains(convoy.owner())
            || terms.givers().contains(convoy.owner().id()));
  }

  Shipping shipping(List<Convoy> convoys) {
    return new Shipping(power, terms.allies(), convoys);
  }

  /** The areas that its ships reach from one in a step. */
  List<Integer> neighbours(int sea) {
    return neighbours.computeIfAbsent(
        sea,
        key ->
            sea(sea).neighbours().stream()
                .filter(next -> Navigation.of(state).isOpen(power, sea(sea), next))
                .map(SeaArea::index)
                .toList());
  }

  SeaArea sea(int index) {
    return map.seaAreas().get(index);
  }

  /** The outlets that a pin allows, whether or not they can be reached. */
  List<Item> allowed(Pin pin, List<Item> outlets) {
    String kind = pin.action().equals(Pin.SAVE) ? Outlets.STORE : Item.FACTORY;
    int hex = pin.where().isEmpty() ? HexGrid.NONE : map.locate(pin.where());
    return outlets.stream().filter(it -> it.is(kind) && (hex < 0 || it.hex() == hex)).toList();
  }

  /** The nearest of the outlets that a route leads to from its last area. */
  Optional<Item> landing(List<SeaArea> route, List<Item> outlets) {
    SeaArea last = route.get(route.size() - 1);
    return outlets.stream()
        .filter(outlet -> railways.seasInto(outlet.hex()).contains(last.index()))
        .min(Comparator.comparingInt(outlet -> map.distance(last.labelHex(), outlet.hex())));
  }

  /** Why a route cannot take a resource to any of these outlets, convoys aside. */
  Optional<String> fault(Item resource, List<SeaArea> route, List<Item> outlets) {
    if (!railways.seasFrom(resource.hex()).contains(route.get(0).index())) {
      return Optional.of(
          "No open railway leads from %s to a port on %s."
              .formatted(map.describe(resource.hex()), Phrases.sea(route.get(0))));
    }
    for (int leg = 1; leg < route.size(); leg++) {
      SeaArea from = route.get(leg - 1);
      SeaArea to = route.get(leg);
      if (route.indexOf(to) < leg) {
        return Optional.of("The route passes twice through " + Phrases.sea(to) + ".");
      } else if (!neighbours(from.index()).contains(to.index())) {
        String why = from.neighbours().contains(to) ? "the passage is closed" : "they do not touch";
        return Optional.of(
            "No ship can sail from %s to %s: %s."
                .formatted(Phrases.sea(from), Phrases.sea(to), why));
      }
    }
    return landing(route, outlets).isPresent()
        ? Optional.empty()
        : Optional.of(
            "No open railway leads from a port on %s to a destination with room for it."
                .formatted(Phrases.sea(route.get(route.size() - 1))));
  }
}
