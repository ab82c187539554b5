package org.salient.economy.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.Step;
import org.salient.api.data.Data;
import org.salient.economy.internal.plan.Agreements;
import org.salient.economy.internal.plan.Multiples;
import org.salient.economy.internal.plan.Tables;
import org.salient.model.Board;
import org.salient.model.Location;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Steps;
import org.salient.model.Units;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.ConvoyChain;
import org.salient.model.naval.Convoys;

/** Checks the scenario's economic section, and lays the convoy chains that it asks for. */
final class Opening {
  private static final int MOST_CONVOYS = 500;

  private Opening() {}

  static void register(Registrar registrar) {
    registrar.after(
        Steps.SCENARIO,
        Step.leaf("economy", "Convoy chains", Opening::run)
            .help(
                "Convoy points that the scenario has not placed are laid along the best chains."));
  }

  private static void run(Play play) {
    Tables.scenario(play).allowOnly("share", "multiples", "trade", "lending", "convoys");
    Tables.scenario(play).get("lending").asBoolean(true);
    Agreements.checkScenario(play);
    for (Power power : Powers.of(play).inPlay()) {
      Multiples.of(play, power);
      Tables.scenario(play, "share", power).asInt(0);
      Data points = Tables.scenario(play, "convoys", power);
      if (points.asInt(0) > MOST_CONVOYS) {
        throw points.error("A power starts with at most " + MOST_CONVOYS + " convoy points.");
      } else if (points.asInt(0) > 0) {
        lay(play, power, points.asInt());
      }
    }
  }

  /** Whole chains come first. What is left thickens them, or with none waits in a home port. */
  private static void lay(Play play, Power power, int points) {
    List<Location> places = new ArrayList<>();
    Map<SeaArea, Integer> needed = new HashMap<>();
    for (ConvoyChain chain : play.query(ConvoyChain.WANTED, power, List.of())) {
      List<SeaArea> missing =
          chain.areas().stream()
              .filter(
                  it ->
                      needed.getOrDefault(it, 0)
                          >= Convoys.of(play).points(it, power, chain.freight()))
              .toList();
      if (places.size() + missing.size() <= points) {
        chain.areas().forEach(area -> needed.merge(area, 1, Integer::sum));
        missing.forEach(area -> places.add(Location.atSea(area, 0)));
      }
    }
    if (places.isEmpty()) {
      homePort(Board.of(play), power).ifPresent(places::add);
    }
    Data facts = Tables.economy(play).get("convoy").with("power", power.id());
    for (int laid = 0; laid < points && !places.isEmpty(); laid++) {
      String id = Units.freeId(play, power.id() + "-merchants");
      Units.create(play, id, facts, places.get(laid % places.size()));
    }
  }

  private static Optional<Location> homePort(Board board, Power power) {
    return board.map().places().stream()
        .filter(place -> place.isMajorPort() && board.controllerIndex(place.hex()) == power.index())
        .max(Comparator.comparingInt(Place::factories))
        .map(place -> Location.at(place.hex()));
  }
}
