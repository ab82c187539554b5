package org.salient.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.salient.api.data.Data;

/** A colouring of the map that a module offers, such as supply. Immutable. */
public final class Overlay {
  private final String id;
  private final String title;
  private final List<Shade> shades;

  private record Shade(String label, String colour, Supplier<IntStream> hexes) {}

  private Overlay(String id, String title, List<Shade> shades) {
    this.id = id;
    this.title = title;
    this.shades = shades;
  }

  public static Overlay of(String id, String title) {
    return new Overlay(id, title, List.of());
  }

  /**
   * This overlay with one more entry in its legend.
   *
   * @param colour as "#rrggbb"
   * @param hexes the hexes to colour, worked out only if the player looks
   */
  public Overlay shade(String label, String colour, Supplier<IntStream> hexes) {
    List<Shade> more = new ArrayList<>(shades);
    more.add(new Shade(label, colour, hexes));
    return new Overlay(id, title, more);
  }

  public String id() {
    return id;
  }

  public String title() {
    return title;
  }

  /**
   * Works it out: a list of maps with {@code label}, {@code colour} and {@code hexes} (numbers).
   */
  public Data paint() {
    List<Data> painted = new ArrayList<>();
    for (Shade shade : shades) {
      List<Integer> hexes = shade.hexes.get().boxed().toList();
      painted.add(Data.map("label", shade.label, "colour", shade.colour, "hexes", hexes));
    }
    return Data.of(painted);
  }
}
