package org.salient.orders.internal;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.model.Board;
import org.salient.model.Unit;
import org.salient.model.air.Air;
import org.salient.model.map.WorldMap;
import org.salient.orders.internal.Order.Action;
import org.salient.orders.internal.Situation.Choice;
import org.salient.orders.internal.Situation.Strengths;

/** One line of a policy: conditions, an action, and the priorities by which it picks. */
public final class Rule {
  /** How the side's strength compares with the enemy's. */
  private enum Balance {
    ANY,
    FAR_STRONGER,
    STRONGER,
    WEAKER,
    FAR_WEAKER;

    boolean holds(Strengths it) {
      return switch (this) {
        case ANY -> true;
        case FAR_STRONGER -> it.own() >= 2 * it.enemy();
        case STRONGER -> it.own() >= it.enemy();
        case WEAKER -> it.own() < it.enemy();
        case FAR_WEAKER -> 2 * it.own() < it.enemy();
      };
    }
  }

  /** Whose units are to be chosen from, where it can be either side's. */
  private enum Whose {
    ANY,
    OWN,
    ENEMY
  }

  /** What settles a tie between units. */
  private enum Preference {
    NONE(unit -> 0),
    CHEAPEST(unit -> unit.rating("cost")),
    DEAREST(unit -> -unit.rating("cost")),
    WEAKEST(Unit::strength),
    STRONGEST(unit -> -unit.strength());

    @SuppressWarnings("ImmutableEnumChecker") // Each is a function with no state.
    private final ToIntFunction<Unit> key;

    Preference(ToIntFunction<Unit> key) {
      this.key = key;
    }
  }

  private static final List<String> BASE_MISSIONS =
      List.of(
          Air.PORT_ATTACK,
          Air.STRATEGIC_BOMBING,
          Air.GROUND_STRIKE,
          Air.GROUND_SUPPORT,
          Air.TRANSPORT,
          Air.PARADROP,
          Air.RESUPPLY);

  private final List<Data> at;
  private final Balance balance;
  private final List<String> missions;
  private final Whose whose;
  private final Action action;
  private final List<Data> choices;
  private final List<Data> places;
  private final List<Data> avoid;
  private final int within;
  private final UnitList units;
  private final UnitList spare;
  private final Preference prefer;
  private final int reserve;
  private final int most;

  private Rule(Data data) {
    at = Words.items(data.get("at"));
    balance = Words.constant(data.get("balance"), "balance", Balance.ANY);
    missions = Words.items(data.get("missions")).stream().map(Rule::mission).toList();
    whose = Words.constant(data.get("whose"), "owner", Whose.ANY);
    action = Words.constant(data.get("do"), "action", Action.PICK);
    choices = Words.items(data.get("choices"));
    places = Words.items(data.get("places"));
    avoid = Words.items(data.get("avoid"));
    within = Words.count(data.get("within"), 0);
    units = new UnitList(Words.items(data.get("units")));
    spare = new UnitList(Words.items(data.get("spare")));
    prefer = Words.constant(data.get("prefer"), "preference", Preference.NONE);
    reserve = Words.count(data.get("reserve"), 0);
    most = Words.count(data.get("most"), Integer.MAX_VALUE);
  }

  static Rule of(Data data) {
    return new Rule(
        data.allowOnly(
            "at",
            "balance",
            "missions",
            "whose",
            "do",
            "choices",
            "places",
            "avoid",
            "within",
            "units",
            "spare",
            "prefer",
            "reserve",
            "most"));
  }

  /** A module may bring missions, so only one that is nearly the base game's counts as a slip. */
  private static String mission(Data typed) {
    String id = Names.fold(typed.asText());
    boolean near =
        Names.nearest(id, BASE_MISSIONS)
            .filter(it -> Math.abs(it.length() - id.length()) <= 1)
            .isPresent();
    return near ? typed.asId("mission", BASE_MISSIONS) : id;
  }

  void check(State state, List<String> fixed) {
    WorldMap map = Board.of(state).map();
    Stream.of(at, places, avoid).forEach(names -> new Places(names, within, map));
    units.check(state);
    spare.check(state);
    if (!fixed.isEmpty()) {
      choices.forEach(choice -> choice.asId("choice", fixed));
    }
  }

  /** The rule in its plain form, however loosely it was typed. What is usual is left out. */
  Data toData() {
    return Data.map(
        "at", Words.texts(at),
        "balance", Words.unless(Balance.ANY, balance),
        "missions", missions.isEmpty() ? null : missions,
        "whose", Words.unless(Whose.ANY, whose),
        "do", Words.unless(Action.PICK, action),
        "choices",
            choices.isEmpty() ? null : choices.stream().map(it -> Names.fold(it.asText())).toList(),
        "places", Words.texts(places),
        "avoid", Words.texts(avoid),
        "within", within == 0 ? null : within,
        "units", Words.texts(units.names()),
        "spare", Words.texts(spare.names()),
        "prefer", Words.unless(Preference.NONE, prefer),
        "reserve", reserve == 0 ? null : reserve,
        "most", most == Integer.MAX_VALUE ? null : most);
  }

  Action action() {
    return action;
  }

  Answers answers(Situation now) {
    return new Answers(now, reserve, most, this::spares);
  }

  private boolean spares(Choice choice) {
    return spare.contains(choice.units());
  }

  /** The choices that meet the conditions and that the lists allow, the foremost first. */
  List<Choice> ranked(Situation now) {
    String mission = now.decision.details().get("mission").asText("");
    if (!missions.isEmpty() && !missions.contains(mission)) {
      return List.of();
    }
    WorldMap map = now.board.map();
    Places scenes = new Places(at, within, map);
    Places wanted = new Places(places, within, map);
    Places shunned = new Places(avoid, within, map);
    return now.choices().stream()
        .filter(it -> scenes.rank(it.scene()).isPresent() && isOfOwner(now, it))
        .filter(it -> wanted.rank(it.site()).isPresent() && !shunned.contains(it.site()))
        .filter(it -> rank(it).isPresent() && units.rank(it.units()).isPresent() && !spares(it))
        .filter(it -> !isAboutUnits() || !it.units().isEmpty())
        .filter(it -> balance == Balance.ANY || balance.holds(now.strengths(it.scene())))
        .sorted(
            Comparator.<Choice>comparingInt(it -> rank(it).orElseThrow())
                .thenComparingInt(it -> wanted.rank(it.site()).orElseThrow())
                .thenComparingInt(it -> units.rank(it.units()).orElseThrow())
                .thenComparingInt(it -> it.units().stream().mapToInt(prefer.key).sum()))
        .toList();
  }

  /** "The strongest" means a unit, and not an option such as "pass" that has none. */
  private boolean isAboutUnits() {
    return choices.isEmpty() && prefer != Preference.NONE;
  }

  private boolean isOfOwner(Situation now, Choice choice) {
    return whose == Whose.ANY
        || choice.units().stream().anyMatch(unit -> now.isOwn(unit) == (whose == Whose.OWN));
  }

  private OptionalInt rank(Choice choice) {
    String id = Names.fold(choice.option().id());
    return choices.isEmpty()
        ? OptionalInt.of(0)
        : IntStream.range(0, choices.size())
            .filter(i -> Names.fold(choices.get(i).asText()).equals(id))
            .findFirst();
  }
}
