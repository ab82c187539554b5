package org.salient.tournament.internal.results;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import org.salient.api.data.Data;

/** The report's charts, as inline SVG. */
final class Charts {
  private static final int WIDTH = 520;
  private static final int LEFT = 130;
  private static final int RIGHT = WIDTH - 24;
  private static final int ROW = 28;
  private static final int AXIS_HEIGHT = 24;
  private static final int LABEL_LENGTH = 18;
  private static final int MOST_BARS = 21;
  private static final int BAR_HEIGHT = 130;

  private Charts() {}

  /** Each entrant's rating, as a dot on its interval. */
  static Html ratings(List<Data> standings) {
    int low =
        standings.stream().mapToInt(it -> it.get("rating").get("low").asInt()).min().orElse(0);
    int high =
        standings.stream().mapToInt(it -> it.get("rating").get("high").asInt()).max().orElse(0);
    int step = 50 * (1 + (high - low) / 350);
    int from = Math.floorDiv(low, step) * step;
    int to = (Math.floorDiv(high, step) + 1) * step;
    ToIntFunction<Integer> x = value -> LEFT + (value - from) * (RIGHT - LEFT) / (to - from);
    int height = standings.size() * ROW;
    List<Html> parts = new ArrayList<>();
    for (int tick = from; tick <= to; tick += step) {
      parts.add(
          Html.of(
              "<path class='grid' d='M%1$s 0V%2$s'/><text x='%1$s' y='%3$s'>%4$s</text>",
              x.applyAsInt(tick), height, height + 16, tick));
    }
    for (int row = 0; row < standings.size(); row++) {
      Data rating = standings.get(row).get("rating");
      String name = standings.get(row).get("name").asText();
      parts.add(
          Html.of(
              "<g><title>%s: %s</title><text class='name' x='%s' y='%s'>%s</text>"
                  + "<path class='interval' d='M%s %7$sH%8$s'/><circle cx='%9$s' cy='%7$s' r='5'/></g>",
              name,
              rating.get("value"),
              LEFT - 10,
              row * ROW + ROW / 2 + 4,
              shorten(name),
              x.applyAsInt(rating.get("low").asInt()),
              row * ROW + ROW / 2,
              x.applyAsInt(rating.get("high").asInt()),
              x.applyAsInt(rating.get("value").asInt())));
    }
    return svg("Ratings with their intervals", height + AXIS_HEIGHT, parts);
  }

  /** How many matches ended at each margin, from the Allies' best to the Axis's. */
  static Html margins(List<Integer> margins) {
    int reach = Math.max(3, margins.stream().mapToInt(Math::abs).max().orElse(0));
    int span = (reach - 1) / (MOST_BARS / 2) + 1;
    int side = (reach - 1) / span + 1;
    int[] counts = new int[2 * side + 1];
    margins.forEach(it -> counts[side + Integer.signum(it) * ((Math.abs(it) + span - 1) / span)]++);
    int tallest = Math.max(1, Arrays.stream(counts).max().orElse(0));
    int width = WIDTH / counts.length;
    int floor = BAR_HEIGHT + 18;
    List<Html> parts =
        new ArrayList<>(List.of(Html.of("<path class='grid' d='M0 %sH%s'/>", floor, WIDTH)));
    for (int bar = 0; bar < counts.length; bar++) {
      int height = counts[bar] * BAR_HEIGHT / tallest;
      int middle = bar * width + width / 2;
      String winner = bar < side ? "allies" : bar > side ? "axis" : "draw";
      parts.add(
          Html.of(
              "<rect class='%s' x='%s' y='%s' width='%s' height='%s'/>"
                  + "<text x='%s' y='%s'>%s</text><text x='%6$s' y='%9$s'>%10$s</text>",
              winner,
              bar * width + 2,
              floor - height,
              width - 4,
              height,
              middle,
              floor - height - 4,
              counts[bar] == 0 ? "" : counts[bar],
              floor + 16,
              Math.abs(bar - side) * span));
    }
    parts.add(
        Html.of(
            "<text x='%s' y='%s'>← Allies ahead</text><text x='%s' y='%2$s'>Axis ahead →</text>",
            WIDTH / 4, floor + 36, 3 * WIDTH / 4));
    return svg("Matches by their margin", floor + 42, parts);
  }

  private static String shorten(String name) {
    return name.codePointCount(0, name.length()) <= LABEL_LENGTH
        ? name
        : name.substring(0, name.offsetByCodePoints(0, LABEL_LENGTH - 1)) + "…";
  }

  private static Html svg(String label, int height, List<Html> parts) {
    return Html.of(
        "<svg role='img' aria-label='%s' viewBox='0 0 %s %s'>%s</svg>",
        label, WIDTH, height, Html.join(parts.stream()));
  }
}
