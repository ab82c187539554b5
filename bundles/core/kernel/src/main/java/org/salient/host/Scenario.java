package org.salient.host;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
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
  private static final int MOST_ANCESTORS = 100;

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
        document.get("requires").asTexts().stream().map(Names::fold).toList(),
        document);
  }

  /** Reads an offered scenario. It can extend a document of its own module or of the base game. */
  public static Scenario read(String id, Offer source, Collection<Offer> offered) {
    return read(
        id,
        source.id(),
        name ->
            Stream.concat(Stream.of(source), offered.stream().filter(Offer::base))
                .map(offer -> offer.documents().get(name))
                .filter(document -> !document.isNull())
                .findFirst()
                // An empty file is null data too, but knows its name.
                .orElseGet(() -> source.documents().get(name)));
  }

  /** The module that brings each scenario. Another with a document of that name only patches it. */
  public static SortedMap<String, Offer> sources(Collection<Offer> offered) {
    SortedMap<String, Offer> sources = new TreeMap<>();
    Comparator<Offer> baseFirst =
        Comparator.comparing((Offer offer) -> !offer.base()).thenComparing(Offer::id);
    for (Offer offer : offered.stream().filter(it -> !it.isAi()).sorted(baseFirst).toList()) {
      for (String name : offer.documents().names()) {
        if (name.startsWith(FOLDER) && name.lastIndexOf('/') < FOLDER.length()) {
          sources.putIfAbsent(name.substring(FOLDER.length()), offer);
        }
      }
    }
    return sources;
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
    } else if (lineage.size() > MOST_ANCESTORS) {
      throw own.get(EXTENDS).error("A scenario may stand on " + MOST_ANCESTORS + " others.");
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
