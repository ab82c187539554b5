package org.salient.staff.internal.air;

import java.util.stream.IntStream;
import org.salient.model.Unit;
import org.salient.model.UnitKind;
import org.salient.model.air.Air;
import org.salient.model.air.Aviation;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/** The aircraft that an offensive on land has first call on, and that fly no other errand. */
final class ArmyAircraft {
  /** A bomber with a lower tactical rating is of little use to the army. */
  private static final int USEFUL = 2;

  private final Aviation aviation;
  private final int[] battlefields;

  ArmyAircraft(Council council) {
    aviation = Aviation.of(council.state());
    battlefields =
        council.army().stream()
            .flatMapToInt(unit -> IntStream.of(council.map().grid().within(unit.hex(), 1)))
            .filter(hex -> !council.enemiesAt(hex).isEmpty() && Worth.ofOffensive(council, hex) > 0)
            .distinct()
            .toArray();
  }

  boolean has(Unit unit) {
    return unit.kind() == UnitKind.AIR
        && (aviation.isFighter(unit) || aviation.rating(unit, Air.TACTICAL) >= USEFUL)
        && IntStream.of(battlefields).anyMatch(hex -> aviation.reaches(unit, hex));
  }

  /** Whether the army has an offensive under way. */
  boolean areWanted() {
    return battlefields.length > 0;
  }
}
