package org.salient.words.internal;

import static org.salient.words.WarWords.COUNTRY;
import static org.salient.words.WarWords.HEX;
import static org.salient.words.WarWords.POWER;
import static org.salient.words.WarWords.SEA;
import static org.salient.words.WarWords.UNIT;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.salient.api.State;
import org.salient.api.data.Content;
import org.salient.api.data.Names;
import org.salient.model.Board;
import org.salient.model.Power;
import org.salient.model.Powers;
import org.salient.model.UnitType;
import org.salient.model.map.WorldMap;
import org.salient.script.Type;
import org.salient.script.Words;
import org.salient.words.Hex;
import org.salient.words.WarWords;

/**
 * Lets names stand for things. A script serves on any map, so in a game a name that the map lacks
 * is nothing. Slips are found beforehand, against all the content that is installed.
 */
public final class NameWords {
  static final Type<String> UNIT_TYPE = Type.of("unit type", String.class, id -> id);
  static final Type<String> TRAIT = Type.of("trait", String.class, id -> id);
  static final Type<String> TERRAIN = Type.of("terrain", String.class, id -> id);

  private NameWords() {}

  public static void define(Words words) {
    Words.Section<State> game = words.section("Names", State.class);
    game.names(HEX, (state, name) -> Hex.named(map(state), name));
    game.names(COUNTRY, (state, name) -> map(state).countries().find(name).orElse(null));
    game.names(SEA, (state, name) -> map(state).seaAreas().find(name).orElse(null));
    game.names(POWER, (state, name) -> power(state, name));
    game.names(UNIT, (state, id) -> Board.of(state).find(id).orElse(null));
    game.converts(UNIT, HEX, (state, unit) -> Hex.of(map(state), unit.hex()));
    for (Type<String> type : List.of(UNIT_TYPE, TRAIT, TERRAIN)) {
      game.names(type, (state, name) -> Names.fold(name));
    }
    checks(words.section("Names", Content.class));
  }

  private static void checks(Words.Section<Content> installed) {
    installed.names(HEX, (content, name) -> Hex.of(map(content), map(content).locate(name)));
    installed.names(COUNTRY, (content, name) -> map(content).countries().named(name));
    installed.names(SEA, (content, name) -> map(content).seaAreas().named(name));
    installed.names(TERRAIN, (it, name) -> Names.resolve("terrain", name, map(it).terrains()));
    installed.names(
        POWER,
        (content, name) -> {
          Names.resolve("power", name, content.get("powers").get("powers").asMap().keySet());
          return null;
        });
    installed.names(
        UNIT_TYPE,
        (content, name) -> Names.resolve("unit type", name, UnitType.all(content).keySet()));
    installed.names(
        TRAIT,
        (content, name) ->
            Names.resolve(
                "trait",
                name,
                UnitType.all(content).values().stream()
                    .flatMap(type -> type.traits().stream())
                    .collect(Collectors.toSet())));
    installed.names(WarWords.DECISION, (content, id) -> ModelIds.unlessMisspelt("decision", id));
  }

  static @Nullable Power power(State state, String name) {
    Powers powers = Powers.of(state);
    return powers
        .find(Names.fold(name))
        .or(() -> powers.all().stream().filter(power -> power.name().equals(name)).findFirst())
        .orElse(null);
  }

  static WorldMap map(State state) {
    return state.get(Board.MAP);
  }

  private static WorldMap map(Content content) {
    return WorldMap.read(content);
  }
}
