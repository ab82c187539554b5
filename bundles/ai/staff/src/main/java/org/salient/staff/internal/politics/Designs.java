package org.salient.staff.internal.politics;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.politics.Politics;
import org.salient.staff.internal.kit.Council;

/** The wars that a power means to open from the sea, for the fleet to prepare. */
public final class Designs {
  /** The key of an aim that gives the number of landings to have ready before it is declared. */
  static final String LANDINGS = "landings";

  private Designs() {}

  /**
   * Puts the power at war, on the what-if state, with the victim of such an aim and with those whom
   * it would then attack at once.
   *
   * @return whether there is such an aim
   */
  public static boolean supposeWar(Council council) {
    if (!Politics.isOn(council.state())) {
      return false;
    }
    List<Policy.Aim> first = due(council).stream().filter(it -> it.terms().has(LANDINGS)).toList();
    if (first.isEmpty()) {
      return false;
    }
    first.forEach(aim -> suppose(council, aim));
    due(council).forEach(aim -> suppose(council, aim));
    return true;
  }

  private static List<Policy.Aim> due(Council council) {
    Policy policy = new Policy(council);
    return Stream.concat(policy.wars().stream(), policy.preparations().stream())
        .filter(aim -> !aim.isByLand() && victim(council, aim).isPresent())
        .filter(aim -> Chancellery.isThinkable(council, aim))
        .toList();
  }

  private static Optional<Power> victim(Council council, Policy.Aim aim) {
    return council.board().powers().find(aim.target());
  }

  private static void suppose(Council council, Policy.Aim aim) {
    Powers.setWar(council.state(), council.power(), victim(council, aim).orElseThrow(), true);
  }
}
