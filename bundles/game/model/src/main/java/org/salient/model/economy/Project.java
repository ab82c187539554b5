package org.salient.model.economy;

import java.util.List;
import org.salient.api.data.Data;

/** Something other than a unit that build points can buy, such as a factory. Immutable. */
public final class Project {
  private final String id;
  private final String name;
  private final Data terms;
  private final List<Integer> sites;

  private Project(String id, String name, Data terms, List<Integer> sites) {
    this.id = id;
    this.name = name;
    this.terms = terms;
    this.sites = List.copyOf(sites);
  }

  /**
   * Defines a project. Its module hears of a purchase by {@link Economy#PROJECT_BEGUN}.
   *
   * @param terms a map with {@code cost}, {@code turns}, a line of {@code text}, and for AIs what
   *     it {@code yields}: {@link Item#OIL} or {@link Item#FACTORY}
   * @param sites the hexes where it may stand, the best first
   */
  public static Project of(String id, String name, Data terms, List<Integer> sites) {
    return new Project(id, name, terms, sites);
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

  public List<Integer> sites() {
    return sites;
  }
}
