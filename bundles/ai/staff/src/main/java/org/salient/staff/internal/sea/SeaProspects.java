package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.List;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.front.Aims;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.kit.Guards;
import org.salient.staff.internal.kit.Sketch;
import org.salient.staff.internal.politics.Designs;

/** What a power could gain at sea in this impulse, for the choice of its action. */
public final class SeaProspects {
  private static final SeaProspects NONE = new SeaProspects(List.of(), List.of(), List.of(), 0);

  /** Troops offshore may be sunk, or sent home by the end of the turn, so they land at once. */
  private static final double URGENCY = 2;

  private static final Sketch.Shade BEACH = new Sketch.Shade("To invade", "#7b3294");
  private static final Sketch.Shade GUARDED = new Sketch.Shade("Coast to guard", "#007a5a");

  private final List<Voyage> voyages;
  private final List<Beaches.Landing> landings;
  private final List<Muster.March> marches;
  private final double priority;

  private SeaProspects(
      List<Voyage> voyages,
      List<Beaches.Landing> landings,
      List<Muster.March> marches,
      double priority) {
    this.voyages = voyages;
    this.landings = landings;
    this.marches = marches;
    this.priority = priority;
  }

  /** Plans the impulse as if there were no limits. */
  public static SeaProspects of(Council council, Aims aims) {
    if (!hasWork(council)) {
      Muster.book(council, List.of());
      return NONE;
    }
    int mark = council.state().mark();
    boolean eve = Designs.supposeWar(council);
    Admiralty admiralty = Admiralty.of(council, Chart.now(council));
    List<Beaches.Landing> landings = new ArrayList<>(new Beaches(admiralty).plan());
    landings.removeIf(landing -> eve && landing.invasion());
    List<Voyage> voyages = SailingOrders.voyages(admiralty, eve);
    List<Muster.March> marches =
        new Muster(admiralty)
            .plan(aims).stream().filter(it -> !admiralty.fleet().isBooked(it.unit())).toList();
    Muster.book(council, marches);
    council.state().rollback(mark);
    double priority = council.get(SeaDials.PRIORITY) * (eve ? URGENCY : 1);
    return new SeaProspects(voyages, landings, marches, priority);
  }

  /** All that a neutral power does at sea is to lay its convoy points. */
  private static boolean hasWork(Council council) {
    return SeaBehaviours.hasSea(council)
        && (!council.board().powers().isNeutral(council.power())
            || council.board().onMap(council.power()).stream()
                .anyMatch(it -> it.has(Ships.CONVOY) && it.hex() >= 0 && !it.isSpent()));
  }

  /** Draws the invasions in hand, and the posts of the coast guards. */
  public void draw(Council council, Sketch sketch) {
    for (Operation operation : Operation.read(council)) {
      sketch.shade(BEACH, operation.beach());
      if (operation.isGathering()) {
        sketch.arrow(operation.base(), operation.beach(), true);
      }
    }
    Guards.of(council).values().forEach(hex -> sketch.shade(GUARDED, hex));
  }

  /** The gain of so many naval moves, in points of worth. */
  public double sailing(int navalMoves) {
    return priority
        * SailingOrders.within(voyages, navalMoves).stream().mapToDouble(Voyage::gain).sum();
  }

  /** The gain of the landings, and the marches to the ports, that fit these limits. */
  public double ashore(int landMoves, int attacks) {
    double gain = 0;
    int movesLeft = landMoves;
    int attacksLeft = attacks;
    for (Beaches.Landing landing : landings) {
      if (landing.troops() <= movesLeft && (!landing.invasion() || attacksLeft > 0)) {
        movesLeft -= landing.troops();
        attacksLeft -= landing.invasion() ? 1 : 0;
        gain += URGENCY * landing.gain();
      }
    }
    return priority * gain
        + marches.stream().limit(movesLeft).mapToDouble(Muster.March::gain).sum();
  }
}
