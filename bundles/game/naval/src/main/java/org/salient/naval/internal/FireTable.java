package org.salient.naval.internal;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.salient.api.Distribution;
import org.salient.api.State;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.model.naval.Hits;
import org.salient.model.naval.Ships;

/** The combat results in {@code tables/naval-combat}. Immutable. */
final class FireTable {
  private static final Function<Content, FireTable> READER = FireTable::new;

  final int flakPerKill;
  private final int mostGain;
  private final Data columns;
  private final List<Data> sizes;
  private final Distribution<Integer> luck;
  private final List<Hits> ladder;

  private FireTable(Content content) {
    Data table = content.get("tables/naval-combat");
    columns = table.get("columns");
    mostGain = table.get("most-gain").asInt();
    sizes = table.get("sizes").asList();
    List<Integer> faces = table.get("luck").asList().stream().map(Data::asInt).sorted().toList();
    ladder = table.get("ladder").asList().stream().map(FireTable::hits).toList();
    if (faces.isEmpty() || ladder.isEmpty()) {
      throw table.error("The naval table needs a 'luck' and a 'ladder'.");
    }
    luck = Distribution.die(faces.size()).map(face -> faces.get(face - 1));
    flakPerKill = SeaTables.positive(table.get("flak-per-kill"));
  }

  static FireTable of(State state) {
    return state.content().read(READER);
  }

  private static Hits hits(Data cell) {
    int[] counts = new int[3];
    for (String word : cell.asText().strip().toUpperCase(Locale.ROOT).split("\\s+", -1)) {
      if (word.matches("[0-9]{0,2}[XDA]")) {
        int last = word.length() - 1;
        counts["XDA".indexOf(word.charAt(last))] +=
            last == 0 ? 1 : Integer.parseInt(word.substring(0, last));
      } else if (!word.equals("-")) {
        throw cell.error("Expected a result such as '2X D A' or '-' but found " + cell + ".");
      }
    }
    return new Hits(counts[0], counts[1], counts[2]);
  }

  private static int reached(List<Data> thresholds, int amount) {
    return (int) thresholds.stream().filter(least -> amount >= least.asInt()).count();
  }

  /** From the fewest hits to the most. */
  Distribution<Hits> chances(String fire, int factors, int ships, int shift) {
    int column = reached(columns.get(fire).asList(), factors) - 1;
    if (column < 0 || ships < 1) {
      return Distribution.certain(Hits.NONE);
    }
    int rung = column + Math.min(reached(sizes, ships) + shift, column + mostGain);
    return luck.map(it -> ladder.get(Math.max(0, Math.min(ladder.size() - 1, rung + it))));
  }

  /** The points that anti-air fire scores, from the fewest to the most. */
  Distribution<Integer> flak(int factors) {
    int column = reached(columns.get(Ships.ANTI_AIR).asList(), factors) - 1;
    return column < 0 ? Distribution.certain(0) : luck.map(it -> Math.max(0, column + it));
  }
}
