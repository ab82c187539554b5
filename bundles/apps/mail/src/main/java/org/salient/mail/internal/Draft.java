package org.salient.mail.internal;

import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.salient.api.data.BadInputException;
import org.salient.api.data.Data;
import org.salient.host.Documents;
import org.salient.host.GameRecord;
import org.salient.host.MemoryRecord;

/** A record that goes on from another in memory, and changes that one only when it is committed. */
final class Draft implements GameRecord {
  private final GameRecord base;
  private final int from;
  private final GameRecord added = new MemoryRecord();

  /** Leaves out the entries from {@code from} on, which an import that was cut short has left. */
  Draft(GameRecord base, int from) {
    this.base = base;
    this.from = from;
    added.putSecret(base.secret());
  }

  void commit() {
    for (int index = from; index < base.size(); index++) {
      if (index >= size() || !base.entry(index).equals(entry(index))) {
        throw new BadInputException("Another file was half imported. Import that one again.");
      }
    }
    if (!secret().equals(base.secret())) {
      base.putSecret(secret());
    }
    added.layers().forEach(key -> base.putLayer(key, added.layer(key).orElseThrow()));
    while (base.size() < size()) {
      base.append(entry(base.size()));
    }
    base.sync();
    if (!added.snapshot().isNull()) {
      base.putSnapshot(added.snapshot());
    }
  }

  @Override
  public int size() {
    return from + added.size();
  }

  @Override
  public Data entry(int index) {
    return index < from ? base.entry(index) : added.entry(index - from);
  }

  @Override
  public void append(Data entry) {
    added.append(entry);
  }

  @Override
  public void sync() {}

  @Override
  public Data snapshot() {
    boolean baseFits = base.snapshot().get("entries").asInt(0) <= from;
    return added.snapshot().isNull() && baseFits ? base.snapshot() : added.snapshot();
  }

  @Override
  public void putSnapshot(Data snapshot) {
    added.putSnapshot(snapshot);
  }

  @Override
  public String secret() {
    return added.secret();
  }

  @Override
  public void putSecret(String secret) {
    added.putSecret(secret);
  }

  @Override
  public Set<String> layers() {
    Set<String> keys = new TreeSet<>(base.layers());
    keys.addAll(added.layers());
    return keys;
  }

  @Override
  public Optional<Documents> layer(String key) {
    return added.layer(key).or(() -> base.layer(key));
  }

  @Override
  public void putLayer(String key, Documents documents) {
    added.putLayer(key, documents);
  }
}
