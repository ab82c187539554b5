package org.salient.mapbuilder.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.salient.api.data.Data;
import org.salient.api.data.Names;
import org.salient.cli.InstalledContent;
import org.salient.cli.Subcommand;
import org.salient.cli.Terminal;
import org.salient.model.Phrases;
import org.salient.model.map.Passage;
import org.salient.model.map.Place;
import org.salient.model.map.SeaArea;
import org.salient.model.map.WorldMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = Subcommand.class, property = Subcommand.NAME + "=map path")
@Command(description = "Finds a shortest way between two places, whoever holds the ground.")
public final class PathCommand implements Subcommand {
  private static final String LAND = "land";
  private static final String RAIL = "rail";
  private static final String SEA = "sea";

  private final InstalledContent content;

  @Parameters(index = "0", paramLabel = "FROM", description = "A name, or a hex as column,row.")
  private String from = "";

  @Parameters(index = "1", paramLabel = "TO", description = "A name, or a hex as column,row.")
  private String to = "";

  @Option(
      names = "--by",
      paramLabel = "land|rail|sea",
      description = "By land (the default) uses no strait; by rail may.")
  private String by = LAND;

  @Activate
  public PathCommand(@Reference InstalledContent content) {
    this.content = content;
  }

  @Override
  public int run(Terminal terminal) {
    String way = Names.resolve("way to travel", by, List.of(LAND, RAIL, SEA));
    WorldMap map = WorldMap.read(content.get());
    Spot start = Spot.find(map, from);
    Spot goal = Spot.find(map, to);
    List<?> steps;
    List<String> words;
    if (way.equals(SEA)) {
      List<SeaArea> areas = Routes.bySea(map, start.hex(), goal.hex());
      steps = Spot.ids(areas.stream());
      words = voyage(map, start.hex(), areas, goal.hex());
    } else {
      List<Integer> hexes =
          way.equals(RAIL)
              ? Routes.byRail(map, start.hex(), goal.hex())
              : Routes.byLand(map, start.hex(), goal.hex());
      steps = hexes.stream().map(hex -> Spot.json(map, hex)).toList();
      words = hexes.stream().map(hex -> station(map, hex)).toList();
    }
    String journey = start.name() + " to " + goal.name() + " by " + way;
    terminal.result(
        Data.map("found", !steps.isEmpty(), "steps", steps),
        () -> {
          if (steps.isEmpty()) {
            terminal.line(
                "There is no way from " + journey + obstacle(map, way, start, goal) + ".");
          } else {
            String length =
                way.equals(SEA)
                    ? Phrases.count(steps.size(), "sea area")
                    : Phrases.count(steps.size() - 1, "step");
            terminal.line(journey + ": " + length);
            terminal.paragraph("  ", String.join(" > ", words));
          }
        });
    return DONE;
  }

  private static String station(WorldMap map, int hex) {
    return map.place(hex).map(Place::name).orElse(map.grid().name(hex));
  }

  /** The areas, with the straits and canals between them in brackets. */
  private static List<String> voyage(WorldMap map, int from, List<SeaArea> areas, int to) {
    List<String> words = new ArrayList<>();
    for (int i = 0; i < areas.size(); i++) {
      SeaArea area = areas.get(i);
      through(
          i == 0 ? map.passage(from, area).stream().toList() : map.passages(areas.get(i - 1), area),
          words);
      words.add(area.name());
      if (i == areas.size() - 1) {
        through(map.passage(to, area).stream().toList(), words);
      }
    }
    return words;
  }

  private static void through(List<Passage> passages, List<String> words) {
    if (!passages.isEmpty()) {
      words.add(passages.stream().map(Passage::name).collect(Collectors.joining(" or ", "(", ")")));
    }
  }

  private static String obstacle(WorldMap map, String way, Spot start, Spot goal) {
    for (Spot end : List.of(start, goal)) {
      if (way.equals(SEA) && map.seaAreas(end.hex()).isEmpty()) {
        return ": " + end.name() + " touches no sea area";
      } else if (!way.equals(SEA) && !map.isLand(end.hex())) {
        return ": " + end.name() + " is water";
      } else if (way.equals(RAIL) && !map.hasRail(end.hex())) {
        return ": " + end.name() + " has no railway";
      }
    }
    return "";
  }
}
