package org.salient.staff.internal.sea;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.salient.ai.Proposal;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Unit;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.politics.Designs;

/** Plans all of a power's naval moves, and picks the best of them where the action limits it. */
final class SailingOrders {
  private SailingOrders() {}

  /**
   * Every voyage that is worth making. Each planner takes the ships that those before it left.
   *
   * @param swiftMoves the naval moves of an action in which troops can also land, or 0
   */
  static List<Voyage> voyages(Admiralty admiralty, Designs.Stage stage, int swiftMoves) {
    List<Voyage> voyages = new ArrayList<>();
    if (admiralty.board().powers().isNeutral(admiralty.council().power())) {
      voyages.addAll(convoys(admiralty));
    } else if (!admiralty.fleet().free(ship -> true).isEmpty()) {
      if (stage == Designs.Stage.DUE) {
        voyages.addAll(Eve.carrierStrike(admiralty));
      }
      if (stage != Designs.Stage.NONE) {
        Eve.foresee(admiralty);
      }

      int forCoup = stage == Designs.Stage.NONE ? swiftMoves : 0;
      voyages.addAll(new Invasions(admiralty).plan(stage == Designs.Stage.PREPARING, forCoup));
      if (!admiralty.fleet().free(ship -> ship.has(Ships.TRANSPORT)).isEmpty()) {
        voyages.addAll(new Ferries(admiralty).plan());
      }
      voyages.addAll(convoys(admiralty));
      if (stage != Designs.Stage.PREPARING) {
        voyages.addAll(new TradeWar(admiralty).raids());
        voyages.addAll(new TradeWar(admiralty).escorts());
        voyages.addAll(new TaskForces(admiralty).plan());
      }
      if (!Outlook.hasSailed(admiralty.council())) {
        voyages.addAll(new Bases(admiralty).plan());
      }
    }
    voyages.removeIf(voyage -> voyage.orders().isEmpty());
    return voyages;
  }

  private static List<Voyage> convoys(Admiralty admiralty) {
    boolean any = !admiralty.fleet().free(ship -> ship.has(Ships.CONVOY)).isEmpty();
    return any ? new Chains(admiralty).plan() : List.of();
  }

  /** The voyages that gain the most in so many moves. */
  static List<Voyage> within(List<Voyage> voyages, int moves) {
    List<Voyage> chosen = new ArrayList<>();
    int left = moves;
    for (Voyage voyage :
        voyages.stream()
            .sorted(
                Comparator.comparing(Voyage::isCoup)
                    .thenComparingDouble(Voyage::gainPerMove)
                    .reversed())
            .toList()) {
      if (voyage.orders().size() <= left) {
        left -= voyage.orders().size();
        chosen.add(voyage);
      }
    }
    return chosen;
  }

  /** Keeps the voyages that an action allows, so that the step need not plan them again. */
  static void file(Council council, List<Voyage> voyages, int moves) {
    List<Voyage> chosen = within(voyages, moves);
    List<Voyage> rest = new ArrayList<>(voyages);
    rest.removeAll(chosen);
    chosen.forEach(voyage -> Beaches.bookMore(council, voyage.troops()));
    Data plan =
        Data.map("for", occasion(council, moves), "rest", Outlook.gains(rest))
            .with("orders", write(chosen.stream().flatMap(it -> it.orders().stream())))
            .with("pick-ups", write(chosen.stream().flatMap(it -> it.pickUps().stream())));
    council.desk().setNote(planKey(council), plan);
  }

  private static String occasion(Council council, int moves) {
    return council.state().turn() + "/" + Impulse.of(council.state()).number() + "/" + moves;
  }

  private static List<Data> write(Stream<Proposal> orders) {
    return orders.map(order -> order.answer().data().with("why", order.reason())).toList();
  }

  /** The naval moves. The troops that the ships are to take off a coast go into a note. */
  static List<Proposal> moves(Council council) {
    int moves = Impulse.of(council.state()).left(council.power(), Impulse.NAVAL_MOVES);
    if (!council
        .desk()
        .note(planKey(council))
        .get("for")
        .asText("")
        .equals(occasion(council, moves))) {
      int mark = council.state().mark();
      Designs.Stage stage = Designs.supposeWar(council);
      Admiralty admiralty = Admiralty.of(council, Chart.now(council));
      file(council, voyages(admiralty, stage, moves == Impulse.UNLIMITED ? 0 : moves), moves);
      council.state().rollback(mark);
    }
    Data plan = council.desk().note(planKey(council));
    council.desk().setNote(planKey(council), null);
    Data pickUps = plan.get("pick-ups");
    council.desk().setNote(pickUpKey(council), pickUps.size() == 0 ? null : pickUps);
    Outlook.write(council, plan.get("rest"), moves == Impulse.UNLIMITED);
    return plan.get("orders").asList().stream()
        .map(it -> Proposal.of(Answer.of(it.with("why", null)), it.get("why").asText()))
        .toList();
  }

  private static String planKey(Council council) {
    return "sailings/" + council.power().id();
  }

  /** The rules stow a force as they see fit, so a ship in the same box may be the one with room. */
  static List<Proposal> pickUps(Council council) {
    Board board = council.board();
    List<Proposal> orders = new ArrayList<>();
    for (Data note : council.desk().note(pickUpKey(council)).asList()) {
      for (Unit ship : board.find(note.get("target").asText()).stream().toList()) {
        Stream<Unit> others =
            board.onMap(council.power()).stream()
                .filter(it -> it.location().equals(ship.location()) && it.has(Ships.TRANSPORT));
        Stream.concat(Stream.of(ship), others)
            .distinct()
            .map(it -> Answer.assign(note.get("units").asTexts(), it.id()))
            .forEach(order -> orders.add(Proposal.of(order, note.get("why").asText())));
      }
    }
    return orders;
  }

  private static String pickUpKey(Council council) {
    return "pick-ups/" + council.power().id();
  }
}
