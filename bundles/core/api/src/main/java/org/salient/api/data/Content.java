package org.salient.api.data;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The documents that a game's modules bring: its map, counters, tables and scenario.
 *
 * <p>A file {@code content/tables/terrain.yaml} in a module is the document {@code tables/terrain}.
 * YAML and JSON files may hold any value; a CSV file is a list of maps of text. Where several
 * modules have a document of one name, each is {@linkplain Data#merge merged} over the last, in
 * module order. To add to a list, a module adds a document beside it, and readers use {@link
 * #names}.
 */
@ProviderType
public interface Content {

  /** The named document, or null data if there is none. */
  Data find(String name);

  /** The names that start with the prefix, sorted. */
  List<String> names(String prefix);

  /**
   * What the reader makes of this content. The result is cached under the reader's identity until a
   * document that it read changes, so keep the reader in a constant and its result immutable.
   */
  <T> T read(Function<Content, T> reader);

  /**
   * The named document. An empty file is null data.
   *
   * @throws BadInputException if there is none
   */
  default Data get(String name) {
    Data document = find(name);
    if (document.isNull() && !names(name).contains(name)) {
      throw BadInputException.unknown("content document", name, names(""));
    }
    return document;
  }

  /** Content with just these documents. */
  static Content of(Map<String, Data> documents) {
    return new FixedContent(new TreeMap<>(documents));
  }
}
