package org.salient.kernel.internal.content;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.salient.kernel.internal.content.LayeredContent.Reading;

/**
 * Lets games share what was read from the same documents, above all the map. Readers and their
 * results are module code, so both are held weakly: they last only while some game uses them.
 */
public final class SharedReadings {
  private final Map<Object, WeakReference<Reading>> latest = new WeakHashMap<>();

  synchronized Optional<Reading> find(Object reader) {
    return Optional.ofNullable(latest.get(reader)).map(WeakReference::get);
  }

  synchronized void put(Object reader, Reading reading) {
    latest.put(reader, new WeakReference<>(reading));
  }
}
