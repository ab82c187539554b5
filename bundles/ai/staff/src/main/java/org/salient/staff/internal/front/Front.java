package org.salient.staff.internal.front;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.salient.model.Unit;
import org.salient.staff.internal.kit.Council;

/** The staff's map for one decision: a sector, both armies in it, and the worth of each post. */
public final class Front {
  private static final int RADIUS = 7;

  /**
   * Within this many hexes of the enemy, a defender is led by the line and not by its objective.
   */
  private static final int IN_THE_LINE = 4;

  /** The hexes of progress that a reserve gives up so as not to fill a hex behind the line. */
  private static final double CROWDING = 3;

  /** From this ratio of strength on, a side with idle reserves can afford to trade losses. */
  private static final double LEVEL = 0.9;

  private final Council council;
  private final Worth worth;
  private final Aims aims;
  private final Sector sector;
  private final Threats threats;
  private final Cover cover;
  private final Deployment ours;
  private final Appraisal appraisal;
  private final Routes routes;
  private final Stalemate stalemate;
  private boolean[] joined;

  /** Draws the map around some hexes. */
  public Front(Council council, Aims aims, Collection<Integer> centres) {
    this.council = council;
    this.aims = aims;
    worth = new Worth(council);
    sector = new Sector(council, centres, RADIUS);
    threats = new Threats(council, sector);
    cover = new Cover(council, sector, threats);
    ours = new Deployment(council, sector);
    appraisal = new Appraisal(council, sector, threats, cover, ours, aims);
    routes = new Routes(council, sector, threats);
    stalemate = new Stalemate(council);
    joined = appraisal.joinedToRear();
    council.desk().spend(sector.size());
  }

  public static Front around(Council council, Collection<Integer> centres) {
    return new Front(council, new Aims(council), centres);
  }

  /** Looks again for pockets, after the deployment has changed much. */
  public void review() {
    joined = appraisal.joinedToRear();
  }

  /**
   * What the whole position would be worth with a unit in a cell. The unit is left there.
   *
   * @param concerned the same stacks for all the cells that are to be compared
   */
  public double tryAt(Unit unit, int cell, List<Threats.Stack> concerned) {
    ours.put(unit, cell);
    return appraisal.against(concerned) + post(unit, cell);
  }

  /** What the position gains by a unit that comes to a cell from far away, and goes again. */
  public double gainOfArrival(Unit unit, int cell) {
    List<Threats.Stack> concerned = appraisal.concerned(cell);
    ours.put(unit, cell);
    double with = appraisal.against(concerned) + post(unit, cell) - progress(unit, cell);
    ours.put(unit, Sector.NONE);
    return with - appraisal.against(concerned);
  }

  /** What a cell is worth to a unit by itself: progress, cover, a way back, and ground gained. */
  public double post(Unit unit, int cell) {
    double total = progress(unit, cell);
    boolean alone = ours.at(cell).stream().allMatch(unit::equals);
    boolean crowds = !alone && blocksRelief(unit, cell);
    if (threats.distance(cell) <= IN_THE_LINE) {
      double garrison = alone && sector.isFriendly(cell) ? worth.ofPlace(sector.hex(cell)) : 0;
      total +=
          appraisal.alarm(cell)
              * (council.get(Dials.COVER) * (1 - cover.ratio(unit, cell))
                  + council.get(Dials.GARRISON) * garrison
                  + council.get(Dials.SHOULDER) * shoulders(unit, cell)
                  + (alone || crowds || threats.distance(cell) > 2
                      ? 0
                      : council.get(Dials.DOUBLING)));
      if (isPocket(cell) && !appraisal.isStrategic(cell)) {
        double weakness = Math.max(0, Math.min(1, 1 / aims.balance(sector.hex(cell)) - 0.4));
        total -= council.get(Dials.POCKET) * Worth.of(unit) * weakness;
      }
    }

    if (crowds) {
      total -= CROWDING * council.get(Dials.ADVANCE) * (unit.strength() + 2);
    }
    boolean gained = alone && !sector.isFriendly(cell);
    return total + (gained ? appraisal.value(cell) + appraisal.bridgehead(cell) : 0);
  }

  /**
   * Two full hexes cannot swap units. So behind a full line each hex keeps room for an HQ, or for a
   * unit that comes out of the line; only the armour may gather in the third rank. The weaker side
   * needs depth more than it needs reliefs.
   */
  private boolean blocksRelief(Unit unit, int cell) {
    int rank = threats.distance(cell);
    return !Worth.isHq(unit)
        && (rank == 2 || (rank == 3 && !unit.has("motorised")))
        && isBehindFullHexes(cell, rank)
        && aims.balance(sector.hex(cell)) >= LEVEL;
  }

  private boolean isBehindFullHexes(int cell, int rank) {
    for (int side = 0; side < Sector.SIDES; side++) {
      int next = sector.neighbour(cell, side);
      if (next != Sector.NONE
          && threats.distance(next) == rank - 1
          && (rank == 2
              ? ours.at(next).size() > 1
              : ours.holds(next) && isBehindFullHexes(next, 2))) {
        return true;
      }
    }
    return false;
  }

  /** Whether the front near a cell has stood still for half a turn. */
  public boolean isStalled(int cell) {
    return stalemate.isNear(sector.hex(cell));
  }

  /** What our losses count for in an attack on a cell. */
  public double care(int cell) {
    int hex = sector.hex(cell);
    double balance = Math.max(aims.balance(hex), aims.theatreBalance(hex));
    return stalemate.care(hex, balance < LEVEL ? balance : Math.max(balance, 1 + aims.glut(hex)));
  }

  private int shoulders(Unit unit, int cell) {
    int count = 0;
    for (int side = 0; side < Sector.SIDES && count < 2; side++) {
      int next = sector.neighbour(cell, side);
      count +=
          next != Sector.NONE && ours.at(next).size() > (ours.cell(unit) == next ? 1 : 0) ? 1 : 0;
    }
    return count;
  }

  /** The worth of how much nearer to its objective a unit would be in a cell. */
  public double progress(Unit unit, int cell) {
    Optional<Aims.Aim> aim = aims.of(unit);
    int from = sector.cell(unit.hex());
    if (aim.isEmpty() || from == Sector.NONE) {
      return 0;
    }
    int objective = aim.get().place().hex();
    double pull = council.get(Dials.ADVANCE) * (unit.strength() + 2);
    double steps = routes.gain(unit, objective, from, cell);
    if (!aim.get().offensive()) {
      int gap = council.map().distance(unit.hex(), objective) - aim.get().slack();
      double rally = threats.distance(from) > IN_THE_LINE ? 1 : council.get(Dials.RALLY);
      return pull * rally * (Math.min(steps, gap) - Math.min(0, gap));
    }
    // Even on the defensive a reserve comes up at full speed, but no further than to the line.
    int toTheLine = threats.distance(from) - IN_THE_LINE + 1;
    double drive = aim.get().drive();
    return pull * (drive * steps + (toTheLine > 0 ? (1 - drive) * Math.min(steps, toTheLine) : 0));
  }

  /** Whether the enemy could cut a cell off from our rear in his next impulse. */
  public boolean isPocket(int cell) {
    for (int side = 0; side < Sector.SIDES; side++) {
      int next = sector.neighbour(cell, side);
      if (next != Sector.NONE && joined[next]) {
        return false;
      }
    }
    return !joined[cell];
  }

  public Aims aims() {
    return aims;
  }

  public Sector sector() {
    return sector;
  }

  public Threats threats() {
    return threats;
  }

  public Cover cover() {
    return cover;
  }

  public Deployment ours() {
    return ours;
  }

  public Appraisal appraisal() {
    return appraisal;
  }
}
