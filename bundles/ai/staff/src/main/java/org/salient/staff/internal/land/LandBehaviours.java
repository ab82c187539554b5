package org.salient.staff.internal.land;

import java.util.List;
import org.salient.ai.Behaviour;
import org.salient.model.Decisions;
import org.salient.model.land.Land;
import org.salient.model.land.Regrouping;
import org.salient.staff.internal.front.Dials;
import org.salient.staff.internal.front.Worth;
import org.salient.staff.internal.kit.OrderBook;
import org.salient.staff.internal.kit.Skill;

/** The staff's behaviours on land. */
public final class LandBehaviours {
  private LandBehaviours() {}

  public static List<Behaviour> all() {
    return List.of(
        Skill.of(
                "manoeuvre",
                Land.MOVE,
                OrderBook.of(MovePlanner::plan, "The rest hold their ground."))
            .reading(Dials.all(), Worth.OBJECTIVES, Worth.OFFENSIVES),
        Skill.of(
            "attack",
            Land.ATTACK,
            OrderBook.of(AttackPlanner::declarations, "No other attack is worth its cost.")),
        Skill.of(
            "rail", Land.RAIL_MOVE, OrderBook.of(Transfers::rail, "The rest do better on foot.")),
        Skill.of(
            "reinforce", Decisions.REINFORCE, OrderBook.some("reinforce", Transfers::reinforce)),
        Skill.of("hq-support", Land.HQ_SUPPORT, HqDuties::support),
        Skill.of("reorganise", Land.REORGANISE, HqDuties::reorganise),
        Skill.of("choose-table", Land.TABLE, Battles::table),
        Skill.of("take-losses", Land.LOSSES, Battles::losses),
        Skill.of("retreat", Land.RETREAT, Battles::retreat),
        Skill.of("advance", Land.ADVANCE, Battles::advance),
        Skill.of("break-through", Land.BREAKTHROUGH, Battles::breakthrough),
        Skill.of("stay-ready", Land.STAY_READY, Battles::stayReady),
        Skill.of("break-down", Regrouping.BREAKDOWN, Regroupings::breakDown),
        Skill.of("reform", Regrouping.REFORM, Regroupings::reform),
        Skill.of("thin-out", Land.OVERSTACKING, Battles::overstacking));
  }
}
