package org.salient.staff.internal.sea;

import java.util.List;
import java.util.stream.Stream;
import org.salient.ai.Behaviour;
import org.salient.model.land.Land;
import org.salient.model.land.Supply;
import org.salient.model.naval.Naval;
import org.salient.model.naval.Ships;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.kit.OrderBook;
import org.salient.staff.internal.kit.Skill;

/** The staff's behaviours at sea. */
public final class SeaBehaviours {
  private SeaBehaviours() {}

  public static List<Behaviour> all() {
    return Stream.concat(movement().stream(), battle().stream()).toList();
  }

  private static List<Behaviour> movement() {
    return List.of(
        Skill.of(
                "sail",
                Naval.MOVE,
                OrderBook.of(SailingOrders::moves, "The other ships stay where they are."))
            .reading(SeaDials.all(), Postings.AIDS, Theatres.EVACUATES),
        Skill.of(
            "embark",
            Naval.EMBARK,
            OrderBook.of(SailingOrders::pickUps, "Nobody else is to board.")),
        Skill.of("unload", Naval.UNLOAD, OrderBook.of(Beaches::unload, "The rest stay aboard.")),
        Skill.of(
            "invade",
            Naval.INVADE,
            OrderBook.of(Beaches::invade, "No other landing is worth its risk.")),
        Skill.of(
            "return-to-base",
            Naval.RETURN,
            OrderBook.of(Homecoming::plan, "The rest are of more use at sea.")),
        Skill.of("save-moves", Land.MOVE, Beaches::saveMoves),
        Skill.of("muster", Land.MOVE, OrderBook.ahead("muster", Muster::moves)),
        Skill.of(
            "muster-by-rail", Land.RAIL_MOVE, OrderBook.ahead("rail-muster", Muster::railMoves)));
  }

  private static List<Behaviour> battle() {
    return List.of(
        Skill.of("search", Naval.SEARCH, Tactics::search),
        Skill.of("intercept-ships", Naval.INTERCEPT, Tactics::intercept),
        Skill.of("force-passage", Naval.INTERCEPTED, Tactics::intercepted),
        Skill.of("commit-submarines", Naval.COMMIT, Tactics::commit),
        Skill.of("spend-surprise", Naval.SURPRISE, Tactics::surprise),
        Skill.of("break-off", Naval.WITHDRAW, Tactics::withdraw),
        advised("pick-boxes", Naval.PICK_BOXES, "The most to sink for the least risk."),
        advised("battle-type", Naval.TYPE, "The sort of combat with the better odds for us."),
        advised("air-roles", Naval.AIR_ROLES, "Enough fighters to meet theirs; the rest strike."),
        advised(
            "place-hits", Naval.HIT, "The hit goes where it costs the enemy most, or us least."),
        advised(
            "bombard",
            Naval.BOMBARD,
            "The heaviest guns fire, for as long as they add to the odds."),
        advised("ready-by-ship", Naval.REORGANISE, "An idle transport readies the best unit."));
  }

  private static Behaviour advised(String id, String kind, String reason) {
    return Skill.of(id, kind, Tactics.advised(reason));
  }

  /** Whether the game has rules for the sea, and any ships. */
  static boolean hasSea(Council council) {
    return council.state().hasContributions(Supply.OVERSEAS)
        && council.board().onMap().stream().anyMatch(Ships::isShip);
  }
}
