package org.salient.tacticalnaval.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.salient.api.data.Content;
import org.salient.api.data.Data;

/** The types of platform and the weapons that a battle can use. Immutable. */
final class Catalogue {
  static final String TABLE = "tables/platforms";

  private static final Function<Content, Catalogue> READER = Catalogue::standard;
  private static final int LONGEST_DESCENT = 10;
  private static final double FOR_EVER = 1e7;

  private final Map<String, Weapon> weapons = new TreeMap<>();
  private final Map<String, Design> designs = new TreeMap<>();

  private Catalogue(Data table) {
    Map<String, Data> types = table.get("types").asMap();
    table
        .get("weapons")
        .asMap()
        .forEach((id, data) -> weapons.put(id, Weapon.read(id, data, types.keySet())));
    types.forEach((id, data) -> designs.put(id, read(id, inherit(data, types), types.keySet())));
  }

  private static Catalogue standard(Content content) {
    return new Catalogue(content.get(TABLE));
  }

  /** The tables, with a battle file's own types and weapons laid over them. */
  static Catalogue of(Content content, Data file) {
    Data own = Data.EMPTY_MAP;
    for (String key : List.of("types", "weapons")) {
      own = file.get(key).asMap().isEmpty() ? own : own.with(key, file.get(key));
    }
    return own.size() == 0 ? content.read(READER) : new Catalogue(content.get(TABLE).merge(own));
  }

  Design design(String id) {
    Design design = designs.get(id);
    return design != null ? design : design(Data.of(id));
  }

  Design design(Data typed) {
    return Objects.requireNonNull(designs.get(typed.asId("type of platform", designs.keySet())));
  }

  Weapon weapon(String id) {
    Weapon weapon = weapons.get(id);
    return weapon != null ? weapon : weapon(Data.of(id));
  }

  private Weapon weapon(Data typed) {
    return Objects.requireNonNull(weapons.get(typed.asId("weapon", weapons.keySet())));
  }

  private static Data inherit(Data own, Map<String, Data> types) {
    Data whole = own;
    Data last = own;
    for (int depth = 0; last.has("like"); depth++) {
      if (depth == LONGEST_DESCENT) {
        throw own.get("like").error("These types are like each other in a circle.");
      }
      String parent = last.get("like").asId("type of platform", types.keySet());
      last = Objects.requireNonNull(types.get(parent));
      whole = last.merge(whole).at(own.origin());
    }
    return whole;
  }

  private Design read(String id, Data data, Set<String> types) {
    data.allowOnly(
        "like",
        "class",
        "shape",
        "role",
        "missile",
        "length",
        "hull",
        "signature",
        "endurance",
        "fuze",
        "speeds",
        "turn",
        "altitudes",
        "climb",
        "sensors",
        "weapons",
        "warhead",
        "aircraft",
        "doctrine");
    if (!data.has("class")) {
      throw data.error("The type '" + id + "' needs a 'class', or another type to be 'like'.");
    }
    List<Design.Fit> sensors = new ArrayList<>();
    data.get("sensors")
        .asMap()
        .forEach(
            (name, range) ->
                sensors.add(
                    new Design.Fit(
                        Sensor.read(Data.of(name).at(range.origin())), Figures.amount(range, 0))));
    sensors.sort(Comparator.comparing(Design.Fit::sensor));
    Map<String, Integer> hangar = new TreeMap<>();
    data.get("aircraft")
        .asMap()
        .forEach(
            (type, count) ->
                hangar.put(
                    Data.of(type).at(count.origin()).asId("type of platform", types),
                    Figures.whole(count, 0, 100, 0)));
    return new Design(
        id,
        ObjectClass.read(data.get("class")),
        data.get("shape").asText("ship"),
        data.has("role") ? constant(data.get("role"), "role", Design.ROLES) : "OTHER",
        data.has("missile") ? constant(data.get("missile"), "class", List.of("AAM", "ASM")) : null,
        Figures.amount(data.get("length"), 0),
        Math.max(1, Figures.amount(data.get("hull"), 1)),
        Figures.whole(data.get("signature"), 0, 100, 100) / 100.0,
        Figures.amount(data.get("endurance"), FOR_EVER),
        Figures.amount(data.get("fuze"), 0),
        handling(data),
        List.copyOf(sensors),
        data.get("weapons").asList().stream().map(this::weapon).toList(),
        data.has("warhead") ? weapon(data.get("warhead")) : null,
        hangar,
        data.get("doctrine").asText(""));
  }

  private static String constant(Data typed, String what, List<String> known) {
    return known.get(Figures.place(typed, what, known));
  }

  private static Design.Handling handling(Data data) {
    Data speeds = data.get("speeds");
    if (!speeds.isNull() && speeds.size() != 4) {
      throw speeds.error("Give four speeds in knots: least, loiter, transit and most.");
    }
    double[] knots = speeds.asList().stream().mapToDouble(it -> Figures.amount(it, 0)).toArray();
    knots = Arrays.copyOf(knots, 4);
    Data altitudes = data.get("altitudes").allowOnly("least", "most", "usual", "periscope");
    double usual = Figures.signed(altitudes.get("usual"), 0);
    return new Design.Handling(
        knots[0] * Figures.KNOT,
        knots[1] * Figures.KNOT,
        knots[2] * Figures.KNOT,
        knots[3] * Figures.KNOT,
        Figures.amount(data.get("turn"), 2),
        Figures.signed(altitudes.get("least"), usual),
        Figures.signed(altitudes.get("most"), usual),
        usual,
        Figures.signed(altitudes.get("periscope"), 0),
        Figures.amount(data.get("climb"), 1));
  }
}
