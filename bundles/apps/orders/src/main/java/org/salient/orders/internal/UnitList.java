package org.salient.orders.internal;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.UnitType;

/** A player's list of units, types, traits, sizes and countries, the foremost first. */
record UnitList(List<Data> names) {
  /** Refuses a name that fits nothing in the game. */
  void check(State state) {
    Set<String> known = new TreeSet<>();
    Board.of(state).units().stream().flatMap(UnitList::namesOf).forEach(known::add);
    for (UnitType type : UnitType.all(state.content()).values()) {
      known.add(type.id());
      known.addAll(type.traits());
    }
    names.forEach(name -> name.asId("unit, type or trait", known));
  }

  boolean contains(List<Unit> units) {
    return !names.isEmpty() && rank(units).isPresent();
  }

  /** The first entry that one of the units fits. No list has all. */
  OptionalInt rank(List<Unit> units) {
    if (names.isEmpty()) {
      return OptionalInt.of(0);
    }
    List<String> own = units.stream().flatMap(UnitList::namesOf).map(Names::fold).toList();
    return IntStream.range(0, names.size())
        .filter(i -> own.contains(Names.fold(names.get(i).asText())))
        .findFirst();
  }

  private static Stream<String> namesOf(Unit unit) {
    UnitType type = unit.type();
    return Stream.concat(
            Stream.of(unit.id(), unit.name(), type.id(), type.name(), unit.size(), unit.country()),
            type.traits().stream())
        .filter(name -> !name.isEmpty());
  }
}
