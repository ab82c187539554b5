package org.salient.host;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.kernel.internal.content.LayeredContent;
import org.salient.kernel.internal.content.SharedReadings;

/**
 * The content of one module. An implementation parses a document when it is first asked for, gives
 * the same object from then on, is safe for several threads, and holds none of the module's
 * classes. It stays readable after the module's bundle has gone.
 */
public interface Documents {

  Set<String> names();

  /**
   * The named document, or null data.
   *
   * @throws org.salient.api.data.BadInputException if it cannot be parsed
   */
  Data get(String name);

  /** Modules' documents laid over each other as in a game, and parsed only when read. */
  static Content overlay(List<Documents> layers) {
    return new LayeredContent(
        layers.stream().map(each -> new LayeredContent.Layer(each, each.names())).toList(),
        new SharedReadings());
  }

  static Documents of(Map<String, Data> documents) {
    Map<String, Data> copy = Map.copyOf(documents);
    return new Documents() {
      @Override
      public Set<String> names() {
        return new TreeSet<>(copy.keySet());
      }

      @Override
      public Data get(String name) {
        return copy.getOrDefault(name, Data.NULL);
      }
    };
  }
}
