package org.salient.tacticalland.internal;

import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.salient.api.data.Data;
import org.salient.api.data.Names;

/**
 * A sort of regiment.
 *
 * @param range how far it shoots, in metres
 * @param worth what one of its men counts for, beside a rifleman
 */
record Profile(
    Map<Attribute, Integer> attributes,
    String shape,
    Role role,
    Flocking flocking,
    double men,
    double range,
    double worth) {

  /** What a plan uses it for. */
  enum Role {
    LINE,
    MOBILE,
    GUNS,
    STAFF
  }

  /** How it moves among its neighbours. */
  enum Flocking {
    NONE,
    MILL,
    FORMATE
  }

  static final Profile HUMAN =
      new Profile(Map.of(), "infantry", Role.LINE, Flocking.FORMATE, 100, 0, 1);

  private static final List<String> SHAPES =
      List.of("infantry", "cavalry", "armour", "artillery", "headquarters");
  private static final List<String> KEYS =
      List.of("like", "scale", "shape", "role", "flocking", "men", "range", "worth");
  private static final Map<String, Attribute> NAMES = new LinkedHashMap<>();

  static {
    for (Attribute attribute : Attribute.values()) {
      NAMES.put(attribute.key, attribute);
      NAMES.put(attribute.shortKey, attribute);
    }
  }

  /** Adds profiles to those known. One may be {@code like} any that comes before it. */
  static Map<String, Profile> readAll(Data rows, Map<String, Profile> known) {
    Map<String, Profile> all = new LinkedHashMap<>(known);
    rows.asMap().forEach((id, row) -> all.put(id, read(row, HUMAN, all, List.of())));
    return all;
  }

  /**
   * Reads a profile, or the part of a regiment's row that is one.
   *
   * @param usual what it is like if it does not say
   * @param others further keys that the row may have
   */
  static Profile read(Data row, Profile usual, Map<String, Profile> known, List<String> others) {
    Profile like = row.has("like") ? Keys.pick(row.get("like"), "profile", "", known) : usual;
    boolean tenfold = row.has("scale") && isOutOfTen(row.get("scale"));
    Map<Attribute, Integer> attributes = new EnumMap<>(Attribute.class);
    attributes.putAll(like.attributes);
    for (Map.Entry<String, Data> entry : row.asMap().entrySet()) {
      Attribute attribute = NAMES.get(Names.fold(entry.getKey()));
      if (attribute != null) {
        double value = Keys.between(entry.getValue(), 0, tenfold ? 10 : 100, -1);
        attributes.put(attribute, (int) Math.round(tenfold ? 10 * value : value));
      } else if (!KEYS.contains(entry.getKey()) && !others.contains(entry.getKey())) {
        List<String> keys =
            Stream.of(KEYS, others, NAMES.keySet()).flatMap(Collection::stream).toList();
        throw entry.getValue().error(Names.unknown("key", entry.getKey(), keys));
      }
    }
    return new Profile(
        attributes,
        row.has("shape") ? row.get("shape").asId("shape", SHAPES) : like.shape,
        Keys.read(row.get("role"), "role", like.role),
        Keys.read(row.get("flocking"), "flocking", like.flocking),
        Keys.between(row.get("men"), 1, 10_000, like.men),
        Keys.between(row.get("range"), 0, 3_000, like.range),
        Math.max(0.01, Keys.between(row.get("worth"), 0, 100, like.worth)));
  }

  private static boolean isOutOfTen(Data scale) {
    return scale.asId("scale", List.of("10", "100")).equals("10");
  }

  int get(Attribute attribute) {
    return attributes.getOrDefault(attribute, Attribute.HUMAN);
  }
}
