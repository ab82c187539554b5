package org.salient.storage;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.salient.api.data.Data;
import org.salient.api.data.Origin;

/**
 * Makes a map of a table whose first column is {@code key}, so that a spreadsheet can change a
 * document that is no list. A key may be a path with dots. A row's entry is its {@code value}, or
 * else a map of its filled cells.
 */
final class KeyedRows {
  static final String KEY = "key";
  private static final String VALUE = "value";

  private KeyedRows() {}

  static Data toMap(List<Data> rows, Origin file) {
    Data document = Data.EMPTY_MAP.at(file);
    for (Data row : rows) {
      List<String> path = List.of(row.get(KEY).asText().split("\\s*\\.\\s*", -1));
      if (path.contains("")) {
        throw row.error("The row needs a key: a word, or several with dots between them.");
      }
      Limits.checkShape(file, path.size(), 0);
      document = put(document, path, entry(row), row);
    }
    return document;
  }

  private static Data entry(Data row) {
    Map<String, Data> cells = new LinkedHashMap<>(row.asMap());
    cells.remove(KEY);
    cells.values().removeIf(Data::isBlank);
    if (cells.containsKey(VALUE) && cells.size() > 1) {
      throw row.error("A row has either a 'value' or other cells, not both.");
    }
    return cells.getOrDefault(VALUE, Data.of(cells).at(row.origin()));
  }

  private static Data put(Data map, List<String> path, Data entry, Data row) {
    String key = path.get(0);
    Data present = map.asMap().get(key);
    if (present != null && (path.size() == 1 || present.kind() != Data.Kind.MAP)) {
      throw row.error("The key '" + row.get(KEY).asText() + "' is there twice.");
    }
    Data inner = present == null ? Data.EMPTY_MAP.at(row.origin()) : present;
    return map.with(
        key, path.size() == 1 ? entry : put(inner, path.subList(1, path.size()), entry, row));
  }
}
