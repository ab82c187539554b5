package org.salient.model.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HexGridTest {
  private final HexGrid grid = new HexGrid(10, 6, true);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2,2|2,1 3,1 3,2 2,3 1,2 1,1",
        "3,2|3,1 4,2 4,3 3,3 2,3 2,2",
        "9,2|9,1 0,2 0,3 9,3 8,3 8,2"
      })
  void oddColumnsLieLowerAndTheEdgesJoin(String hex, String clockwise) {
    assertThat(IntStream.range(0, 6).map(d -> grid.neighbour(grid.parse(hex), d)).toArray())
        .isEqualTo(grid.parseAll(clockwise));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void distanceAndWithinAgreeWithWalking(boolean wraps) {
    HexGrid small = new HexGrid(10, 7, wraps);
    for (int from = 0; from < small.size(); from++) {
      int[] steps = walk(small, from);
      for (int to = 0; to < small.size(); to++) {
        assertThat(small.distance(from, to)).isEqualTo(steps[to]);
      }
      for (int radius : new int[] {0, 2, 5, Integer.MAX_VALUE}) {
        assertThat(small.within(from, radius))
            .isEqualTo(IntStream.range(0, small.size()).filter(h -> steps[h] <= radius).toArray());
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"10,0|off the map", "3|no hex", "a,b|no hex", "4-2,1|backwards", "1,2,3|no hex"})
  void saysWhatIsWrongWithAList(String list, String cause) {
    assertThatThrownBy(() -> grid.parseAll(list)).hasMessageContaining(cause);
  }

  @Test
  void readsRectangles() {
    assertThat(grid.parseAll(" 1-2,0-1  9,5")).containsExactly(1, 2, 11, 12, 59);
  }

  private static int[] walk(HexGrid grid, int from) {
    int[] steps = new int[grid.size()];
    Arrays.fill(steps, -1);
    steps[from] = 0;
    Deque<Integer> open = new ArrayDeque<>();
    open.add(from);
    while (!open.isEmpty()) {
      int hex = open.remove();
      for (int direction = 0; direction < HexGrid.DIRECTIONS; direction++) {
        int next = grid.neighbour(hex, direction);
        if (next != HexGrid.NONE && steps[next] < 0) {
          steps[next] = steps[hex] + 1;
          open.add(next);
        }
      }
    }
    return steps;
  }
}
