package org.salient.host;

import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.salient.api.data.Data;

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
