package org.salient.kernel.internal.journal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.salient.api.data.Data;
import org.salient.host.Viewer;
import org.salient.kernel.internal.sequence.Input;
import org.salient.kernel.internal.state.Cell;
import org.salient.kernel.internal.state.Change;
import org.salient.kernel.internal.state.Secret;
import org.salient.kernel.internal.state.Store;

/**
 * Writes and reads the parts of one entry or snapshot. Where a secret belongs, only its commitment
 * is written; the openings are gathered in one map apart. So hiding secrets from a viewer is no
 * more than filtering that map.
 */
final class Wire {
  static final String SECRETS = "secrets";
  private static final String SEALED = "sealed";

  private final Map<String, Data> openings = new TreeMap<>();

  /** For writing. */
  Wire() {}

  /** For reading an entry or snapshot. */
  Wire(Data document) {
    openings.putAll(document.get(SECRETS).asMap());
  }

  /** The openings of what has been written, or null data. */
  Data secrets() {
    return openings.isEmpty() ? Data.NULL : Data.of(openings);
  }

  /** An entry or snapshot with only the openings that a viewer may have. */
  static Data seenBy(Data document, Viewer viewer) {
    Wire wire = new Wire(document);
    wire.openings.values().removeIf(opening -> !viewer.sees(opening.get("audience").asTexts()));
    return document.with(SECRETS, wire.secrets());
  }

  /** Whether each opening is what its commitment promised. */
  boolean isHonest() {
    return openings.keySet().stream()
        .map(this::secret)
        .allMatch(given -> given.equals(Secret.of(given.audience(), given.salt(), given.value())));
  }

  private String note(Secret secret) {
    if (secret.isOpen()) {
      Data opening =
          Data.map("audience", secret.audience(), "salt", secret.salt(), "value", secret.value());
      openings.put(secret.commitment(), opening);
    }
    return secret.commitment();
  }

  private Secret secret(String commitment) {
    Data opening = openings.get(commitment);
    if (opening == null) {
      return Secret.closed(commitment);
    }
    List<String> audience = opening.get("audience").asTexts();
    return new Secret(commitment, audience, opening.get("salt").asText(), opening.get("value"));
  }

  /** A map with a cell added: its value under the key, or else its commitment. */
  Data with(Data map, String key, Cell cell) {
    Secret secret = cell.secret();
    return secret == null ? map.with(key, cell.value()) : map.with(SEALED, note(secret));
  }

  Cell cell(Data map, String key) {
    return map.has(SEALED) ? Cell.of(secret(map.get(SEALED).asText())) : Cell.of(map.get(key));
  }

  Data changes(List<Change> changes) {
    List<Data> rows = new ArrayList<>(changes.size());
    for (Change change : changes) {
      Secret secret = change.after().secret();
      rows.add(
          secret == null
              ? Data.list(change.table(), change.key(), change.after().value())
              : Data.list(change.table(), change.key(), null, note(secret)));
    }
    return orNull(rows);
  }

  void apply(Data rows, Store store) {
    for (Data row : rows.asList()) {
      Cell cell = row.size() > 3 ? Cell.of(secret(row.get(3).asText())) : Cell.of(row.get(2));
      store.put(row.get(0).asText(), row.get(1).asText(), cell);
    }
  }

  Data events(List<Cell> events) {
    return orNull(
        events.stream()
            .map(event -> event.isSecret() ? with(Data.EMPTY_MAP, "", event) : event.value())
            .toList());
  }

  List<Cell> events(Data rows) {
    return rows.asList().stream()
        .map(row -> row.has(SEALED) ? cell(row, "") : Cell.of(row))
        .toList();
  }

  Data inputs(List<? extends Input> inputs) {
    return orNull(inputs.stream().map(this::input).toList());
  }

  List<Input> inputs(Data rows) {
    return rows.asList().stream().map(this::input).toList();
  }

  private Data input(Input input) {
    if (input instanceof Input.Rolled roll) {
      return with(Data.map("roll", roll.key(), "sides", roll.sides()), "value", roll.cell());
    }
    Input.Answered given = (Input.Answered) input;
    return with(Data.map("kind", given.kind(), "seat", given.seat()), "answer", given.cell());
  }

  private Input input(Data row) {
    return row.has("sides")
        ? new Input.Rolled(row.get("roll").asText(), row.get("sides").asLong(), cell(row, "value"))
        : new Input.Answered(
            row.get("kind").asText(), row.get("seat").asText(), cell(row, "answer"));
  }

  private static Data orNull(List<Data> rows) {
    return rows.isEmpty() ? Data.NULL : Data.of(rows);
  }
}
