package org.salient.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Lays rows out in columns. */
final class Table {
  private static final Pattern NUMBER = Pattern.compile("|[-+]?[0-9]+(\\.[0-9]+)?%?");

  private Table() {}

  static List<String> layOut(List<String> headings, List<List<String>> rows) {
    List<List<String>> all = new ArrayList<>(List.of(headings));
    all.addAll(rows);
    List<StringBuilder> lines = all.stream().map(row -> new StringBuilder()).toList();
    for (int column = 0; column < headings.size(); column++) {
      int index = column;
      List<String> cells = all.stream().map(row -> Terminal.plain(row.get(index))).toList();
      int width = cells.stream().mapToInt(String::length).max().orElse(0);
      boolean numbers = cells.stream().skip(1).allMatch(NUMBER.asMatchPredicate());
      for (int row = 0; row < cells.size(); row++) {
        String cell = cells.get(row);
        String padding = " ".repeat(width - cell.length());
        lines.get(row).append(numbers ? padding + cell : cell + padding).append("  ");
      }
    }
    return lines.stream().map(line -> line.toString().stripTrailing()).toList();
  }
}
