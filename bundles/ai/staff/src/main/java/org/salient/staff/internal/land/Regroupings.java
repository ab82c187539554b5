package org.salient.staff.internal.land;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.salient.ai.Proposal;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Form;
import org.salient.model.Calendar;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.Weather;
import org.salient.model.land.Supply;
import org.salient.model.land.Zoc;
import org.salient.staff.internal.front.Aims;
import org.salient.staff.internal.kit.Council;

/**
 * A division takes an attack's loss in place of a corps, but two have half a corps' strength. So an
 * army keeps a few while it attacks, and reforms them when the weather or the enemy stops it.
 */
final class Regroupings {
  private static final int CORPS_PER_DIVISION = 6;

  /** A corps this near to the enemy, with this much drive, is taken to be attacking. */
  private static final int NEAR = 4;

  private static final double DRIVE = 0.5;

  private Regroupings() {}

  /** How many more divisions it has than it wants. */
  private static long surplus(Council council, Aims aims) {
    Weather weather = Weather.of(council.state());
    boolean over = council.state().turn() >= Calendar.of(council.state()).turns();
    long attacking =
        council.army().stream()
            .filter(it -> it.isCorps() && aims.enemyDistance(it.hex()) <= NEAR)
            .filter(it -> !Set.of(Weather.SNOW, Weather.BLIZZARD).contains(weather.at(it.hex())))
            .filter(it -> aims.of(it).filter(aim -> aim.drive() >= DRIVE).isPresent())
            .count();
    return council.army().stream().filter(Regroupings::isOrdinary).count()
        - (over ? 0 : attacking / CORPS_PER_DIVISION);
  }

  /** Marines and paratroops are worth more as divisions, since those are easier to carry. */
  private static boolean isOrdinary(Unit unit) {
    return unit.isDivision() && !unit.isMinor() && !unit.has("airborne") && !unit.has("marine");
  }

  static Optional<Proposal> breakDown(Council council) {
    council.desk().setNote(key(council), council.state().turn());
    Optional<Answer> advice =
        surplus(council, new Aims(council)) < 0 ? council.desk().advice() : Optional.empty();
    return Optional.of(
        advice
            .filter(answer -> !answer.isDone())
            .map(it -> Proposal.of(it, "The offensive needs divisions to take its losses."))
            .orElse(Proposal.of(Answer.DONE, "The corps are worth more whole.")));
  }

  static Optional<Proposal> reform(Council council) {
    List<Unit> divisions = council.offered().stream().filter(Regroupings::isOrdinary).toList();
    if (council.decision().form() instanceof Form.Assign form
        && surplus(council, new Aims(council)) >= 2) {
      for (Unit one : divisions) {
        for (Unit other : divisions) {
          List<String> pair = List.of(one.id(), other.id());
          for (var way : form.targets(council.state(), pair)) {
            String reason = "No attack needs these divisions, and a corps is stronger.";
            return Optional.of(Proposal.of(Answer.assign(pair, way.id()), reason));
          }
        }
      }
    }
    return Optional.of(Proposal.of(Answer.DONE, "The divisions are still of use."));
  }

  /** Late in a turn, brings spare divisions together behind the line. It gives those that wait. */
  static Set<Unit> pairUp(Council council, Aims aims, Marches marches) {
    Set<Unit> paired = new HashSet<>();
    boolean ruleIsOn = council.desk().note(key(council)).asInt(-1) >= council.state().turn() - 1;
    if (!ruleIsOn || Impulse.of(council.state()).number() < 3) {
      return paired;
    }
    long surplus = surplus(council, aims);
    List<Unit> divisions = new ArrayList<>(council.offered());
    divisions.removeIf(unit -> !isOrdinary(unit));
    for (Unit host : divisions) {
      for (Unit guest : divisions) {
        if (surplus - paired.size() >= 2
            && !host.equals(guest)
            && !paired.contains(host)
            && !paired.contains(guest)
            && meet(council, marches, host, guest)) {
          paired.addAll(List.of(host, guest));
        }
      }
    }
    return paired;
  }

  private static boolean meet(Council council, Marches marches, Unit host, Unit guest) {
    if (Zoc.of(council.state()).isInEnemyZoc(host)
        || !Supply.of(council.state()).isSupplied(host)
        || council.map().distance(host.hex(), guest.hex()) > guest.move()) {
      return false;
    }
    return host.hex() == guest.hex()
        || marches.make(List.of(guest), host.hex(), "Joins another division, to reform a corps.");
  }

  /** The note holds the last turn in which the rules offered a breakdown. */
  private static String key(Council council) {
    return "regrouping/" + council.power().id();
  }
}
