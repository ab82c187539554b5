package org.salient.cli.internal.study;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.salient.api.data.Data;
import org.salient.cli.Terminal;
import org.salient.model.Calendar;

/** The AI plays both sides, to show how often the scenario's milestones come, and who wins. */
record Wars(List<String> sides, String ai, List<Milestone> milestones, Calendar calendar)
    implements Study {

  @Override
  public List<List<String>> lineUps() {
    return List.of(List.of(ai, ai));
  }

  @Override
  public Data json(List<List<Result>> rounds) {
    List<Result> games = games(rounds);
    Map<String, Data> shares = new LinkedHashMap<>();
    for (Milestone it : milestones) {
      shares.put(
          it.id(),
          Data.map("title", it.title(), "games", inTime(games, it), "expected", it.share()));
    }
    Map<String, Long> wins = new LinkedHashMap<>();
    sides.forEach(side -> wins.put(side, wins(games, side)));
    return Data.map("games", games.stream().map(it -> it.json().with("decisions", null)).toList())
        .with("milestones", shares)
        .with("wins", wins);
  }

  @Override
  public void print(Terminal terminal, List<List<Result>> rounds) {
    List<Result> games = games(rounds);
    List<String> headings = new ArrayList<>(List.of("Seed"));
    milestones.forEach(it -> headings.add(it.id()));
    headings.addAll(sides);
    headings.add("Winner");
    terminal.table(headings, games.stream().map(this::row).toList());
    terminal.line("");
    List<List<String>> shares = new ArrayList<>();
    for (Milestone it : milestones) {
      String expected = it.share() > 0 ? it.share() + "%" : "";
      shares.add(share(it.title(), inTime(games, it), games.size(), expected));
    }
    for (String side : sides) {
      shares.add(share("Won by the " + side, wins(games, side), games.size(), ""));
    }
    terminal.table(List.of("Milestone", "Games", "Share", "Expected"), shares);
  }

  private static List<String> share(String title, long count, int games, String expected) {
    return List.of(title, String.valueOf(count), Study.percent(count, games), expected);
  }

  private List<String> row(Result game) {
    List<String> row = new ArrayList<>(List.of(String.valueOf(game.seed())));
    milestones.forEach(it -> row.add(orDash(game.reached(it.id()))));
    sides.forEach(side -> row.add(String.valueOf(game.held(side))));
    row.add(orDash(game.winner()));
    return row;
  }

  private static String orDash(String text) {
    return text.isEmpty() ? "-" : text;
  }

  private long inTime(List<Result> games, Milestone milestone) {
    return games.stream()
        .filter(game -> milestone.isInTime(calendar, game.reached(milestone.id())))
        .count();
  }

  private static long wins(List<Result> games, String side) {
    return games.stream().filter(game -> game.winner().equals(side)).count();
  }

  private static List<Result> games(List<List<Result>> rounds) {
    return rounds.stream().map(round -> round.get(0)).toList();
  }
}
