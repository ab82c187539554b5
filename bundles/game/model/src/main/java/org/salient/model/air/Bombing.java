package org.salient.model.air;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.Derived;
import org.salient.api.Editor;
import org.salient.api.Query;
import org.salient.api.State;
import org.salient.model.Power;

/**
 * Strategic bombing, and what it has done in this turn. A raid's points fall on the targets in its
 * hex, in the order of {@link #TARGETS}.
 *
 * <p>Its event, {@link Air#STRATEGIC_BOMBING}, has {@code hex}, {@code power}, {@code victim} (a
 * power), {@code points}, {@code hits} (the points by kind of target) and {@code stars}. Stars do
 * nothing unless a rule reacts to them, as by destroying a factory.
 */
@ProviderType
public interface Bombing {
  /** The key under which the air rules provide this service. */
  Derived<Bombing> SERVICE = Derived.declared("air.bombing");

  /** The kind of target that is a hex's working factories. */
  String FACTORIES = "factories";

  /** The kind of target that is a hex's oil output. */
  String OIL = "oil";

  /** All that a power could lose to bombing. The base is the factories and oil on the map. */
  Query<Power, List<Target>> TARGETS = Query.of("air.bombing.targets");

  /** Something to bomb. Immutable. */
  final class Target {
    private final int hex;
    private final String kind;
    private final int points;

    /**
     * Defines a target.
     *
     * @param kind {@link #FACTORIES}, {@link #OIL} or a rule's own, such as "saved-oil"
     * @param points the most that it can lose in a turn
     */
    public Target(int hex, String kind, int points) {
      this.hex = hex;
      this.kind = kind;
      this.points = points;
    }

    public int hex() {
      return hex;
    }

    public String kind() {
      return kind;
    }

    public int points() {
      return points;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Target it
          && hex == it.hex
          && kind.equals(it.kind)
          && points == it.points;
    }

    @Override
    public int hashCode() {
      return Objects.hash(hex, kind, points);
    }
  }

  /** The service of a state. */
  static Bombing of(State state) {
    return state.get(SERVICE);
  }

  /** The points that one kind of target in a hex has lost in this turn. */
  int lost(int hex, String kind);

  /** What a power has still to lose in this turn. */
  List<Target> intact(Power victim);

  /** Lets points fall on an enemy hex by other means than a raid. It emits no event. */
  void inflict(Editor editor, Power attacker, int hex, int points);
}
