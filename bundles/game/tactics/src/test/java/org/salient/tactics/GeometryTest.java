package org.salient.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GeometryTest {
  private record Dot(String id, double x, double y) implements Actor {
    @Override
    public String name() {
      return id;
    }

    @Override
    public String side() {
      return "red";
    }

    @Override
    public String shape() {
      return "dot";
    }

    @Override
    public double heading() {
      return 0;
    }

    @Override
    public String state() {
      return "still";
    }

    @Override
    public String command() {
      return "";
    }

    @Override
    public int health() {
      return 100;
    }

    @Override
    public boolean isPresent() {
      return true;
    }
  }

  @Test
  void theStreamIsSplitMix64() {
    assertThat(new Chance(0).nextLong()).isEqualTo(0xe220a8397b1dcdafL);
  }

  @Test
  void headingsAgreeWithTrigonometry() {
    for (double heading = -720; heading <= 720; heading += 7.5) {
      double east = Math.sin(Math.toRadians(heading));
      double north = Math.cos(Math.toRadians(heading));
      assertThat(Compass.east(heading)).isCloseTo(east, within(1e-5));
      assertThat(Compass.north(heading)).isCloseTo(north, within(1e-5));
      assertThat(Compass.turn(heading, Compass.bearing(east, north))).isCloseTo(0, within(1e-4));
    }
    assertThat(Compass.towards(350, 40, 20)).isEqualTo(10);
  }

  @Test
  void theGridFindsWhatASearchOfEverythingFinds() {
    Chance chance = new Chance(3);
    List<Dot> dots =
        IntStream.range(0, 200)
            .mapToObj(i -> new Dot("d" + i, chance.nextDouble(-50, 1050), chance.nextInt(600)))
            .toList();
    Grid<Dot> grid = new Grid<>(new Field(1000, 600, "grass", 1, 1, List.of(), List.of()), 70);
    grid.fill(dots);
    for (Dot from : dots) {
      double radius = chance.nextInt(200);
      List<Dot> near = dots.stream().filter(it -> Compass.distance(from, it) <= radius).toList();
      List<Dot> found = new ArrayList<>();
      grid.within(from.x(), from.y(), radius, found::add);
      assertThat(found).hasSameElementsAs(near);
      assertThat(grid.nearest(from.x(), from.y(), radius, it -> it != from))
          .isEqualTo(
              near.stream()
                  .filter(it -> it != from)
                  .min(Comparator.comparingDouble(it -> Compass.distance(from, it)))
                  .orElse(null));
    }
  }
}
