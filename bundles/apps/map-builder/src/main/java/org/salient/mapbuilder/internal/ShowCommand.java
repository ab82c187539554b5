package org.salient.mapbuilder.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.Data;
import org.salient.cli.InstalledContent;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.model.map.Area;
import org.salient.model.map.Country;
import org.salient.model.map.HexGrid;
import org.salient.model.map.Passage;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=map show")
@Command(description = "Describes a place, a hex, a sea area, a country, a region or a passage.")
public final class ShowCommand implements Subcommand {
  private final InstalledContent content;

  @Parameters(arity = "1..*", paramLabel = "PLACE", description = "A name, or a hex as column,row.")
  private List<String> words = new ArrayList<>();

  @Activate
  public ShowCommand(@Reference InstalledContent content) {
    this.content = content;
  }

  @Override
  public int run(Terminal terminal) {
    WorldMap map = WorldMap.read(content.get());
    Data facts = facts(map, Spot.find(map, String.join(" ", words)));
    terminal.result(facts, () -> print(facts, terminal));
    return DONE;
  }

  static Data facts(WorldMap map, Spot spot) {
    int hex = spot.hex();
    Map<String, @Nullable Object> facts = new LinkedHashMap<>();
    facts.put("name", spot.name());
    facts.put("id", spot.named() == null ? null : spot.named().id());
    facts.put("aliases", spot.named() == null ? List.of() : spot.named().aliases());
    facts.put("hex", Spot.json(map, hex));
    facts.put("country", map.country(hex).map(Country::id).orElse(null));
    facts.put("owner", map.country(hex).map(Country::owner).orElse(null));
    facts.put("regions", Spot.ids(map.regions().stream().filter(region -> region.contains(hex))));
    facts.put("terrain", map.terrain(hex));
    facts.put("weatherZone", map.weatherZone(hex));
    facts.put("port", map.place(hex).flatMap(Place::port).orElse(null));
    facts.put("seaAreas", Spot.ids(map.seaAreas(hex).stream()));
    if (spot.named() instanceof Area area) {
      addArea(map, area, facts);
    } else if (spot.named() instanceof Passage passage) {
      facts.put("keys", IntStream.of(passage.keyHexes()).mapToObj(map::describe).toList());
      facts.put("closedOnlyByAll", passage.closedOnlyByAll());
    } else {
      map.place(hex).ifPresent(place -> addPlace(place, facts));
      facts.put("hexsides", hexsides(map, hex));
    }
    return Data.of(facts);
  }

  private static void addPlace(Place place, Map<String, @Nullable Object> facts) {
    facts.put("iced", place.isIced());
    facts.put("city", place.isCity());
    facts.put("capital", place.isCapital());
    facts.put("objective", place.isObjective());
    facts.put("factories", place.factories());
    facts.put("redFactories", place.redFactories());
    facts.put("resources", place.resources());
    facts.put("oil", place.oil());
  }

  private static void addArea(WorldMap map, Area area, Map<String, @Nullable Object> facts) {
    facts.put("size", area.size());
    if (area instanceof SeaArea sea) {
      facts.put("neighbours", Spot.ids(sea.neighbours().stream()));
      facts.put("passages", Spot.ids(map.passages().stream().filter(p -> p.ends().contains(sea))));
      facts.put("ports", Spot.ids(sea.ports().stream()));
      return;
    }
    List<Place> places = map.places().stream().filter(place -> area.contains(place.hex())).toList();
    facts.put("factories", places.stream().mapToInt(Place::factories).sum());
    facts.put("resources", places.stream().mapToInt(Place::resources).sum());
    facts.put("oil", places.stream().mapToInt(Place::oil).sum());
    facts.put("places", Spot.ids(places.stream()));
  }

  private static Data hexsides(WorldMap map, int hex) {
    Data sides = Data.EMPTY_MAP;
    for (String feature : map.features()) {
      List<String> directions =
          IntStream.range(0, HexGrid.DIRECTIONS)
              .filter(direction -> map.hasFeature(hex, direction, feature))
              .mapToObj(HexGrid::directionName)
              .toList();
      sides = sides.with(feature, directions.isEmpty() ? null : directions);
    }
    return sides;
  }

  /** Leaves out what is absent, and turns a key such as {@code seaAreas} into words. */
  private static void print(Data facts, Terminal terminal) {
    terminal.line(facts.get("name").asText());
    facts
        .with("name", null)
        .asMap()
        .forEach(
            (key, value) -> {
              String heading = key.replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT);
              String text = key.equals("hex") ? String.join(",", value.asTexts()) : text(value);
              terminal.paragraph("  %-19s".formatted(heading), text);
            });
  }

  private static String text(Data value) {
    return switch (value.kind()) {
      case NULL -> "";
      case BOOLEAN -> value.asBoolean() ? "yes" : "";
      case NUMBER -> value.asInt() == 0 ? "" : value.asText();
      case TEXT -> value.asText();
      case LIST -> String.join(", ", value.asTexts());
      case MAP ->
          value.asMap().entrySet().stream()
              .map(entry -> entry.getKey() + " " + String.join(" ", entry.getValue().asTexts()))
              .collect(Collectors.joining("; "));
    };
  }
}
