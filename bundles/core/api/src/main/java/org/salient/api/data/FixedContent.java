package org.salient.api.data;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Content whose documents never change. */
final class FixedContent implements Content {
  private final SortedMap<String, Data> documents;
  private final Map<Function<Content, ?>, Object> results = new ConcurrentHashMap<>();

  FixedContent(SortedMap<String, Data> documents) {
    this.documents = documents;
  }

  @Override
  public Data find(String name) {
    return documents.getOrDefault(name, Data.NULL);
  }

  @Override
  public List<String> names(String prefix) {
    return List.copyOf(documents.subMap(prefix, prefix + Character.MAX_VALUE).keySet());
  }

  @Override
  @SuppressWarnings("unchecked") // Each result is stored under the reader that made it.
  public <T> T read(Function<Content, T> reader) {
    // Not computeIfAbsent: one reader may call another.
    Object result = results.get(reader);
    if (result == null) {
      result = reader.apply(this);
      results.put(reader, result);
    }
    return (T) result;
  }
}
