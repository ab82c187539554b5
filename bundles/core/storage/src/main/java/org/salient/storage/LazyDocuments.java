package org.salient.storage;

import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.salient.api.data.Data;
import org.salient.host.Documents;

/** Documents that are each parsed once, when first asked for. */
final class LazyDocuments implements Documents {
  private final SortedMap<String, Supplier<Data>> sources;
  private final Map<String, Data> parsed = new ConcurrentHashMap<>();

  LazyDocuments(Map<String, Supplier<Data>> sources) {
    this.sources = new TreeMap<>(sources);
  }

  @Override
  public Set<String> names() {
    return Collections.unmodifiableSet(sources.keySet());
  }

  @Override
  public Data get(String name) {
    Supplier<Data> source = sources.get(name);
    return source == null ? Data.NULL : parsed.computeIfAbsent(name, unused -> source.get());
  }
}
