package org.salient.model.map;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A region while it is being drawn. */
public final class RegionDraft extends Draft {
  final BitSet hexes = new BitSet();
  final List<String> countries = new ArrayList<>();

  RegionDraft(String name) {
    super(name);
  }

  /** Shows another name than the one that the id came from. */
  public RegionDraft name(String shown) {
    name = shown;
    return this;
  }

  /** Adds other names. */
  public RegionDraft aliases(List<String> names) {
    aliases.addAll(names);
    return this;
  }

  /** Adds the whole of a country. */
  public RegionDraft country(String country) {
    countries.add(country);
    return this;
  }
}
