package org.salient.model.map;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;

/**
 * An unmodifiable list of the map's places, countries, regions, sea areas or passages, in order of
 * id. Look-ups take an id, name or alias, and ignore case, accents and punctuation.
 *
 * @param <T> what it lists
 */
@ProviderType
public interface Catalogue<T extends Named> extends List<T> {
  /** The entry with this id, name or alias. */
  Optional<T> find(String name);

  /**
   * The entry with this id, name or alias.
   *
   * @throws BadInputException if there is none, with a message that suggests the nearest
   */
  T named(String name);

  /** As {@link #named(String)} for a value from a file, whose line an error then names. */
  T named(Data name);

  /**
   * What a player may mean by a part of a name or a misspelt one, best match first.
   *
   * @param limit the most entries to return
   */
  List<T> search(String text, int limit);
}
