package org.salient.tacticalland.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.salient.api.data.Content;
import org.salient.api.data.Data;

/** The document {@code tables/regiments}, which explains each value. */
record Rules(
    int seconds,
    double pace,
    double wheel,
    double contact,
    double spacing,
    double chargeRange,
    double near,
    double melee,
    double fire,
    double charge,
    double flank,
    double strain,
    Map<String, Terrain> terrain,
    Map<String, Weather> weather,
    Map<String, Profile> profiles,
    Map<String, Data> plans) {

  private static final Function<Content, Rules> READER = Rules::read;

  /** What a patch of the field does to those in it. */
  record Terrain(double pace, double cover, boolean conceals) {
    static final Terrain OPEN = new Terrain(1, 0, false);
  }

  /** What the weather does to all, and the ground that it makes, if any. */
  record Weather(double sight, double pace, double aim, String ground) {}

  static Rules of(Content content) {
    return content.read(READER);
  }

  private static Rules read(Content content) {
    Data all = content.get("tables/regiments");
    Data rules = all.get("rules");
    return new Rules(
        rules.get("seconds").asInt(),
        Keys.number(rules.get("pace")),
        Keys.number(rules.get("wheel")),
        Keys.number(rules.get("contact")),
        Keys.number(rules.get("spacing")),
        Keys.number(rules.get("charge-range")),
        Keys.number(rules.get("near")),
        Keys.number(rules.get("melee")),
        Keys.number(rules.get("fire")),
        Keys.number(rules.get("charge")),
        Keys.number(rules.get("flank")),
        Keys.number(rules.get("strain")),
        rows(all.get("terrain"), Rules::terrain),
        rows(all.get("weather"), Rules::weather),
        Profile.readAll(all.get("profiles"), Map.of()),
        all.get("plans").asMap());
  }

  private static Terrain terrain(Data row) {
    return new Terrain(
        Keys.number(row.get("pace"), 1),
        Keys.number(row.get("cover"), 0),
        row.get("conceals").asBoolean(false));
  }

  private static Weather weather(Data row) {
    return new Weather(
        Keys.number(row.get("sight")),
        Keys.number(row.get("pace")),
        Keys.number(row.get("aim")),
        row.get("ground").asText(""));
  }

  private static <T> Map<String, T> rows(Data table, Function<Data, T> reader) {
    Map<String, T> rows = new LinkedHashMap<>();
    table.asMap().forEach((id, row) -> rows.put(id, reader.apply(row)));
    return rows;
  }
}
