package org.salient.staff.internal.air;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.salient.ai.Behaviour;
import org.salient.ai.Dial;
import org.salient.ai.Proposal;
import org.salient.api.decision.Answer;
import org.salient.model.air.Air;
import org.salient.staff.internal.kit.Council;
import org.salient.staff.internal.kit.Skill;
import org.salient.staff.internal.land.Paratroops;

/** The staff's behaviours in the air. */
public final class AirBehaviours {
  static final Dial RESERVE =
      Dial.of(
          "air-reserve",
          0.7,
          "The worth of keeping a point of tactical rating ready for a whole turn.");
  static final Dial BOMBING =
      Dial.of("bombing", 1, "What the worth of strategic bombing is multiplied by.");
  static final Dial PORTS =
      Dial.of("port-strikes", 1, "What the worth of a port attack is multiplied by.");
  static final Dial DISRUPTION =
      Dial.of(
          "disruption",
          0.35,
          "The share of an enemy unit's worth that having it spent for a whole turn gains.");

  private AirBehaviours() {}

  public static List<Behaviour> all() {
    return List.of(
        raid("ground-strike", Air.GROUND_STRIKE, GroundStrikes::new)
            .reading(List.of(RESERVE, DISRUPTION)),
        raid("ground-support", Air.GROUND_SUPPORT, Targets::support),
        raid("bomb-industry", Air.STRATEGIC_BOMBING, Targets::industry).reading(List.of(BOMBING)),
        raid("strike-port", Air.PORT_ATTACK, Targets::ports).reading(List.of(PORTS)),
        raid("paradrop", Air.PARADROP, Targets::dropZones),
        Skill.of("drop-into-attack", Air.PARADROP, Paratroops::drop),
        Skill.of("patrol", Air.PATROL, AirBehaviours::patrol),
        Skill.of("rebase", Air.REBASE, Stations::propose),
        advised(
            "escort",
            Air.ESCORT,
            "The bombers are worth more than the risk to their escort.",
            "The fighters can wait to see what the enemy sends up."),
        advised(
            "intercept",
            Air.INTERCEPT,
            "This fight is expected to cost the enemy more than us.",
            "No fight is worth a spent fighter."),
        atSea(
            "strike-ships",
            Air.NAVAL_AIR,
            "There are enemy ships to strike there, or ours to cover.",
            "No sea in range needs more aircraft."),
        atSea(
            "join-sea-battle",
            Air.REACTION,
            "The battle is in range, and more aircraft will tell.",
            "More aircraft would not change this battle."));
  }

  /** A patrol is spent on a guess, which an army that needs every escort cannot afford. */
  private static Optional<Proposal> patrol(Council council) {
    return council
        .desk()
        .advice()
        .map(
            advice ->
                advice.isDone()
                    ? Proposal.of(advice, "No fleet in port lacks cover.")
                    : new ArmyAircraft(council).areWanted()
                        ? Proposal.of(Answer.DONE, "The army's offensive needs the fighters.")
                        : Proposal.of(advice, "The fleet in port has no other cover."));
  }

  private static Skill raid(
      String id, String mission, Function<Council, Raids.Appraiser> appraiser) {
    return Skill.of(id, mission, council -> new Raids(council, appraiser.apply(council)).propose());
  }

  /** As {@link #advised}, but not with aircraft that the army needs. */
  private static Skill atSea(String id, String kind, String toFly, String toStay) {
    return Skill.of(
        id,
        kind,
        council ->
            advised(id, kind, toFly, toStay)
                .propose(council)
                .map(
                    it ->
                        takesFromArmy(council, it.answer())
                            ? Proposal.of(Answer.DONE, "The army's offensive needs the aircraft.")
                            : it));
  }

  private static boolean takesFromArmy(Council council, Answer answer) {
    return !answer.isDone()
        && council.board().units(answer.units()).stream().anyMatch(new ArmyAircraft(council)::has);
  }

  /** The rules know the exact odds of a fight in the air, so these follow their advice. */
  private static Skill advised(String id, String kind, String toFly, String toStay) {
    return Skill.of(
        id,
        kind,
        council ->
            council.desk().advice().map(it -> Proposal.of(it, it.isDone() ? toStay : toFly)));
  }
}
