package org.salient.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.salient.api.data.Data;

/** A record that is kept only in memory. */
public final class MemoryRecord implements GameRecord {
  private final List<Data> entries = new ArrayList<>();
  private final Map<String, Documents> layers = new TreeMap<>();
  private Data snapshot = Data.NULL;
  private String secret = "";

  @Override
  public synchronized int size() {
    return entries.size();
  }

  @Override
  public synchronized Data entry(int index) {
    return entries.get(index);
  }

  @Override
  public synchronized void append(Data entry) {
    entries.add(entry);
  }

  @Override
  public void sync() {}

  @Override
  public synchronized Data snapshot() {
    return snapshot;
  }

  @Override
  public synchronized void putSnapshot(Data latest) {
    snapshot = latest;
  }

  @Override
  public synchronized String secret() {
    return secret;
  }

  @Override
  public synchronized void putSecret(String value) {
    secret = value;
  }

  @Override
  public synchronized Set<String> layers() {
    return new TreeSet<>(layers.keySet());
  }

  @Override
  public synchronized Optional<Documents> layer(String key) {
    return Optional.ofNullable(layers.get(key));
  }

  @Override
  public synchronized void putLayer(String key, Documents documents) {
    layers.put(key, documents);
  }
}
