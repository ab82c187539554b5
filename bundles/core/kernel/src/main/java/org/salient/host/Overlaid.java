package org.salient.host;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.salient.api.data.Content;
import org.salient.api.data.Data;

/** Modules' documents laid over each other, and parsed only when read. It is for one thread. */
public final class Overlaid implements Content {
  private final List<Documents> layers;
  private final Map<String, Data> found = new HashMap<>();
  private final Map<Function<Content, ?>, Object> readings = new HashMap<>();

  public Overlaid(List<Documents> layers) {
    this.layers = List.copyOf(layers);
  }

  @Override
  public Data find(String name) {
    return found.computeIfAbsent(name, this::merge);
  }

  private Data merge(String name) {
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
  @SuppressWarnings("unchecked") // Each reading is kept under the reader that made it.
  public <T> T read(Function<Content, T> reader) {
    Object reading = readings.get(reader);
    if (reading == null) {
      reading = reader.apply(this);
      readings.put(reader, reading);
    }
    return (T) reading;
  }
}
