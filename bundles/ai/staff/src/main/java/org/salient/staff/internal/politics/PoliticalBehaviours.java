package org.salient.staff.internal.politics;

import java.util.List;
import org.salient.ai.Behaviour;
import org.salient.model.land.Land;
import org.salient.model.politics.Politics;
import org.salient.staff.internal.kit.OrderBook;
import org.salient.staff.internal.kit.Skill;

/** The staff's behaviours in war and peace. What they aim at is in the power's doctrine. */
public final class PoliticalBehaviours {
  private PoliticalBehaviours() {}

  public static List<Behaviour> all() {
    return List.of(
        Skill.of("declare", Politics.DECLARE, Chancellery::declare)
            .reading(List.of(), Policy.SECTION),
        Skill.of("protect", Politics.PROTECT, Chancellery::protect),
        Skill.of("answer-treaty", Politics.TREATY, Chancellery::treaty),
        Skill.of("pact-chits", Politics.PACT_CHITS, Chancellery::chits),
        Skill.of("gather", Land.MOVE, OrderBook.ahead("gather", Approach::marches)),
        Skill.of(
            "gather-by-rail", Land.RAIL_MOVE, OrderBook.ahead("rail-gather", Approach::trains)));
  }
}
