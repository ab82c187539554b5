package org.salient.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.model.internal.Sieve;

/**
 * A type of unit, as the content document {@code unit-types} defines it. Rules ask for traits and
 * not for ids, so that a module's new type behaves like its kin. Immutable.
 */
public final class UnitType {
  private static final List<String> KINDS = List.of("land", "air", "naval");
  private static final Function<Content, Map<String, UnitType>> READER = UnitType::readAll;

  private final String id;
  private final Data facts;
  private final UnitKind kind;
  private final Set<String> traits;

  /** Most questions are about a trait that it lacks. */
  private final long sieve;

  private UnitType(String id, Data facts) {
    this.id = id;
    this.facts = facts;
    this.kind = UnitKind.valueOf(facts.get("kind").asId("kind", KINDS).toUpperCase(Locale.ROOT));
    this.traits = new LinkedHashSet<>();
    facts.get("traits").asTexts().forEach(trait -> traits.add(trait.intern()));
    this.sieve = Sieve.of(traits);
  }

  /** Every type by id, in the document's order. */
  public static Map<String, UnitType> all(Content content) {
    return content.read(READER);
  }

  private static Map<String, UnitType> readAll(Content content) {
    Map<String, UnitType> types = new LinkedHashMap<>();
    content.find("unit-types").asMap().forEach((id, row) -> types.put(id, new UnitType(id, row)));
    return Collections.unmodifiableMap(types);
  }

  /** A stand-in for a type whose module has left the game, so that its units can still be shown. */
  static UnitType missing(String id, Data kind) {
    return new UnitType(id, Data.map("kind", kind.asText("land")));
  }

  public String id() {
    return id;
  }

  public String name() {
    return facts.get("name").asText(id);
  }

  public UnitKind kind() {
    return kind;
  }

  /** Whether it has a trait, such as "motorised" or "hq". */
  public boolean has(String trait) {
    return Sieve.mayHold(sieve, trait) && traits.contains(trait);
  }

  public Set<String> traits() {
    return Collections.unmodifiableSet(traits);
  }

  /** The NATO symbol or silhouette that its counters show, such as "armour". */
  public String symbol() {
    return facts.get("symbol").asText(id);
  }

  /** Any other entry of its definition, such as "cost", "turns" or "description", or null data. */
  public Data get(String key) {
    return facts.get(key);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof UnitType that && id.equals(that.id);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  @Override
  public String toString() {
    return id;
  }
}
