package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import org.salient.model.Unit;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.NavalCombat;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.SeaBattle;
import org.salient.model.naval.Ships;

/** Submarines against convoys, and escorts against submarines. */
final class TradeWar {
  /** The convoy points that a torpedo factor sinks in a turn from the top box, with no escort. */
  private static final double SINKINGS = 0.5;

  /** The anti-submarine factors that halve a pack's success. */
  private static final double STOUT_ESCORT = 6;

  /** The share of the submarines in reach of an area that are expected to pick it. */
  private static final double PICKED = 0.35;

  /** What a boat risks for each factor of escort, as a share of its worth. */
  private static final double DEPTH_CHARGES = 0.012;

  private static final double WORTHWHILE = 0.4;

  private final Admiralty admiralty;
  private final Chart chart;
  private final Fleet fleet;

  TradeWar(Admiralty admiralty) {
    this.admiralty = admiralty;
    chart = admiralty.chart();
    fleet = admiralty.fleet();
  }

  /** Sends each submarine where it adds the most, the strongest first. */
  List<Voyage> raids() {
    List<SeaArea> hunting =
        admiralty.areas().stream().filter(area -> chart.theirs(area).convoys > 0).toList();
    List<Unit> boats =
        fleet.free(ship -> ship.has(Ships.SUBMARINE)).stream()
            .sorted(Comparator.comparingInt(Unit::strength).reversed())
            .toList();
    List<Voyage> voyages = new ArrayList<>();
    for (Detail pack : share(boats, hunting, this::raid)) {
      String reason = "Submarines hunt the convoys in the " + pack.area.name() + ".";
      for (List<Unit> boatsAlike :
          Fleet.grouped(pack.ships, it -> List.of(it.location(), fleet.box(it, pack.area)))) {
        double gain = pack.gain * boatsAlike.size() / pack.ships.size();
        voyages.add(new Voyage(fleet.send(boatsAlike, pack.area, Ships.TOP_BOX, reason), gain));
      }
    }
    return voyages;
  }

  /** Sends light ships to sail with the convoys that submarines threaten. */
  List<Voyage> escorts() {
    List<SeaArea> threatened =
        admiralty.areas().stream()
            .filter(area -> chart.ours(area).convoys > 0 && torpedoes(area) > 0)
            .toList();
    List<Unit> ships =
        fleet.free(ship -> !ship.has(Ships.CONVOY) && asw(ship) > 0).stream()
            .sorted(Comparator.comparingDouble(ship -> (1 + Ratings.might(ship)) / asw(ship)))
            .toList();
    List<Voyage> voyages = new ArrayList<>();
    for (Detail escort : share(ships, threatened, this::escort)) {
      String reason = "Escorts join the convoys in the " + escort.area.name() + ".";
      for (List<Unit> group : Fleet.byPlace(escort.ships)) {
        double gain = escort.gain * group.size() / escort.ships.size();
        voyages.add(new Voyage(fleet.send(group, escort.area, 0, reason), gain));
      }
    }
    return voyages;
  }

  /** The ships that are picked for one area. */
  private static final class Detail {
    final SeaArea area;
    final List<Unit> ships = new ArrayList<>();
    double gain;

    Detail(SeaArea area) {
      this.area = area;
    }
  }

  private List<Detail> share(
      List<Unit> ships, List<SeaArea> areas, BiFunction<Unit, Detail, Double> gainOf) {
    List<Detail> details = areas.stream().map(Detail::new).toList();
    admiralty.council().desk().spend((long) ships.size() * areas.size());
    for (Unit ship : ships) {
      Detail best = null;
      double most = WORTHWHILE;
      for (Detail detail : details) {
        double gain = fleet.box(ship, detail.area) < 0 ? 0 : gainOf.apply(ship, detail);
        if (gain > most) {
          most = gain;
          best = detail;
        }
      }
      if (best != null) {
        best.ships.add(ship);
        best.gain += most;
      }
    }
    return details.stream().filter(detail -> !detail.ships.isEmpty()).toList();
  }

  private double raid(Unit boat, Detail pack) {
    Presence enemy = chart.theirs(pack.area);
    double before =
        chart.ours(pack.area).torpedoes + pack.ships.stream().mapToInt(Unit::strength).sum();
    if (isTender(boat)) {
      return pack.ships.stream().anyMatch(this::isTender) ? 0 : SINKINGS * before / 2;
    }
    double search = (1.0 + fleet.box(boat, pack.area)) / (1 + Ships.TOP_BOX);
    double sunk =
        sunk(before + boat.strength(), enemy.asw, enemy.convoys)
            - sunk(before, enemy.asw, enemy.convoys);
    double risk =
        DEPTH_CHARGES
            * (enemy.asw + chart.enemyAir(pack.area))
            * Ratings.worth(admiralty.board(), boat);
    return search * admiralty.get(SeaDials.RAIDING) * admiralty.get(SeaDials.CONVOY) * sunk
        - admiralty.get(SeaDials.CAUTION) * risk;
  }

  /** A boat that the rules keep in the lowest box is no hunter, and goes where the pack is. */
  private boolean isTender(Unit boat) {
    return admiralty.council().state().query(Navigation.HIGHEST_BOX, boat, Ships.TOP_BOX) == 0;
  }

  private double escort(Unit ship, Detail escort) {
    Presence ours = chart.ours(escort.area);
    double before = ours.asw + escort.ships.stream().mapToInt(this::asw).sum();
    double torpedoes = torpedoes(escort.area);
    double saved =
        sunk(torpedoes, before, ours.convoys) - sunk(torpedoes, before + asw(ship), ours.convoys);
    double kills = DEPTH_CHARGES * asw(ship) * torpedoes;
    double lost =
        Ratings.share(chart.enemyAtHand(escort.area), chart.friendsAtHand(escort.area) + 1) / 4;
    return admiralty.get(SeaDials.ESCORTING) * admiralty.get(SeaDials.CONVOY) * saved
        + kills
        - lost * Ratings.worth(admiralty.board(), ship)
        - 2 * admiralty.get(SeaDials.RESERVE) * Ratings.might(ship);
  }

  private int asw(Unit ship) {
    return ship.has(Ships.SUBMARINE)
        ? 0
        : NavalCombat.of(admiralty.council().state()).factors(ship, SeaBattle.ASW);
  }

  private double torpedoes(SeaArea area) {
    return chart.theirs(area).torpedoes + PICKED * chart.theirReserve(area).torpedoes;
  }

  /** The convoy points that a pack may sink in a turn: never all of them. */
  private static double sunk(double torpedoes, double asw, int convoys) {
    double shots = SINKINGS * torpedoes * STOUT_ESCORT / (STOUT_ESCORT + asw);
    return convoys * shots / (convoys + shots);
  }
}
