package org.salient.staff.internal.economy;

import java.util.List;
import org.salient.ai.Behaviour;
import org.salient.model.economy.Economy;
import org.salient.staff.internal.kit.Skill;

/** The staff's behaviours for the war economy. */
public final class EconomyBehaviours {
  private EconomyBehaviours() {}

  public static List<Behaviour> all() {
    return List.of(
        Skill.of("build-forces", Economy.BUILD, Programme::next)
            .reading(List.of(Programme.HOME_DEFENCE), Programme.SECTION),
        Skill.of("build-convoys", Economy.BUILD, Investments::convoy)
            .reading(List.of(Investments.CONVOY_RESERVE, Investments.CONVOY_BUDGET)),
        Skill.of("build-industry", Economy.BUILD, Investments::industry)
            .reading(List.of(Investments.PAYBACK)),
        Skill.of("build-advised", Economy.BUILD, Investments::advised)
            .reading(List.of(Investments.ADVISED_BUDGET)),
        Skill.of("lend", Economy.LEND, Aid::lend).reading(List.of(), Aid.SECTION),
        Skill.of("save-oil", Economy.PLAN, OilReserve::pin).reading(List.of(OilReserve.TURNS)));
  }
}
