package org.salient.staff.internal.sea;

import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.naval.Ships;

/** The sum of one side's units that are in a sea area, or could come there. */
final class Presence {
  /** The weight of its warships and aircraft. */
  double might;

  /** What those are worth. */
  double worth;

  /** The worth of its transports, with their cargo. */
  double transports;

  /** The worth of the troops aboard. */
  double troops;

  double torpedoes;
  double asw;
  int convoys;

  /** The transports, loaded or not. */
  int lift;

  /** One unit alone. */
  static Presence of(Board board, Unit unit) {
    Presence one = new Presence();
    if (unit.has(Ships.CONVOY)) {
      one.convoys = 1;
    } else if (unit.has(Ships.SUBMARINE)) {
      one.torpedoes = unit.strength();
    } else if (unit.has(Ships.TRANSPORT)) {
      one.lift = 1;
      one.transports = Ratings.worth(board, unit);
      one.troops = Ratings.worth(board, board.cargo(unit));
    } else {
      one.might = Ratings.might(unit);
      one.worth = Ratings.worth(board, unit);
      one.asw = unit.rating(Ships.ASW);
    }
    return one;
  }

  /** Adds other units, or with a negative share takes them away. */
  void add(Presence other, double share) {
    might += share * other.might;
    worth += share * other.worth;
    transports += share * other.transports;
    troops += share * other.troops;
    torpedoes += share * other.torpedoes;
    asw += share * other.asw;
    convoys += (int) Math.signum(share) * other.convoys;
    lift += (int) Math.signum(share) * other.lift;
  }
}
