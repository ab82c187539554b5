package org.salient.model.map;

import java.util.List;

/** A country while it is being drawn. It starts as a sovereign home country. */
public final class CountryDraft extends Draft {
  String owner = id;
  String status = "home";

  CountryDraft(String name) {
    super(name);
  }

  /** Shows another name than the one that the id came from. */
  public CountryDraft name(String shown) {
    name = shown;
    return this;
  }

  /** Adds other names. */
  public CountryDraft aliases(List<String> names) {
    aliases.addAll(names);
    return this;
  }

  /** Names the country that holds it. */
  public CountryDraft owner(String country) {
    owner = Words.id(country);
    return this;
  }

  /** Sets its standing, such as {@code colony}. */
  public CountryDraft status(String standing) {
    status = Words.id(standing);
    return this;
  }
}
