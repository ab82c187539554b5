package org.salient.politics.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.model.Board;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.map.Country;
import org.salient.model.politics.Politics;
import org.salient.model.politics.Politics.Act;

/** Which declarations are open to a power. Nothing here depends on a hidden chit. */
final class Acts {
  /** Treaties are offered in a side's first impulse only. */
  private static final int LAST_TREATY_IMPULSE = 2;

  private final State state;
  private final Board board;
  private final Powers powers;
  private final Power power;

  Acts(State state, Power power) {
    this.state = state;
    this.board = Board.of(state);
    this.powers = board.powers();
    this.power = power;
  }

  static Optional<String> objection(State state, Act act) {
    return state.query(Politics.OBJECTION, act, new Acts(state, act.power()).judge(act));
  }

  /** Every act that might be open, the weightiest first. */
  List<Act> candidates() {
    List<Act> acts = new ArrayList<>();
    List<Power> rivals =
        powers.inPlay(powers.opponent(power.side())).stream()
            .filter(it -> Downfall.isActive(state, it))
            .toList();
    for (Power rival : rivals) {
      if (!powers.atWar(power, rival) && mayDeclare()) {
        acts.add(new Act(power, Politics.WAR, rival.id()));
      }
    }
    for (String claim : Rules.of(state, "claims").asMap().keySet()) {
      acts.add(new Act(power, Politics.CLAIM, claim));
    }
    for (String country : Rules.of(state, "countries").asMap().keySet()) {
      acts.add(new Act(power, Politics.ALIGNMENT, country));
    }
    acts.add(new Act(power, Politics.VICHY_COLLAPSE, Politics.VICHY));
    for (Power rival : rivals) {
      acts.add(
          new Act(power, powers.atWar(power, rival) ? Politics.PEACE : Politics.PACT, rival.id()));
    }
    for (Country country : board.map().countries()) {
      if (Minors.isIndependent(state, country)) {
        acts.add(new Act(power, Politics.WAR, country.id()));
      }
    }
    return acts;
  }

  private Optional<String> judge(Act act) {
    if (!Downfall.isActive(state, power)) {
      return Optional.of(power.name() + " is out of the war.");
    } else if (Records.hasUsed(state, power, act.id())) {
      return Optional.of("That can be tried only once in a turn.");
    }
    return switch (act.kind()) {
      case Politics.WAR -> war(act.target());
      case Politics.ALIGNMENT -> alignment(board.map().countries().named(act.target()));
      case Politics.CLAIM -> Claims.objection(state, power, act.target());
      case Politics.VICHY_COLLAPSE -> Vichy.objection(state, power);
      case Politics.PACT, Politics.PEACE -> treaty(act.kind(), powers.get(act.target()));
      default -> Optional.of("There is no such declaration as '" + act.kind() + "'.");
    };
  }

  private boolean mayDeclare() {
    return Rules.of(state, power).get("declares").asBoolean(true)
        && !Downfall.hasFallen(state, power);
  }

  private Optional<String> war(String target) {
    if (!mayDeclare()) {
      return Optional.of(power.name() + " cannot start a war.");
    }
    Optional<Power> major = powers.find(target);
    return major.isPresent() ? war(major.get()) : war(board.map().countries().named(target));
  }

  private Optional<String> war(Power victim) {
    if (victim.side().equals(power.side()) || !Downfall.isActive(state, victim)) {
      return Optional.of(victim.name() + " is no opponent.");
    } else if (powers.atWar(power, victim)) {
      return Optional.of(power.name() + " is at war with " + victim.name() + " already.");
    } else if (Pacts.exists(state, power, victim)) {
      return Pacts.objection(state, power, victim);
    }
    Entry entry = new Entry(state);
    return entry
        .hurdle(power, victim)
        .filter(
            it ->
                entry.warTarget(entry.ceiling(it, Entry.ENTRY), entry.ceiling(it, Entry.TENSION))
                    == 0)
        .map(it -> "US entry and tension against " + entry.name(it) + " are too low for war.");
  }

  private Optional<String> war(Country country) {
    if (!Minors.isIndependent(state, country)) {
      return Optional.of(country.name() + " is not a neutral country of this war.");
    } else if (new Entry(state).isolates(power)) {
      return Optional.of(power.name() + " attacks no minor country while it is neutral.");
    }
    return Minors.lands(state, country).stream().anyMatch(this::isInReach)
        ? Optional.empty()
        : Optional.of(
            country.name() + " has no border or sea in common with " + power.name() + ".");
  }

  private boolean isInReach(Country country) {
    Atlas atlas = Atlas.of(state);
    return atlas.border(country).anyMatch(hex -> board.isFriendlyHex(hex, power))
        || atlas.shores(country).stream()
            .flatMap(area -> area.ports().stream())
            .anyMatch(port -> board.controllerIndex(port.hex()) == power.index());
  }

  private Optional<String> alignment(Country country) {
    Data row = Rules.of(state, country);
    if (!Minors.isIndependent(state, country)
        || !Rules.powers(state, row.get("joins")).contains(power)) {
      return Optional.of(country.name() + " will not join " + power.name() + ".");
    }
    return Conditions.hold(state, power, row.get("when"))
        ? Optional.empty()
        : Optional.of(
            (country.name() + " will not join yet. " + row.get("hint").asText("")).strip());
  }

  private Optional<String> treaty(String kind, Power partner) {
    boolean peace = kind.equals(Politics.PEACE);
    Data pairs = peace ? Rules.of(state, "peace-offers") : Rules.of(state, "pacts").get("offers");
    if (!Rules.pairs(state, pairs, power, partner)
        || !Downfall.isActive(state, partner)
        || peace != powers.atWar(power, partner)
        || Pacts.exists(state, power, partner)) {
      return Optional.of("There is no such treaty to be had with " + partner.name() + ".");
    }
    return Impulse.of(state).number() <= LAST_TREATY_IMPULSE
        ? Optional.empty()
        : Optional.of("A treaty is offered in a side's first impulse of the turn.");
  }
}
