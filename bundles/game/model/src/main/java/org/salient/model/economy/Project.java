package org.salient.model.economy;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.salient.api.data.Data;

/** Something other than a unit that build points can buy, such as a factory. Immutable. */
public final class Project {
  private final String id;
  private final String name;
  private final Data terms;
  private final @Nullable List<Integer> sites;

  private Project(String id, String name, Data terms, @Nullable List<Integer> sites) {
    this.id = id;
    this.name = name;
    this.terms = terms;
    this.sites = sites;
  }

  /**
   * Defines a project that stands in a hex. Its module hears of a purchase by {@link
   * Economy#PROJECT_BEGUN}. AIs buy it for what it yields, or when it is {@link Economy#ADVISED}.
   *
   * @param terms a map with {@code cost}, {@code turns}, a line of {@code text}, and anything that
   *     it {@code yields}: {@link Item#OIL} or {@link Item#FACTORY}
   * @param sites the hexes where it may stand, the best first. With none it is not on offer.
   */
  public static Project of(String id, String name, Data terms, List<Integer> sites) {
    return new Project(id, name, terms, List.copyOf(sites));
  }

  /** Defines a project that has no place on the map. */
  public static Project of(String id, String name, Data terms) {
    return new Project(id, name, terms, null);
  }

  public String id() {
    return id;
  }

  public String name() {
    return name;
  }

  public Data terms() {
    return terms;
  }

  /** The hexes where it may stand, if it needs one. */
  public Optional<List<Integer>> sites() {
    return Optional.ofNullable(sites);
  }
}
