package org.salient.politics.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.salient.api.Play;
import org.salient.api.Registrar;
import org.salient.api.State;
import org.salient.api.Step;
import org.salient.api.data.Data;
import org.salient.api.decision.Answer;
import org.salient.api.decision.Decision;
import org.salient.api.decision.Form;
import org.salient.api.decision.Option;
import org.salient.model.Board;
import org.salient.model.Calendar;
import org.salient.model.Location;
import org.salient.model.Power;
import org.salient.model.Unit;
import org.salient.model.Units;
import org.salient.model.map.Country;
import org.salient.model.map.WorldMap;
import org.salient.model.politics.Politics;

/** Puts the forces of a country that has just joined the war onto the map. */
final class MinorSetUp {
  private static final String STEP = "minor-set-up";
  private static final Location WAITING = Location.pool("mobilising");

  /** How many hexes out of its way a unit goes for a city, and to avoid one unit in its hex. */
  private static final int CITY = 6;

  private static final int CROWDING = 7;

  /** Forces further than this from the capital have no bearing on the set-up. */
  private static final int HORIZON = 20;

  private MinorSetUp() {}

  static void register(Registrar registrar) {
    registrar.digression(
        Step.leaf(STEP, "Set up a minor country", MinorSetUp::run)
            .help("Place the country's forces anywhere within it. It falls with its capital."));
  }

  /** Whether a counter is in service, and not just one that could be built by now. */
  static boolean isStanding(State state, Data counter) {
    int built = Math.max(Calendar.of(state).year(1), Rules.year(state) - 1);
    return !counter.has("pool") && counter.get("year").asInt(0) <= built;
  }

  static void begin(Play play, Power power, List<Country> lands) {
    lands.forEach(land -> Demobilisation.recall(play, land, power));
    List<String> ids = lands.stream().map(Country::id).toList();
    for (Unit unit : Board.of(play).inPool(power, Location.FORCE_POOL)) {
      if (ids.contains(unit.country()) && isStanding(play, unit.facts())) {
        Units.move(play, unit, WAITING);
      }
    }
    play.digress(STEP, Data.map("power", power.id(), "country", ids.get(0)));
  }

  private static void run(Play play) {
    Board board = Board.of(play);
    Power power = board.powers().get(play.local("power").asText());
    Country country = board.map().countries().named(play.local("country"));
    List<Unit> waiting =
        board.inPool(power, WAITING).stream()
            .sorted(Comparator.comparingInt(Unit::strength).reversed())
            .toList();
    String prompt = "Set up the forces of %s, or choose Done to have the rest guard its capital.";
    Form form =
        Form.assign(waiting.stream().map(Unit::option).toList(), MinorSetUp::targets).atMost(1);
    Answer answer =
        play.ask(
            Decision.of(
                    Politics.SET_UP_MINOR,
                    board.powers().seat(power),
                    prompt.formatted(country.name()),
                    form)
                .with("power", power.id())
                .with("country", country.id())
                .with("hex", Questions.hex(play, country)));
    if (answer.isDone()) {
      for (Unit unit : waiting) {
        OptionalInt hex = bestFirst(play, unit).findFirst();
        Units.move(play, unit, hex.isPresent() ? Location.at(hex.getAsInt()) : Location.FORCE_POOL);
      }
    } else {
      Units.move(play, board.unit(answer.units().get(0)), board.map().locate(answer.target()));
      play.again();
    }
  }

  private static List<Option> targets(State state, List<String> ids) {
    Board board = Board.of(state);
    return ids.size() != 1
        ? List.of()
        : bestFirst(state, board.unit(ids.get(0))).mapToObj(board::option).toList();
  }

  /** Troops go between the capital and the other side; aircraft and ships keep their distance. */
  private static IntStream bestFirst(State state, Unit unit) {
    Board board = Board.of(state);
    WorldMap map = board.map();
    Country country = map.countries().named(unit.country());
    int capital = Atlas.centre(country);
    int[] foes =
        board.onMap().stream()
            .filter(it -> it.isLand() && !it.power().side().equals(unit.power().side()))
            .mapToInt(Unit::hex)
            .filter(hex -> hex >= 0 && map.distance(hex, capital) <= HORIZON)
            .toArray();
    Map<Integer, Integer> costs = new TreeMap<>();
    for (int hex : country.hexes()) {
      int gap = IntStream.of(foes).map(foe -> map.distance(hex, foe)).min().orElse(0);
      long crowd = board.unitsAt(hex).stream().filter(it -> it.kind() == unit.kind()).count();
      int cover = (map.isCity(hex) ? CITY : 0) + (hex == capital ? CITY : 0);
      int site = 2 * map.distance(hex, capital) + (unit.isLand() ? gap : -2 * gap);
      costs.put(hex, site - cover + CROWDING * (int) crowd);
    }
    return costs.keySet().stream()
        .sorted(Comparator.comparing(costs::get))
        .mapToInt(Integer::intValue)
        .filter(hex -> Evacuation.suits(state, unit, hex));
  }
}
