package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.map.SeaArea;
import org.salient.model.naval.Navigation;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.kit.Council;

/**
 * What the fleet's last plan would gain. It stands in for a new plan, which is dear, until
 * something happens that the fleet might answer.
 */
record Outlook(Data note) {
  /** The gain is kept for up to so many moves, and for any number. */
  private static final int FEW_MOVES = 4;

  /** Warships answer an enemy who is at sea within this many areas of their own. */
  private static final int ANSWERED = 2;

  private static final double SCALE = 100;

  /** The gains of some voyages, in the form in which they are kept. */
  static Data gains(List<Voyage> voyages) {
    List<Long> gains = new ArrayList<>();
    for (int moves = 1; moves <= FEW_MOVES + 1; moves++) {
      List<Voyage> made = moves > FEW_MOVES ? voyages : SailingOrders.within(voyages, moves);
      gains.add(Math.round(SCALE * made.stream().mapToDouble(Voyage::gain).sum()));
    }
    return Data.of(gains);
  }

  /** The last outlook, if it is of this turn. */
  static Optional<Outlook> read(Council council) {
    return Optional.of(council.desk().note(key(council)))
        .filter(note -> note.get("turn").asInt(0) == council.state().turn())
        .map(Outlook::new);
  }

  /**
   * Keeps the gains of the voyages that are still to be made.
   *
   * @param sailed whether the whole fleet has had its orders in this turn
   */
  static Outlook write(Council council, Data gains, boolean sailed) {
    Data note =
        Data.map(
                "turn",
                council.state().turn(),
                "gains",
                gains,
                "signs",
                List.copyOf(signs(council)))
            .with("sailed", sailed || hasSailed(council));
    council.desk().setNote(key(council), note);
    return new Outlook(note);
  }

  static boolean hasSailed(Council council) {
    return read(council).filter(it -> it.note.get("sailed").asBoolean(false)).isPresent();
  }

  boolean stillHolds(Council council) {
    return note.get("signs").asTexts().containsAll(signs(council));
  }

  /** The gain of so many naval moves. */
  double gain(int moves) {
    return moves == 0 ? 0 : note.get("gains").get(Math.min(moves - 1, FEW_MOVES)).asInt() / SCALE;
  }

  /** The facts that call for a new plan if they are news, given the ships that could still sail. */
  private static Set<String> signs(Council council) {
    Set<String> signs = new TreeSet<>();
    Board board = council.board();
    signs.add("wars " + board.powers().enemies(council.power()).size());
    List<Unit> ships = board.onMap(council.power()).stream().filter(Ships::isShip).toList();
    List<Unit> inPort = ships.stream().filter(it -> it.hex() >= 0 && !it.isSpent()).toList();
    if (inPort.stream().anyMatch(it -> it.has(Ships.CONVOY))) {
      long points =
          ships.stream()
              .filter(it -> it.has(Ships.CONVOY) && (it.hex() < 0 || !it.isSpent()))
              .count();
      signs.add("convoys " + points);
    }
    if (inPort.stream().anyMatch(it -> it.has(Ships.TRANSPORT))) {
      long ports =
          Coasts.of(council.state()).ports().stream()
              .filter(it -> board.controllerIndex(it.hex()) == council.power().index())
              .count();
      signs.add("ports " + ports);
      if (Coasts.of(council.state()).isCampaign()) {
        signs.add("impulse " + Impulse.of(council.state()).number());
      }
    }
    Set<SeaArea> stations = new LinkedHashSet<>();
    inPort.stream()
        .filter(Ships::isCombatant)
        .forEach(it -> stations.addAll(board.map().seaAreas(it.hex())));
    for (SeaArea area : board.map().seaAreas()) {
      if (hasRaiders(council, area) && isInReach(council, stations, area)) {
        signs.add(area.id());
      }
    }
    return signs;
  }

  private static boolean hasRaiders(Council council, SeaArea area) {
    for (Unit unit : council.board().unitsAt(area)) {
      if (council.isEnemy(unit) && (Ships.isCombatant(unit) || unit.has(Ships.TRANSPORT))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isInReach(Council council, Set<SeaArea> stations, SeaArea area) {
    Navigation navigation = Navigation.of(council.state());
    return stations.stream()
        .mapToInt(station -> navigation.distance(council.power(), station, area))
        .anyMatch(steps -> steps >= 0 && steps <= ANSWERED);
  }

  private static String key(Council council) {
    return "outlook/" + council.power().id();
  }
}
