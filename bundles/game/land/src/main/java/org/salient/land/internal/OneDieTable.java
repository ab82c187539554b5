package org.salient.land.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.salient.api.Distribution;
import org.salient.api.State;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.model.Unit;
import org.salient.model.land.CombatResult;
import org.salient.model.land.CombatTable;
import org.salient.model.land.Engagement;

/** The standard tables for one ten-sided die: the document {@code tables/land-combat}. */
final class OneDieTable implements CombatTable {
  private static final Function<Content, OneDieTable> READER = OneDieTable::new;
  private static final int SIDES = 10;

  private final List<String> columns;
  private final int spentDefender;

  /** For each column, the results by roll. */
  private final List<List<CombatResult>> assault;

  private final List<List<CombatResult>> blitz;

  private OneDieTable(Content content) {
    Data document = content.get("tables/land-combat");
    document.allowOnly("columns", "spent-defender", ASSAULT, BLITZ);
    columns = document.get("columns").asTexts();
    spentDefender = document.get("spent-defender").asInt(0);
    assault = read(document.get(ASSAULT));
    blitz = read(document.get(BLITZ));
  }

  static OneDieTable of(State state) {
    return state.content().read(READER);
  }

  private List<List<CombatResult>> read(Data table) {
    table.allowOnly(columns.toArray(String[]::new));
    List<List<CombatResult>> read = new ArrayList<>();
    for (String column : columns) {
      List<CombatResult> cells = table.get(column).asList().stream().map(CombatResult::of).toList();
      if (cells.isEmpty() && read.isEmpty()) {
        throw table.error("The table needs results for its lowest column, " + column + ".");
      }
      read.add(cells.isEmpty() ? read.get(read.size() - 1) : cells);
    }
    return List.copyOf(read);
  }

  @Override
  public String module() {
    return LandModule.ID;
  }

  @Override
  public List<String> columns() {
    return columns;
  }

  @Override
  public Distribution<Integer> dice() {
    return Distribution.die(SIDES);
  }

  /** One column, if a die shows the rating or less. */
  @Override
  public Distribution<Integer> supportShift(int rating) {
    return dice().map(face -> face <= rating ? 1 : 0);
  }

  @Override
  public void modifiers(Engagement engagement, String table, ObjIntConsumer<String> collector) {
    for (Unit defender : engagement.defenders()) {
      if (defender.isSpent()) {
        collector.accept(defender.name() + " is spent", spentDefender);
      }
    }
  }

  @Override
  public CombatResult result(String table, int column, int shift, int roll) {
    return nearest(nearest(table.equals(BLITZ) ? blitz : assault, column + shift), roll - 1);
  }

  private static <T> T nearest(List<T> items, int index) {
    return items.get(Math.max(0, Math.min(items.size() - 1, index)));
  }
}
