package org.salient.mapbuilder.internal.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;
import org.salient.model.map.HexGrid;
import org.salient.model.map.WorldMap;

class MapPainterTest {
  private final WorldMap map =
      WorldMap.builder(new HexGrid(12, 4, true))
          .terrain("forest", "11,1")
          .terrain("bocage", "1,2")
          .country("West", "6-11,0-3")
          .country("East", "0-5,0-3")
          .build();
  private final Frame acrossTheJoin =
      Frame.between(map.grid(), map.locate("10,0"), map.locate("1,3"), 200);

  @Test
  void aFrameRunsOnAcrossTheJoin() {
    assertThat(centre("0,1").getX() - centre("11,1").getX()).isEqualTo(50);
  }

  @Test
  void everyTerrainHasItsOwnColourEvenAModdersOwn() {
    BufferedImage picture = MapPainter.paint(map, acrossTheJoin, Fill.TERRAIN, false);

    assertThat(new int[] {colour(picture, "11,1"), colour(picture, "1,2"), colour(picture, "0,1")})
        .doesNotHaveDuplicates();
  }

  @Test
  void neighbouringCountriesDiffer() {
    BufferedImage picture = MapPainter.paint(map, acrossTheJoin, Fill.COUNTRIES, false);

    assertThat(colour(picture, "11,1")).isEqualTo(colour(picture, "11,2"));
    assertThat(colour(picture, "11,1")).isNotEqualTo(colour(picture, "0,1"));
  }

  private Point2D centre(String hex) {
    return acrossTheJoin.centre(map.locate(hex));
  }

  private int colour(BufferedImage picture, String hex) {
    return picture.getRGB((int) centre(hex).getX(), (int) centre(hex).getY());
  }
}
