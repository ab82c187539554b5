package org.salient.words.internal;

import static org.salient.script.Type.NUMBER;
import static org.salient.script.Type.TRUTH;
import static org.salient.words.WarWords.COUNTRY;
import static org.salient.words.WarWords.HEX;
import static org.salient.words.WarWords.POWER;
import static org.salient.words.WarWords.SEA;
import static org.salient.words.internal.NameWords.map;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.salient.api.State;
import org.salient.model.Board;
import org.salient.model.Control;
import org.salient.model.Impulse;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.Score;
import org.salient.model.Weather;
import org.salient.model.map.Country;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Place;
import org.salient.model.map.WorldMap;
import org.salient.model.politics.Diplomacy;
import org.salient.model.politics.Politics;
import org.salient.script.Type;
import org.salient.script.Words;
import org.salient.words.Hex;

/** Countries, hexes and seas. */
public final class MapWords {
  private static final int WIDEST = 30;
  private static final Type<String> WEATHER =
      Type.oneOf(
          "weather", Weather.FINE, Weather.RAIN, Weather.STORM, Weather.SNOW, Weather.BLIZZARD);

  private MapWords() {}

  public static void define(Words words) {
    countries(words.section("Countries", State.class));
    Words.Section<State> hexes = words.section("Hexes and seas", State.class);
    ground(hexes);
    places(hexes);
    surroundings(hexes);
  }

  private static void countries(Words.Section<State> words) {
    words.value(
        "countries", COUNTRY.list(), "All countries and possessions.", it -> map(it).countries());
    words.function(
        "controller",
        COUNTRY,
        POWER,
        "The power that runs it, if any.",
        (it, land) -> Board.of(it).controller(land.id()).orElse(null));
    for (String status : List.of(Control.NEUTRAL, Control.ALIGNED, Control.CONQUERED)) {
      words.function(
          status,
          COUNTRY,
          TRUTH,
          "Whether the country stands so.",
          (it, land) -> Board.of(it).status(land.id()).equals(status));
    }
    words.function(
        "capital",
        COUNTRY,
        HEX,
        "Its capital, if it has one.",
        (it, land) -> Hex.of(map(it), land.capital().map(Place::hex).orElse(-1)));
    words.function(
        "hexes",
        COUNTRY,
        HEX.list(),
        "Its hexes, by the borders of 1939.",
        (it, land) -> hexes(it, IntStream.of(land.hexes())));
    words
        .function(
            "cities",
            COUNTRY,
            HEX.list(),
            "Its cities.",
            (it, land) -> hexes(it, IntStream.of(land.hexes()).filter(map(it)::isCity)))
        .costs(Costs.SURVEY);
    words
        .function(
            "minor_army",
            COUNTRY,
            NUMBER,
            "The land strength that a neutral would set up.",
            (it, land) -> Politics.isOn(it) ? Diplomacy.of(it).army(land) : 0)
        .costs(Costs.SURVEY);
    words
        .function(
            "attacker",
            COUNTRY,
            POWER,
            "The power that has declared war on it in this impulse, if any.",
            MapWords::attacker)
        .costs(Costs.LOOKUP);
  }

  private static @Nullable Power attacker(State state, Country country) {
    return Powers.of(state).inPlay().stream()
        .filter(power -> Impulse.of(state).isSurprised(country.id(), power))
        .findFirst()
        .orElse(null);
  }

  private static void ground(Words.Section<State> words) {
    words.function(
        "country",
        HEX,
        COUNTRY,
        "The country in which it lies.",
        (it, hex) -> map(it).country(hex.index()).orElse(null));
    words.function(
        "holder",
        HEX,
        POWER,
        "The power that controls it, if any.",
        (it, hex) -> Board.of(it).controller(hex.index()).orElse(null));
    words.function(
        "terrain",
        HEX,
        NameWords.TERRAIN,
        "Its terrain, such as \"mountain\".",
        (it, hex) -> map(it).terrain(hex.index()));
    words.function(
        "weather", HEX, WEATHER, "The weather there.", (it, hex) -> Weather.of(it).at(hex.index()));
    words.function(
        "is_coast",
        HEX,
        TRUTH,
        "Whether it touches the sea.",
        (it, hex) -> !map(it).seaAreas(hex.index()).isEmpty());
    words.function(
        "has_rail",
        HEX,
        TRUTH,
        "Whether a railway runs through it.",
        (it, hex) -> map(it).hasRail(hex.index()));
    words
        .function(
            "river_sides",
            HEX,
            NUMBER,
            "How many of its sides are rivers.",
            (it, hex) -> riverSides(map(it), hex.index()))
        .costs(Costs.LOOKUP);
    words.function(
        "distance",
        HEX,
        HEX,
        NUMBER,
        "The hexes from one to the other.",
        (it, a, b) -> map(it).distance(a.index(), b.index()));
  }

  private static long riverSides(WorldMap map, int hex) {
    int river = map.featureMask("river");
    return IntStream.range(0, HexGrid.DIRECTIONS)
        .filter(side -> (map.side(hex, side) & river) != 0)
        .count();
  }

  private static void places(Words.Section<State> words) {
    words.value(
        "objectives",
        HEX.list(),
        "The places that count towards victory.",
        it -> hexes(it, Score.of(it).objectives().stream().mapToInt(Place::hex)));
    place(words, "is_city", TRUTH, "Whether it holds a city.", Place::isCity);
    place(words, "is_capital", TRUTH, "Whether it holds a capital.", Place::isCapital);
    place(words, "is_port", TRUTH, "Whether it holds a port.", place -> place.port().isPresent());
    place(words, "factories", NUMBER, "The factories that the map prints there.", Place::factories);
    place(words, "resources", NUMBER, "Its resources other than oil.", Place::resources);
    place(words, "oil_wells", NUMBER, "The oil that it yields.", Place::oil);
  }

  private static <R> void place(
      Words.Section<State> words, String name, Type<R> type, String help, Function<Place, R> fact) {
    words.function(
        name, HEX, type, help, (it, hex) -> map(it).place(hex.index()).map(fact).orElse(null));
  }

  private static void surroundings(Words.Section<State> words) {
    words.function(
        "neighbours",
        HEX,
        HEX.list(),
        "The land hexes next to it.",
        (it, hex) -> hexes(it, within(it, hex, 1).filter(other -> other != hex.index())));
    words
        .function(
            "hexes_near",
            HEX,
            NUMBER,
            HEX.list(),
            "The land hexes within so many of it, 30 at most.",
            (it, hex, radius) -> hexes(it, within(it, hex, radius.intValue())))
        .costs(Costs.SURVEY);
    words.function(
        "seas",
        HEX,
        SEA.list(),
        "The sea areas that it touches.",
        (it, hex) -> map(it).seaAreas(hex.index()));
    words.function(
        "coast",
        SEA,
        HEX.list(),
        "The land hexes on a sea area.",
        (it, sea) -> hexes(it, IntStream.of(sea.coast())));
  }

  private static IntStream within(State state, Hex centre, int radius) {
    WorldMap map = map(state);
    return IntStream.of(map.grid().within(centre.index(), Math.max(0, Math.min(WIDEST, radius))))
        .filter(map::isLand);
  }

  private static List<Hex> hexes(State state, IntStream indexes) {
    WorldMap map = map(state);
    return indexes.mapToObj(index -> Objects.requireNonNull(Hex.of(map, index))).toList();
  }
}
