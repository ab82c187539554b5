package org.salient.modules.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.host.Documents;

/** Modules' documents laid over each other, for one short task. Only what is read is parsed. */
final class Overlaid implements Content {
  private final List<Documents> layers;
  private final Map<Function<Content, ?>, Object> results = new HashMap<>();

  Overlaid(List<Documents> layers) {
    this.layers = layers;
  }

  @Override
  public Data find(String name) {
    Data merged = Data.NULL;
    for (Documents layer : layers) {
      merged = layer.names().contains(name) ? merged.merge(layer.get(name)) : merged;
    }
    return merged;
  }

  @Override
  public List<String> names(String prefix) {
    Set<String> names = new TreeSet<>();
    layers.forEach(layer -> names.addAll(layer.names()));
    return names.stream().filter(name -> name.startsWith(prefix)).toList();
  }

  @Override
  @SuppressWarnings("unchecked") // Each result is stored under the reader that made it.
  public <T> T read(Function<Content, T> reader) {
    if (!results.containsKey(reader)) {
      results.put(reader, reader.apply(this));
    }
    return (T) Objects.requireNonNull(results.get(reader));
  }
}
