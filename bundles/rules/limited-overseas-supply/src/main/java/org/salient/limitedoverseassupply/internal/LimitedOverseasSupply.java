package org.salient.limitedoverseassupply.internal;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.salient.api.GameModule;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.WhatIf;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.land.Supply;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Naval;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Ships;

/** Supply by sea needs a ship to carry it in every area. */
@Component
public final class LimitedOverseasSupply implements GameModule {
  @Override
  public String id() {
    return "limited-overseas-supply";
  }

  @Override
  public void register(Registrar registrar) {
    registrar.contribute(
        Navigation.CARRIES_SUPPLY,
        (state, lane, open) -> {
          if (open.value() && !hasLink(state, lane.power(), lane.area())) {
            open.set(false, "No convoy or transport");
          }
        });
    registrar.advise(Naval.MOVE, LimitedOverseasSupply::advise);
  }

  private static boolean hasLink(State state, Power power, SeaArea area) {
    Board board = Board.of(state);
    for (Unit unit : board.unitsAt(area)) {
      boolean freighter = unit.has(Ships.CONVOY) || unit.has(Ships.TRANSPORT);
      if (board.powers().areFriends(power, unit.power())
          && state.query(Navigation.SUPPLY_LINK, unit, freighter)) {
        return true;
      }
    }
    return false;
  }

  /** Sends a convoy point from port to an unlinked area on a shortest way to a cut-off unit. */
  private static Optional<Answer> advise(WhatIf state, Decision decision) {
    Board board = Board.of(state);
    Navigation navigation = Navigation.of(state);
    Power power = board.powers().get(decision.details().get("power").asText());
    List<SeaArea> starved =
        board.onMap(power).stream()
            .filter(unit -> unit.isLand() && !Supply.of(state).isSupplied(unit))
            .flatMap(unit -> board.map().seaAreas(unit.hex()).stream())
            .distinct()
            .toList();
    Set<Integer> tried = new HashSet<>();
    for (Option option : starved.isEmpty() ? List.<Option>of() : decision.form().options()) {
      Unit convoy = board.unit(option.id());
      if (convoy.has(Ships.CONVOY) && convoy.hex() >= 0 && tried.add(convoy.hex())) {
        Optional<Answer> order =
            navigation.courses(List.of(convoy)).stream()
                .filter(
                    course -> course.end().seaArea().filter(id -> isAmong(starved, id)).isPresent())
                .flatMap(course -> course.route().stream())
                .filter(
                    area -> !hasLink(state, power, area) && !navigation.isEnemyHeld(power, area))
                .findFirst()
                .map(area -> Answer.assign(List.of(convoy.id()), area.id() + ":0"));
        if (order.isPresent()) {
          return order;
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isAmong(List<SeaArea> areas, String id) {
    return areas.stream().anyMatch(area -> area.id().equals(id));
  }
}
