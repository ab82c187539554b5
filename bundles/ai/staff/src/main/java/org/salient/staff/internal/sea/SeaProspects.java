package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.salient.model.Impulse;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.front.Aims;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.kit.Guards;
import org.salient.staff.internal.kit.Sketch;
import org.salient.staff.internal.politics.Designs;

/** What a power could gain at sea in this impulse, for the choice of its action. */
public final class SeaProspects {
  /** Troops offshore may be sunk, or sent home by the end of the turn, so they land at once. */
  private static final double URGENCY = 2;

  /** What is left of the fleet's other errands if they wait an impulse for a {@link Coup}. */
  private static final double PUT_OFF = 0.8;

  private static final Sketch.Shade BEACH = new Sketch.Shade("To invade", "#7b3294");
  private static final Sketch.Shade GUARDED = new Sketch.Shade("Coast to guard", "#007a5a");

  private final Council council;
  private final List<Beaches.Landing> landings = new ArrayList<>();
  private List<Muster.March> marches = List.of();
  private @Nullable List<Voyage> voyages;
  private @Nullable Outlook outlook;
  private double priority;

  private SeaProspects(Council council) {
    this.council = council;
    priority = council.get(SeaDials.PRIORITY);
  }

  /**
   * Plans the impulse as if there were no limits, where an earlier plan of the turn will not do.
   *
   * @param swiftMoves the naval moves of an action in which troops can also land, or 0
   */
  public static SeaProspects of(Council council, Aims aims, int swiftMoves) {
    SeaProspects prospects = new SeaProspects(council);
    if (hasWork(council)) {
      prospects.plan(aims, swiftMoves);
    }
    Muster.book(council, prospects.marches);
    Beaches.book(council, prospects.landings);
    return prospects;
  }

  private void plan(Aims aims, int swiftMoves) {
    Optional<Outlook> last = Outlook.read(council);
    outlook = last.filter(it -> it.stillHolds(council)).orElse(null);
    marches = Muster.underWay(council, aims);
    boolean afloat =
        council.board().onMap(council.power()).stream()
            .anyMatch(it -> it.location().carrier().isPresent());
    int mark = council.state().mark();
    Designs.Stage stage = Designs.supposeWar(council);
    priority *= stage == Designs.Stage.DUE ? URGENCY : 1;
    if (outlook == null || afloat) {
      Admiralty admiralty = Admiralty.of(council, Chart.now(council));
      Beaches beaches = new Beaches(admiralty);
      List<Beaches.Landing> invasions = beaches.invasions();
      landings.addAll(stage == Designs.Stage.NONE ? invasions : List.of());
      landings.addAll(beaches.unloadings());
      if (outlook == null) {
        // Several landings at once want all the attacks of a land action.
        voyages = SailingOrders.voyages(admiralty, stage, invasions.size() > 1 ? 0 : swiftMoves);
      }
      if (last.isEmpty() && afloat && stage == Designs.Stage.NONE) {
        // Troops that are at sea when a game begins have only now been given their beaches.
        landings.removeAll(invasions);
        landings.addAll(0, new Beaches(admiralty).invasions());
      }
      if (last.isEmpty()) {
        marches =
            new Muster(admiralty)
                .plan(aims).stream().filter(it -> !admiralty.fleet().isBooked(it.unit())).toList();
      }
    }
    council.state().rollback(mark);
    if (voyages != null) {
      outlook = Outlook.write(council, Outlook.gains(voyages), false);
    }
  }

  /** Hands the plan on to the step in which ships sail, once the action is chosen. */
  public void commit(int navalMoves) {
    if (voyages != null && navalMoves > 0) {
      SailingOrders.file(council, voyages, navalMoves);
    }
  }

  /** All that a neutral power does at sea is to lay its convoy points. */
  private static boolean hasWork(Council council) {
    return SeaBehaviours.hasSea(council)
        && (!council.board().powers().isNeutral(council.power())
            || council.board().onMap(council.power()).stream()
                .anyMatch(it -> it.has(Ships.CONVOY) && it.hex() >= 0 && !it.isSpent()));
  }

  /** Draws the invasions in hand, and the posts of the coast guards. */
  public void draw(Sketch sketch) {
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
    if (outlook == null || navalMoves == 0) {
      return 0;
    }
    double coup =
        voyages == null
            ? 0
            : voyages.stream().filter(Voyage::isCoup).mapToDouble(Voyage::gain).sum();
    return priority
        * (coup > 0 && navalMoves != Impulse.UNLIMITED
            ? URGENCY * coup + PUT_OFF * outlook.gain(Impulse.UNLIMITED)
            : outlook.gain(navalMoves));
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
