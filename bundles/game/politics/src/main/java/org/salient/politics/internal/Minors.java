package org.salient.politics.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.salient.api.Event;
import org.salient.api.Play;
import org.salient.api.State;
import org.salient.api.data.Data;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Unit;
import org.salient.model.UnitKind;
import org.salient.model.UnitType;
import org.salient.model.map.Country;
import org.salient.model.politics.Politics;
import org.salient.model.politics.Politics.Act;

/** Neutral minor countries: attacking them, protecting them and aligning them. */
final class Minors {
  /** Forces this near to a country's border count towards overawing it. */
  private static final int NEAR = 1;

  private Minors() {}

  /** Whether a country is neutral, has a government of its own, and lies within the scenario. */
  static boolean isIndependent(State state, Country country) {
    Board board = Board.of(state);
    if (board.controller(country.id()).isPresent()
        || country.capital().isEmpty()
        || Rules.countries(state, Rules.scenario(state).get("off-limits")).contains(country)) {
      return false;
    }
    return Vichy.governs(state, country)
        || (Atlas.isSovereign(country) && Homelands.powerOf(state, country).isEmpty());
  }

  /** A country with those of its possessions that are neutral too. */
  static List<Country> lands(State state, Country country) {
    Board board = Board.of(state);
    return Stream.concat(
            Stream.of(country),
            Atlas.of(state).possessions(country).stream()
                .filter(it -> board.controller(it.id()).isEmpty()))
        .toList();
  }

  static int army(State state, Country country) {
    Map<String, UnitType> types = UnitType.all(state.content());
    int strength = 0;
    for (Data counter : Atlas.of(state).counters(country)) {
      UnitType type = Objects.requireNonNull(types.get(counter.get("type").asText()));
      if (type.kind() == UnitKind.LAND && MinorSetUp.isStanding(state, counter)) {
        strength += counter.get("strength").asInt(0);
      }
    }
    return strength;
  }

  /** Those at war with the attacker come first, and among equals the nearest capital. */
  static List<Power> protectors(State state, Country country, Power attacker) {
    Board board = Board.of(state);
    Powers powers = board.powers();
    Data listed = Rules.of(state, country).get("protectors");
    List<Power> named = Rules.powers(state, listed);
    boolean open = named.stream().allMatch(it -> it.side().equals(attacker.side()));
    Entry entry = new Entry(state);
    return powers.inPlay(powers.opponent(attacker.side())).stream()
        .filter(it -> open || named.contains(it))
        .filter(it -> !Downfall.hasFallen(state, it))
        .filter(it -> Rules.of(state, it).get("declares").asBoolean(true))
        .filter(it -> entry.hurdle(it, attacker).isEmpty())
        .sorted(
            Comparator.<Power, Boolean>comparing(it -> !powers.atWar(it, attacker))
                .thenComparingInt(
                    it ->
                        Homelands.seatOf(state, it)
                            .map(
                                home ->
                                    board.map().distance(Atlas.centre(home), Atlas.centre(country)))
                            .orElse(Integer.MAX_VALUE)))
        .toList();
  }

  static Option warOption(State state, Act act, Country country) {
    int army = army(state, country);
    List<Power> protectors = protectors(state, country, act.power());
    boolean sure = !protectors.isEmpty() && Powers.of(state).atWar(act.power(), protectors.get(0));
    String text =
        "Its army has a strength of %d. %s"
            .formatted(
                army,
                sure
                    ? "It joins your enemies, and is surprised in this impulse."
                    : "Unless a power goes to war for it, it gives in to a strength of %d on its borders, where you have %d."
                        .formatted(needed(state, country), threat(state, act.power(), country)));
    return Option.of(act.id(), "Declare war on " + country.name())
        .with("text", text)
        .with("army", army)
        .with("hex", Questions.hex(state, country));
  }

  static Option alignmentOption(State state, Act act, Country country) {
    int army = army(state, country);
    return Option.of(act.id(), "Align " + country.name())
        .with("text", "It joins all your wars, with an army of strength " + army + ".")
        .with("army", army)
        .with("hex", Questions.hex(state, country));
  }

  static void attack(Play play, Power attacker, Country country) {
    String text = attacker.name() + " declares war on " + country.name() + ".";
    play.emit(Questions.headline(play, Politics.WAR, attacker, country, text));
    Optional<Power> protector = findProtector(play, attacker, country);
    if (protector.isPresent()) {
      lands(play, country).forEach(land -> Impulse.surprise(play, land.id(), attacker));
      if (!Powers.of(play).atWar(attacker, protector.get())) {
        Wars.begin(play, protector.get(), attacker, true);
      }
      align(play, protector.get(), country, true);
    } else if (threat(play, attacker, country) >= needed(play, country)) {
      Vichy.release(play, country);
      Conquest.take(play, country, attacker);
    } else {
      play.emit(
          Event.of("ultimatum-defied", country.name() + " stands firm, and stays neutral.")
              .with("hex", Questions.hex(play, country)));
    }
  }

  /**
   * The last power that is at war with the attacker anyway has nothing to lose, and is not asked.
   */
  private static Optional<Power> findProtector(Play play, Power attacker, Country country) {
    List<Power> protectors = protectors(play, country, attacker);
    Powers powers = Powers.of(play);
    long fighting = protectors.stream().filter(it -> powers.atWar(it, attacker)).count();
    for (int turn = 0; turn < protectors.size(); turn++) {
      Power power = protectors.get(turn);
      if (turn == fighting - 1
          || Questions.agrees(play, protection(play, power, attacker, country, fighting == 0))) {
        return Optional.of(power);
      }
    }
    return Optional.empty();
  }

  private static Decision protection(
      State state, Power power, Power attacker, Country country, boolean war) {
    Option yes = Questions.yes("Protect it", "You set up its forces and command them.");
    List<Option> options =
        war
            ? List.of(
                Questions.no("Stay out", "If nobody protects it, it may have to give in."),
                yes.with("warning", "This means war with " + attacker.name() + "."))
            : List.of(yes, Questions.no("Leave it to an ally", "Another power takes command."));
    String prompt = "%s attacks %s. Does %s take it under its protection?";
    return Questions.pickOne(
            state,
            Politics.PROTECT,
            power,
            prompt.formatted(attacker.name(), country.name(), power.name()),
            options)
        .with("country", country.id())
        .with("hex", Questions.hex(state, country))
        .with("attacker", attacker.id())
        .with("war", war);
  }

  private static int needed(State state, Country country) {
    return Math.max(1, Rules.of(state, "overawe").asInt() * army(state, country));
  }

  private static int threat(State state, Power attacker, Country country) {
    Board board = Board.of(state);
    return Atlas.of(state)
        .border(country)
        .flatMap(hex -> IntStream.of(board.map().grid().within(hex, NEAR)))
        .distinct()
        .boxed()
        .flatMap(hex -> board.unitsAt(hex).stream())
        .filter(unit -> unit.isLand() && unit.power().equals(attacker))
        .mapToInt(Unit::strength)
        .sum();
  }

  /** Brings a country and its possessions into a power's wars. */
  static void align(Play play, Power power, Country country, boolean provoked) {
    List<Country> lands = lands(play, country);
    for (Country land : lands) {
      Vichy.release(play, land);
      Control.setCountry(play, land, power, Control.ALIGNED);
    }
    String text = country.name() + " joins " + power.name() + ".";
    play.emit(
        Questions.headline(play, Politics.ALIGNMENT, power, country, text)
            .with("provoked", provoked));
    MinorSetUp.begin(play, power, lands);
  }
}
