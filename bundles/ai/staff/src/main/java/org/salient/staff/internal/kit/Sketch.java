package org.salient.staff.internal.kit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.salient.api.data.Data;

/** A picture of a power's plans, which the browser draws over the map. */
public final class Sketch {
  /** One entry of the legend. Its colour is "#rrggbb". */
  public record Shade(String label, String colour) {}

  private final Map<Shade, Set<Integer>> shades = new LinkedHashMap<>();
  private final List<Data> arrows = new ArrayList<>();

  public void shade(Shade shade, int hex) {
    shades.computeIfAbsent(shade, key -> new TreeSet<>()).add(hex);
  }

  public void arrow(int from, int to, boolean hostile) {
    if (from != to) {
      arrows.add(Data.map("from", from, "to", to, "attack", hostile));
    }
  }

  /** Shows it in place of the power's last picture of that name. */
  public void show(Council council, String name) {
    List<Data> legend = new ArrayList<>();
    shades.forEach(
        (shade, hexes) ->
            legend.add(
                Data.map(
                    "label",
                    shade.label(),
                    "colour",
                    shade.colour(),
                    "hexes",
                    List.copyOf(hexes))));
    council
        .desk()
        .show(name + "/" + council.power().id(), Data.map("shades", legend, "arrows", arrows));
  }
}
