package org.salient.kernel.internal.content;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.host.Documents;

/** A game's content: each layer's documents merged over those of the layers before it. */
public final class LayeredContent implements Content {
  private final SortedMap<String, List<Documents>> sources = new TreeMap<>();
  private final Map<String, Data> merged = new ConcurrentHashMap<>();
  private final Map<Function<Content, ?>, Reading> readings = new ConcurrentHashMap<>();
  private final SharedReadings shared;

  /** Some or all of one build's documents. */
  public record Layer(Documents documents, Set<String> names) {}

  /** What a reader made, and which documents and listings it looked at to do so. */
  record Reading(
      Object result, Map<String, List<Documents>> documents, Map<String, List<String>> listings) {}

  public LayeredContent(List<Layer> layers, SharedReadings shared) {
    this.shared = shared;
    for (Layer layer : layers) {
      for (String name : layer.names()) {
        sources.merge(
            name,
            List.of(layer.documents()),
            (below, above) -> Stream.concat(below.stream(), above.stream()).toList());
      }
    }
  }

  @Override
  public Data find(String name) {
    return merged.computeIfAbsent(
        name,
        key ->
            sourcesOf(key).stream()
                .map(each -> each.get(key))
                // A file with everything commented out changes nothing.
                .filter(document -> !document.isNull())
                .reduce(Data.NULL, Data::merge));
  }

  @Override
  public List<String> names(String prefix) {
    return List.copyOf(sources.subMap(prefix, prefix + Character.MAX_VALUE).keySet());
  }

  @Override
  @SuppressWarnings("unchecked") // Each reading is stored under the reader that made it.
  public <T> T read(Function<Content, T> reader) {
    return (T) reading(reader).result();
  }

  private Reading reading(Function<Content, ?> reader) {
    // Not computeIfAbsent: one reader may call another.
    Reading reading = readings.get(reader);
    if (reading == null) {
      reading = shared.find(reader).filter(this::holdsHere).orElseGet(() -> readAfresh(reader));
      readings.put(reader, reading);
    }
    return reading;
  }

  private Reading readAfresh(Function<Content, ?> reader) {
    Tracker tracker = new Tracker();
    Object result = reader.apply(tracker);
    Reading reading =
        new Reading(result, Map.copyOf(tracker.documents), Map.copyOf(tracker.listings));
    shared.put(reader, reading);
    return reading;
  }

  private boolean holdsHere(Reading reading) {
    return reading.documents().entrySet().stream()
            .allMatch(read -> sourcesOf(read.getKey()).equals(read.getValue()))
        && reading.listings().entrySet().stream()
            .allMatch(listed -> names(listed.getKey()).equals(listed.getValue()));
  }

  private List<Documents> sourcesOf(String name) {
    return sources.getOrDefault(name, List.of());
  }

  /** This content, noting what one reader looks at. */
  private final class Tracker implements Content {
    final Map<String, List<Documents>> documents = new HashMap<>();
    final Map<String, List<String>> listings = new HashMap<>();

    @Override
    public synchronized Data find(String name) {
      documents.put(name, sourcesOf(name));
      return LayeredContent.this.find(name);
    }

    @Override
    public synchronized List<String> names(String prefix) {
      return listings.computeIfAbsent(prefix, LayeredContent.this::names);
    }

    @Override
    public synchronized <T> T read(Function<Content, T> reader) {
      Reading inner = reading(reader);
      documents.putAll(inner.documents());
      listings.putAll(inner.listings());
      return LayeredContent.this.read(reader);
    }
  }
}
