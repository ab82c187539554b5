package org.salient.orders.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.host.Documents;
import org.salient.storage.DataFiles;

/**
 * A kind of decision, as the editor lists it.
 *
 * @param choices the labels of the options that are always the same, by id
 * @param uses the parts of a policy that make sense for it
 * @param fromUnit whether it happens where its unit is, rather than where that is sent
 * @param betweenRolls whether the moving side is asked it between two of its rolls
 */
public record Kind(
    String id,
    String group,
    String title,
    String help,
    Data choices,
    List<String> uses,
    boolean fromUnit,
    boolean betweenRolls,
    Order usual) {
  private static final String NAME = "standing-orders";
  private static final List<String> USES =
      List.of("at", "balance", "missions", "whose", "units", "places", "reserve", "most");
  private static final Map<String, Kind> BASE = read(base());
  private static final Function<Content, Map<String, Kind>> READER = Kind::withModules;

  /** The base game's kinds, and those that a game's modules describe, by id. */
  public static Map<String, Kind> all(Content content) {
    return content.read(READER);
  }

  private static Map<String, Kind> withModules(Content content) {
    Map<String, Kind> kinds = new LinkedHashMap<>(BASE);
    content.names(NAME + "/").forEach(name -> kinds.putAll(read(content.get(name))));
    return Collections.unmodifiableMap(kinds);
  }

  /** Reads the kinds that one module describes, and throws if one is faulty. */
  public static void check(Documents module) {
    module.names().stream()
        .filter(name -> name.startsWith(NAME + "/"))
        .forEach(name -> read(module.get(name)));
  }

  private static Data base() {
    String file = NAME + ".yaml";
    try (InputStream in = Objects.requireNonNull(Kind.class.getResourceAsStream("/" + file))) {
      return DataFiles.read(file, in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, Kind> read(Data document) {
    Map<String, Kind> kinds = new LinkedHashMap<>();
    document.asMap().forEach((id, data) -> kinds.put(Names.fold(id), of(Names.fold(id), data)));
    return kinds;
  }

  private static Kind of(String id, Data data) {
    data.allowOnly(
        "group", "title", "help", "choices", "uses", "from-unit", "between-rolls", "default");
    return new Kind(
        id,
        data.get("group").asText("Optional rules"),
        data.get("title").asText(id),
        data.get("help").asText(""),
        Data.of(data.get("choices").asMap()),
        data.get("uses").asItems().stream().map(it -> it.asId("part of a policy", USES)).toList(),
        data.get("from-unit").asBoolean(false),
        data.get("between-rolls").asBoolean(false),
        data.has("default") ? Order.of(data.get("default")) : Order.BY_AI);
  }

  public Data toData() {
    List<Data> fixed =
        choices.asMap().entrySet().stream()
            .map(it -> Data.map("id", it.getKey(), "label", it.getValue().asText()))
            .toList();
    return Data.map(
        "id", id,
        "group", group,
        "title", title,
        "help", help,
        "choices", fixed,
        "uses", uses,
        "betweenRolls", betweenRolls,
        "default", usual.data());
  }
}
