package org.salient.model.air;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.osgi.annotation.versioning.ConsumerType;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.decision.Preview;
import org.salient.model.Power;
import org.salient.model.Unit;

/**
 * A kind of air mission. It says who may fly where, and what the bombers do if they get through.
 * The air rules do the rest: orders, range, action limits, fighters, flak and the return to base.
 *
 * <pre>{@code
 * registrar.before(Steps.GROUND_STRIKE, Missions.add(registrar, new CarpetBombing()));
 * }</pre>
 */
@ConsumerType
public interface Mission {
  /** Its id, which names its step and is the kind of the decision that orders it. */
  String id();

  /** Its name, such as "Ground strike". */
  String title();

  /** A few sentences that tell a new player what it does. */
  String help();

  /** The rating that it bombs with, if any. */
  String rating();

  /** Whether an aircraft is fit for it. */
  default boolean suits(State state, Unit aircraft) {
    return Aviation.of(state).rating(aircraft, rating()) > 0;
  }

  /** The hexes against which a power could fly it, whatever the range and weather. */
  IntStream targets(State state, Power power);

  /** What makes a hex a target, for a refusal: "a hex with a ready enemy unit". */
  String describeTargets();

  /** Why units cannot be sent to one of its targets. They are the passengers, if it has any. */
  default Optional<String> objection(State state, List<Unit> units, int hex) {
    return Optional.empty();
  }

  /** Whether it carries troops. Then an order names them, and each takes a suitable aircraft. */
  default boolean hasPassengers() {
    return false;
  }

  /** Whether a land unit could be a passenger now. */
  default boolean carries(State state, Unit unit) {
    return false;
  }

  /** Whether both sides fly it, free of their action limits, as they do ground support. */
  default boolean isSupport() {
    return false;
  }

  /** Whether flak on the ground fires at it before {@link #strike}. */
  default boolean facesFlak() {
    return true;
  }

  /** What a raid would do if all its bombers got through, for a player. */
  Preview preview(State state, Raid raid);

  /** What that is worth to the raiders, in build points, for an AI. A fighter costs about 2. */
  double worth(State state, Raid raid);

  /** Carries out a raid. It has at least one bomber left. */
  void strike(Play play, Raid raid);
}
