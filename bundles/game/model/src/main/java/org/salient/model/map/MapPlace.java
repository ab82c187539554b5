package org.salient.model.map;

import java.util.List;
import java.util.Optional;

/** A finished place. */
record MapPlace(
    String id,
    String name,
    List<String> aliases,
    int hex,
    boolean isCity,
    boolean isCapital,
    boolean isObjective,
    int rank,
    Optional<String> port,
    boolean isIced,
    int factories,
    int redFactories,
    int resources,
    int oil)
    implements Place {

  static Place of(PlaceDraft draft) {
    return new MapPlace(
        draft.id,
        draft.name,
        List.copyOf(draft.aliases),
        draft.hex,
        draft.city,
        draft.capital,
        draft.objective,
        draft.rank,
        Optional.ofNullable(draft.port),
        draft.iced,
        draft.factories,
        draft.redFactories,
        draft.resources,
        draft.oil);
  }

  @Override
  public String toString() {
    return name;
  }
}
