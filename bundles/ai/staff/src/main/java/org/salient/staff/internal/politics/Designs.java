package org.salient.staff.internal.politics;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.salient.model.Control;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.map.Country;
import org.salient.model.politics.Politics;
import org.salient.staff.internal.kit.Council;

/** The wars that a power means to open from the sea, for the fleet to prepare. */
public final class Designs {
  /** The key of an aim that gives the number of landings to have ready before it is declared. */
  static final String LANDINGS = "landings";

  /** How near such a war is. */
  public enum Stage {
    NONE,

    /** The troops gather, but the war is not wanted yet. */
    PREPARING,

    DUE
  }

  private Designs() {}

  /**
   * Puts the power at war, on the what-if state, with the victim of such an aim and with those whom
   * it would then attack at once.
   */
  public static Stage supposeWar(Council council) {
    if (!Politics.isOn(council.state()) || !hasLandings(council)) {
      return Stage.NONE;
    }
    Policy policy = new Policy(council);
    List<Policy.Aim> due =
        bySea(council, policy.wars()).filter(it -> it.terms().has(LANDINGS)).toList();
    List<Policy.Aim> first = due.isEmpty() ? bySea(council, policy.preparations()).toList() : due;
    if (first.isEmpty()) {
      return Stage.NONE;
    }
    first.forEach(aim -> suppose(council, aim, !due.isEmpty()));
    bySea(council, policy.wars())
        .filter(aim -> council.board().powers().find(aim.target()).isPresent())
        .toList()
        .forEach(aim -> suppose(council, aim, !due.isEmpty()));
    return due.isEmpty() ? Stage.PREPARING : Stage.DUE;
  }

  /**
   * The powers at peace with it that it guards a place against, each with the hex of that place.
   */
  public static Map<String, Integer> watched(Council council) {
    Map<String, Integer> watched = new LinkedHashMap<>();
    for (Policy.Aim aim :
        Politics.isOn(council.state()) ? new Policy(council).guards() : List.<Policy.Aim>of()) {
      council
          .map()
          .places()
          .find(aim.terms().get("focus").asText(""))
          .ifPresent(place -> watched.put(aim.target(), place.hex()));
    }
    return watched;
  }

  private static boolean hasLandings(Council council) {
    return council.doctrine().section(Policy.SECTION).get("wars").asList().stream()
        .anyMatch(aim -> aim.has(LANDINGS));
  }

  private static Stream<Policy.Aim> bySea(Council council, List<Policy.Aim> aims) {
    return aims.stream().filter(aim -> !aim.isByLand() && Chancellery.isThinkable(council, aim));
  }

  /** A neutral country is supposed to join an enemy that the power has already. */
  private static void suppose(Council council, Policy.Aim aim, boolean bySurprise) {
    if (bySurprise) {
      Impulse.surprise(council.state(), aim.target(), council.power());
    }
    Powers powers = council.board().powers();
    Optional<Power> victim = powers.find(aim.target());
    if (victim.isPresent()) {
      Powers.setWar(council.state(), council.power(), victim.get(), true);
    } else {
      Country country = council.map().countries().named(aim.target());
      powers.enemies(council.power()).stream()
          .findFirst()
          .ifPresent(enemy -> Control.setCountry(council.state(), country, enemy, Control.ALIGNED));
    }
  }
}
