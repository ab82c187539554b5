package org.salient.staff.internal.politics;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.salient.model.Unit;
import org.salient.model.politics.Politics;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.kit.Errands;
import org.salient.staff.internal.kit.Guards;
import org.salient.staff.internal.kit.Ways;

/**
 * The units that are set aside for wars not yet declared, and the border posts that they go to. The
 * fighting fronts keep the units that are in contact with the enemy, and enough to contain him.
 */
public final class Staging {
  /** More is gathered than the aim asks for, since some will be spent or late. */
  private static final double MARGIN = 1.35;

  /** A unit this near to an enemy is wanted where it is. */
  private static final int IN_CONTACT = 2;

  /** The hexes that a unit will march further for a post with one unit fewer. */
  private static final int CROWDING = 8;

  /** A unit this near to the border serves its own front as well by going there. */
  private static final int SAME_FRONT = 8;

  private final Council council;
  private final Errands errands;
  private final Map<Unit, Posting> postings = new LinkedHashMap<>();
  private final Map<Integer, Integer> crowds = new HashMap<>();

  /** A unit's post, and how near to it is near enough. */
  record Posting(Policy.Aim aim, int post, int slack) {}

  public Staging(Council council, Errands errands) {
    this.council = council;
    this.errands = errands;
    if (Politics.isOn(council.state())) {
      Policy policy = new Policy(council);
      List<Policy.Aim> wars = wars(council, policy);
      List<Policy.Aim> guards =
          policy.guards().stream()
              .filter(guard -> wars.stream().noneMatch(it -> it.target().equals(guard.target())))
              .toList();
      Stream.concat(wars.stream(), guards.stream())
          .filter(Policy.Aim::isByLand)
          .forEach(aim -> man(new Frontier(council, aim)));
    }
  }

  private static List<Policy.Aim> wars(Council council, Policy policy) {
    return policy.wars().stream().filter(it -> Chancellery.isThinkable(council, it)).toList();
  }

  /** Whether the army is to gather for a new war. */
  public static boolean isMustering(Council council) {
    return Politics.isOn(council.state())
        && wars(council, new Policy(council)).stream().anyMatch(Policy.Aim::isByLand);
  }

  /** The hexes from which the army is to open its next wars. */
  public static IntStream startLines(Council council) {
    if (!Politics.isOn(council.state())) {
      return IntStream.empty();
    }
    return wars(council, new Policy(council)).stream()
        .filter(Policy.Aim::isByLand)
        .flatMap(aim -> new Frontier(council, aim).posts().stream())
        .mapToInt(Integer::intValue);
  }

  public boolean has(Unit unit) {
    return postings.containsKey(unit);
  }

  /** Whether a unit has a post, and is not there yet. */
  public boolean isUnderWay(Unit unit) {
    Posting posting = postings.get(unit);
    return posting != null && council.map().distance(unit.hex(), posting.post()) > posting.slack();
  }

  Map<Unit, Posting> postings() {
    return postings;
  }

  private void man(Frontier frontier) {
    if (frontier.posts().isEmpty()) {
      return;
    }
    Ways ways = new Ways(council, frontier.posts());
    boolean guard = frontier.aim().guard();
    Set<Unit> coastGuards = Guards.of(council).keySet();
    List<Unit> free =
        council.army().stream()
            .filter(unit -> !coastGuards.contains(unit))
            .filter(unit -> !has(unit) && ways.to(unit.hex()) < Ways.FAR && isFree(unit, ways))
            .sorted(Comparator.comparingInt(unit -> ways.to(unit.hex())))
            .toList();
    double mustered =
        frontier.aim().number("muster", 0) * free.stream().mapToInt(Unit::strength).sum();
    double wanted = Math.max(mustered, frontier.need() * (guard ? 1 : MARGIN));
    boolean led = guard;
    for (Unit unit : free) {
      boolean hq = unit.has("hq");
      if (wanted > 0 || (hq && !led)) {
        wanted -= unit.strength();
        led |= hq;
        int post = post(frontier, unit);
        crowds.merge(post, hq ? 0 : 1, Integer::sum);
        postings.put(unit, new Posting(frontier.aim(), post, (hq ? 1 : 0) + (guard ? 1 : 0)));
      }
    }
  }

  /** The lone garrison of a great port or of an objective stays, unless it is on the border. */
  private boolean isFree(Unit unit, Ways ways) {
    int hex = unit.hex();
    if (unit.move() == 0
        || (ways.to(hex) > SAME_FRONT && errands.kept().contains(unit))
        || errands.isReinforcing(unit)
        || isWantedAtHome(hex)
        || IntStream.of(council.map().grid().within(hex, IN_CONTACT))
            .anyMatch(
                near ->
                    !council.enemiesAt(near).isEmpty()
                        && (ways.to(hex) > 0 || council.map().distance(hex, near) == 1))) {
      return false;
    }
    Optional<Unit> garrison =
        council.board().unitsAt(hex).stream()
            .filter(it -> it.isLand() && !it.has("hq"))
            .min(Comparator.comparingInt(Unit::strength));
    return ways.to(hex) == 0
        || !garrison.equals(Optional.of(unit))
        || council
            .map()
            .place(hex)
            .filter(it -> it.isMajorPort() || (it.isObjective() && it.isPort()))
            .isEmpty();
  }

  private boolean isWantedAtHome(int hex) {
    return IntStream.of(council.map().grid().within(hex, IN_CONTACT + 1))
        .filter(near -> !council.enemiesAt(near).isEmpty())
        .anyMatch(near -> council.isHomeOf(council.power(), near));
  }

  /** The nearest post that is not crowded. A unit that stands on one keeps it if it may. */
  private int post(Frontier frontier, Unit unit) {
    return Collections.min(
        frontier.posts(),
        Comparator.comparingInt(
            hex -> {
              int crowd = crowds.getOrDefault(hex, 0);
              int gap = council.map().distance(unit.hex(), hex);
              return CROWDING * crowd * crowd + 2 * gap - (gap == 0 ? CROWDING : 0);
            }));
  }
}
