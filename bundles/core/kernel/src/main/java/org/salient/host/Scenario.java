package org.salient.host;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.salient.api.data.Data;
import org.salient.api.data.Names;

/**
 * What the kernel reads of the document {@code scenarios/ID}.
 *
 * @param module the id of the module that brings it
 * @param requires the modules that a game of it must have on
 */
public record Scenario(
    String id,
    String module,
    String title,
    String description,
    List<Seat> seats,
    List<String> requires,
    Data document) {
  public static final String FOLDER = "scenarios/";

  private static final String EXTENDS = "extends";

  /** A place at the table. */
  public record Seat(String id, String title, String side) {}

  /**
   * Reads a scenario, merged over any document that it {@code extends}.
   *
   * @param documents gives a content document by name, or null data
   */
  public static Scenario read(String id, String module, Function<String, Data> documents) {
    List<String> lineage = new ArrayList<>(List.of(FOLDER + id));
    Data document = inherit(documents.apply(FOLDER + id), documents, lineage);
    List<Seat> seats = document.get("seats").asList().stream().map(Scenario::seat).toList();
    if (seats.isEmpty() || seats.stream().map(Seat::id).distinct().count() < seats.size()) {
      throw document
          .get("seats")
          .error("The scenario '" + id + "' needs 'seats', each with an id of its own.");
    }
    return new Scenario(
        id,
        module,
        document.get("title").asText(id),
        document.get("description").asText("").strip(),
        seats,
        document.get("requires").asTexts(),
        document);
  }

  private static Data inherit(Data own, Function<String, Data> documents, List<String> lineage) {
    if (!own.has(EXTENDS)) {
      return own;
    }
    String name = Names.fold(own.get(EXTENDS).asText());
    Data parent = documents.apply(name);
    if (parent.kind() != Data.Kind.MAP) {
      throw own.get(EXTENDS)
          .error("There is no scenario '" + name + "' to extend. Write it as 'scenarios/ID'.");
    } else if (lineage.contains(name)) {
      throw own.get(EXTENDS).error("'" + name + "' extends itself.");
    }
    lineage.add(name);
    return inherit(parent, documents, lineage).merge(own).with(EXTENDS, null).at(own.origin());
  }

  private static Seat seat(Data data) {
    String id = data.get("id").asText();
    return new Seat(id, data.get("title").asText(id), data.get("side").asText(id));
  }

  /** Whether a game of this scenario cannot do without a module. */
  public boolean needs(String moduleId) {
    return module.equals(moduleId) || requires.contains(moduleId);
  }

  public List<String> seatIds() {
    return seats.stream().map(Seat::id).toList();
  }
}
