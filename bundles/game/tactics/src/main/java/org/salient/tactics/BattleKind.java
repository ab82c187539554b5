package org.salient.tactics;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;
import org.salient.api.GameModule;
import org.salient.api.data.Content;

/**
 * A rule that also offers a kind of battle to {@code salient battle} and the plan view. Declare its
 * component with {@code service = GameModule.class}. Its documents under {@code content/battles/}
 * are offered as examples.
 */
@ConsumerType
public interface BattleKind extends GameModule {
  /** What a battle file gives as its {@code kind}, such as "land". */
  String kind();

  /** The orders that a person can give. */
  List<OrderType> orders();

  /**
   * Sets a battle up at tick 0. The same arguments must give the same battle.
   *
   * @param content in a war, the game's; otherwise the installed content with this rule's
   * @throws org.salient.api.data.BadInputException if the set-up is faulty
   */
  Simulation open(Battle battle, Content content, Chance chance);
}
