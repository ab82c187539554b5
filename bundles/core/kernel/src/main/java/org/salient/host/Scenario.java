package org.salient.host;

import java.util.List;
import org.salient.api.data.Data;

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

  /** A place at the table. */
  public record Seat(String id, String title, String side) {}

  public static Scenario parse(String id, String module, Data document) {
    List<Seat> seats = document.get("seats").asList().stream().map(Scenario::seat).toList();
    if (seats.isEmpty() || seats.stream().map(Seat::id).distinct().count() < seats.size()) {
      throw document.get("seats").error("A scenario needs 'seats', each with an id of its own.");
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
