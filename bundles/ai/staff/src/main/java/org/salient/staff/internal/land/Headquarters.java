package org.salient.staff.internal.land;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.salient.model.Unit;
import org.salient.model.land.Movement;
import org.salient.model.land.Supply;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;
import org.salient.staff.internal.front.Aims;
import org.salient.staff.internal.front.Front;
import org.salient.staff.internal.front.Sector;
import org.salient.staff.internal.front.Threats;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.Council;

/** Finds each HQ the post from which it supplies the most, now and as the army moves on. */
final class Headquarters {
  /** A unit this near to its source stays in supply in any weather. */
  private static final int ANY_WEATHER = 2;

  /** How well a source serves a unit: in this weather only, or from a little too far away. */
  private static final double IN_RANGE = 0.75;

  private static final double NEARLY = 0.25;

  /** The share of a unit's worth that its supply is worth. */
  private static final double SUPPLY = 0.35;

  /** The worth of supplying an enemy stack's hex, which is where our units will want to go. */
  private static final double AHEAD = 1.5;

  private static final double ON_THE_RAILS = 2.5;
  private static final double IN_CONTACT = 8;
  private static final int SHORTLIST = 8;
  private static final int TRIALS = 4;
  private static final int AREA = 10;

  private final Council council;
  private final Front front;
  private final Posts posts;
  private final WorldMap map;
  private final Supply supply;
  private final List<Integer> depots = new ArrayList<>();

  /** A hex that wants supply, how much that matters, and how well other sources serve it. */
  private record Customer(int hex, double worth, double served) {}

  private record Candidate(int cell, double score) {}

  Headquarters(Council council, Front front, Posts posts) {
    this.council = council;
    this.front = front;
    this.posts = posts;
    map = council.map();
    supply = Supply.of(council.state());
    for (int cell = 0; cell < front.sector().size(); cell++) {
      int hex = front.sector().hex(cell);
      if (front.sector().isFriendly(cell) && map.place(hex).filter(this::isDepot).isPresent()) {
        depots.add(cell);
      }
    }
  }

  private boolean isDepot(Place place) {
    return place.isCity()
        && map.country(place.hex())
            .filter(country -> council.power().homeCountries().contains(country.id()))
            .isPresent();
  }

  /** The cells of our home cities. */
  List<Integer> depots() {
    return depots;
  }

  /** The posts of an HQ that are in supply, best first. One that is cut off only stays. */
  List<Integer> ranked(Unit hq) {
    int now = front.ours().cell(hq);
    List<Customer> customers = customers(hq);
    List<Threats.Stack> concerned = front.appraisal().concerned(now);
    List<Candidate> shortlist =
        posts.of(hq).stream()
            .filter(post -> posts.canMakeRoom(hq, post.cell()))
            .map(post -> new Candidate(post.cell(), service(hq, post, customers)))
            .sorted(Comparator.comparingDouble(it -> -it.score() - front.progress(hq, it.cell())))
            .filter(it -> supply.canTrace(hq, front.sector().hex(it.cell())))
            .limit(SHORTLIST)
            .toList();
    List<Candidate> judged = new ArrayList<>();
    for (Candidate each : shortlist) {
      judged.add(
          new Candidate(each.cell(), each.score() + front.tryAt(hq, each.cell(), concerned)));
    }
    front.ours().put(hq, now);
    judged.sort(Comparator.comparingDouble(Candidate::score).reversed());
    return judged.isEmpty()
        ? List.of(front.sector().cell(hq.hex()))
        : judged.stream().map(Candidate::cell).toList();
  }

  private double service(Unit hq, Posts.Post post, List<Customer> customers) {
    int hex = front.sector().hex(post.cell());
    double total = post.taken() + (map.hasRail(hex) ? ON_THE_RAILS : 0);
    for (Customer customer : customers) {
      total += customer.worth() * Math.max(0, serves(hex, customer.hex()) - customer.served());
    }
    boolean exposed = front.threats().distance(post.cell()) == 1;
    return total
        - (exposed ? IN_CONTACT : 0)
        - (exposed && isInTheWay(hq, post.cell()) ? 2 * IN_CONTACT : 0)
        - (post.spends() ? Stakes.ofSpending(council, hq) : 0);
  }

  /** In a stalled attack, an HQ in the line takes the place of a corps that could fight. */
  private boolean isInTheWay(Unit hq, int cell) {
    return front.aims().of(hq).filter(Aims.Aim::offensive).isPresent() && front.isStalled(cell);
  }

  private double serves(int source, int hex) {
    int gap = map.distance(source, hex);
    int range = supply.range(hex);
    if (gap > range) {
      return gap <= range + 2 ? NEARLY / (gap - range) : 0;
    }
    return gap <= ANY_WEATHER ? 1 : IN_RANGE;
  }

  private List<Customer> customers(Unit hq) {
    List<Integer> sources = new ArrayList<>(depots);
    List<Unit> troops = new ArrayList<>();
    for (Unit unit : council.army()) {
      int cell = front.ours().cell(unit);
      if (cell != Sector.NONE && !Worth.isHq(unit)) {
        troops.add(unit);
      } else if (cell != Sector.NONE && !unit.equals(hq) && supply.isSupplied(unit)) {
        sources.add(cell);
      }
    }
    List<Customer> customers = new ArrayList<>();
    for (Unit unit : troops) {
      customer(hq, front.ours().cell(unit), SUPPLY * Worth.of(unit), sources)
          .ifPresent(customers::add);
    }
    for (Threats.Stack stack : front.threats().stacks()) {
      customer(hq, stack.cell(), AHEAD, sources).ifPresent(customers::add);
    }
    council.desk().spend(10L * customers.size());
    return customers;
  }

  private Optional<Customer> customer(Unit hq, int cell, double worth, List<Integer> sources) {
    int hex = front.sector().hex(cell);
    if (map.distance(hq.hex(), hex) > AREA + 2) {
      return Optional.empty();
    }
    double served = 0;
    for (int source : sources) {
      served = Math.max(served, serves(front.sector().hex(source), hex));
    }
    return served < 1 ? Optional.of(new Customer(hex, worth, served)) : Optional.empty();
  }

  /**
   * Of its best posts, the one that by the rules leaves the least out of supply; staying counts.
   */
  int proven(Unit hq) {
    int here = front.sector().cell(hq.hex());
    List<Integer> trials = new ArrayList<>(ranked(hq).stream().limit(TRIALS).toList());
    trials.add(here);
    int from = hq.hex();
    int best = here;
    double least = Double.MAX_VALUE;
    for (int cell : trials) {
      int hex = front.sector().hex(cell);
      if (least > 0 && (cell == here || Marches.isLegal(council, hq, hex))) {
        int mark = council.state().mark();
        if (cell != here) {
          Movement.of(council.state()).move(council.state(), List.of(hq), hex);
        }
        double unsupplied = unsupplied(from);
        council.state().rollback(mark);
        if (unsupplied < least) {
          least = unsupplied;
          best = cell;
        }
      }
    }
    return best;
  }

  /** The worth of our units around a hex that are out of supply. */
  double unsupplied(int centre) {
    List<Unit> near =
        council.army().stream().filter(unit -> map.distance(centre, unit.hex()) <= AREA).toList();
    council.desk().spend(5L * near.size());
    return Worth.of(near.stream().filter(unit -> !supply.isSupplied(unit)).toList());
  }
}
