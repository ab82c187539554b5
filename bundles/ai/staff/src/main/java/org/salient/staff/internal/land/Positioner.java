package org.salient.staff.internal.land;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.salient.model.Unit;
import org.salient.staff.internal.front.Aims;
import org.salient.staff.internal.front.Dials;
import org.salient.staff.internal.front.Front;
import org.salient.staff.internal.front.Threats;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.kit.Errands.Errand;

/** Sketches a unit in the cell where it does the whole position the most good. */
final class Positioner {
  private static final int SHORTLIST = 20;

  /** What a move must gain, so that units do not shuffle to and fro. */
  private static final double INERTIA = 0.15;

  /** The cells this near to the enemy are where a line can form, and so go on the shortlist. */
  private static final int LINE_DEPTH = 3;

  private static final double IN_THE_LINE = 1;

  /**
   * The share of the fear of being out of supply that is left for a unit which keeps its strength
   * by standing still, or which gains a city by it.
   */
  private static final double EXCUSED = 0.25;

  /** The cost of being spent, however late in the turn: it helps the enemy's roll. */
  private static final double DISORDER = 0.5;

  private final Council council;
  private final Front front;
  private final Posts posts;
  private final SupplyForecast forecast;
  private final Map<Unit, Double> gains = new HashMap<>();

  private record Candidate(Posts.Post post, double own, double rank) {}

  Positioner(Council council, Front front, Posts posts, SupplyForecast forecast) {
    this.council = council;
    this.front = front;
    this.posts = posts;
    this.forecast = forecast;
  }

  void place(Unit unit) {
    place(unit, cell -> true);
  }

  /** Places a unit in a cell that passes a test, and tells whether there was room in any. */
  boolean place(Unit unit, IntPredicate allowed) {
    int start = front.sector().cell(unit.hex());
    List<Threats.Stack> concerned = front.appraisal().concerned(start);
    int best = start;
    double most = Double.NEGATIVE_INFINITY;
    double staying = 0;
    for (Candidate candidate : shortlist(unit, allowed)) {
      int cell = candidate.post().cell();
      front.ours().put(unit, cell);
      double score = candidate.own() + front.appraisal().against(concerned);
      staying = candidate.post().stays() ? score : staying;
      if (score > most) {
        most = score;
        best = cell;
      }
    }
    front.ours().put(unit, best);
    gains.put(unit, most - staying);
    return most > Double.NEGATIVE_INFINITY;
  }

  /** What a unit's move gains over staying, by which to choose when moves are limited. */
  double gain(Unit unit) {
    return gains.getOrDefault(unit, Double.MAX_VALUE);
  }

  private List<Candidate> shortlist(Unit unit, IntPredicate allowed) {
    return posts.of(unit).stream()
        .filter(post -> allowed.test(post.cell()) || isStand(unit, post))
        .filter(post -> posts.hasRoom(unit, post.cell()))
        .map(post -> candidate(unit, post))
        .sorted(Comparator.comparingDouble(Candidate::rank).reversed())
        .limit(SHORTLIST)
        .toList();
  }

  /** The guard of a city stays when the line falls back, and so does a unit that cannot move. */
  private boolean isStand(Unit unit, Posts.Post post) {
    return post.stays()
        && (front.appraisal().isStrategic(post.cell()) || posts.of(unit).size() == 1);
  }

  /** What its cell on the sketch is worth to a unit by itself. */
  double worthInPlace(Unit unit) {
    return posts.at(unit, front.ours().cell(unit)).map(it -> candidate(unit, it).own()).orElse(0.0);
  }

  private Candidate candidate(Unit unit, Posts.Post post) {
    int cell = post.cell();
    double own = front.post(unit, cell) + post.taken() + (post.stays() ? INERTIA : 0);
    if (post.spends()) {
      own -= DISORDER + Stakes.ofSpending(council, unit);
    }
    if (!forecast.isSupplied(unit, cell)) {
      boolean excused = post.stays() || (front.appraisal().isStrategic(cell) && !post.spends());
      own -= council.get(Dials.SUPPLY) * Worth.of(unit) * (excused ? EXCUSED : 1);
    }
    double promise =
        (front.threats().distance(cell) <= LINE_DEPTH ? IN_THE_LINE : 0)
            + (front.appraisal().isStrategic(cell) ? front.appraisal().value(cell) : 0);
    return new Candidate(post, own, post.stays() ? Double.MAX_VALUE : own + promise);
  }

  /** Why a unit goes to the cell in which it is sketched. */
  String reason(Unit unit) {
    int cell = front.ours().cell(unit);
    int start = front.sector().cell(unit.hex());
    String where = council.map().describe(front.sector().hex(cell));
    Optional<Aims.Aim> aim = front.aims().of(unit);
    Optional<Errand> errand = front.aims().errand(unit);
    if (front.appraisal().isStrategic(cell) && !front.sector().isFriendly(cell)) {
      return "Takes " + where + ".";
    } else if (front.appraisal().isStrategic(cell)
        && front.threats().distance(cell) <= LINE_DEPTH) {
      return "Guards " + where + ".";
    } else if (!forecast.isSupplied(unit, start) && forecast.isSupplied(unit, cell)) {
      return "Gets back into supply.";
    } else if (errand.isPresent() && front.progress(unit, cell) > 0) {
      return errand.get().reason();
    } else if (front.threats().distance(start) <= 2 && front.progress(unit, cell) <= 0) {
      boolean back = front.threats().distance(cell) > front.threats().distance(start);
      return back ? "Falls back to a safer line." : "Closes a gap in the line.";
    } else if (aim.isPresent() && front.progress(unit, cell) > 0) {
      String verb = aim.get().offensive() ? "Advances on " : "Goes to the defence of ";
      return verb + aim.get().place().name() + ".";
    }
    return "Takes up a better position.";
  }
}
