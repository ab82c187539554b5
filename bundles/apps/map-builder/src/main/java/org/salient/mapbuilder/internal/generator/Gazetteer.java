package org.salient.mapbuilder.internal.generator;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.salient.api.data.Data;
import org.salient.api.data.Names;

/** Finds where a named place lies, in the table of bases and in the geodata's cities and ports. */
final class Gazetteer {
  private final Map<String, Point> points = new HashMap<>();

  Gazetteer(Geodata geodata, List<Data> bases) {
    List<Data> cities = new ArrayList<>(geodata.table("cities"));
    // Of two cities of one name, the larger is meant.
    cities.sort(Comparator.comparingInt((Data city) -> city.get("pop-modern").asInt(0)).reversed());
    for (List<Data> source : List.of(bases, cities, geodata.table("ports"))) {
      for (Data row : source) {
        Point point = Point.parse(row.get("lon").asText() + " " + row.get("lat").asText(), row);
        for (String column : List.of("name", "name-1939")) {
          if (row.has(column)) {
            points.putIfAbsent(
                key(row.get(column).asText(), row.get("territory-1939").asText("")), point);
          }
        }
      }
    }
  }

  /** Where the first of the names that is known in a country lies. */
  Optional<Point> find(List<String> names, String country) {
    return names.stream()
        .flatMap(name -> Optional.ofNullable(points.get(key(name, country))).stream())
        .findFirst();
  }

  private static String key(String name, String country) {
    return Names.fold(name) + "/" + Names.fold(country);
  }
}
