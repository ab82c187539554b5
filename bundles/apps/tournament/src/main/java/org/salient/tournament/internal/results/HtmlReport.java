package org.salient.tournament.internal.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.salient.api.data.Data;
import org.salient.model.Phrases;

/** The results as one page, which needs no other file, no script and no network. */
final class HtmlReport {
  private final Data results;
  private final List<Data> standings;
  private final List<Data> matches;

  HtmlReport(Data results) {
    this.results = results;
    this.standings = results.get("standings").asList();
    this.matches = results.get("matches").asList();
  }

  String page() {
    List<Integer> margins =
        matches.stream()
            .filter(it -> it.has("margin"))
            .map(it -> it.get("margin").asInt())
            .toList();
    Data edge = results.get("axisEdge");
    return Html.of(
            resource("report.html"),
            results.get("name"),
            new Html(resource("report.css")),
            terms(),
            standingsTable(),
            Charts.ratings(standings),
            Charts.margins(margins),
            "%s rating points (%s)"
                .formatted(Phrases.signed(edge.get("value").asInt()), range(edge)),
            crossTable(),
            Html.join(matches.stream().map(HtmlReport::match)),
            Html.join(results.get("modules").asList().stream().map(HtmlReport::module)),
            results.get("fingerprint"))
        .markup();
  }

  private String terms() {
    List<String> parts = new ArrayList<>();
    parts.add(
        results.get("finished").asBoolean()
            ? "Final results of " + results.get("total") + " matches"
            : results.get("played") + " of " + results.get("total") + " matches played");
    parts.add(results.get("format").asText());
    parts.add(String.join(", ", results.get("scenarios").asTexts()));
    if (results.has("turns")) {
      parts.add("decided on points after turn " + results.get("turns"));
    }
    results
        .get("rules")
        .asMap()
        .forEach((rule, settings) -> parts.add(rule + (settings.size() > 0 ? " " + settings : "")));
    return String.join(" · ", parts);
  }

  private Html standingsTable() {
    List<String> keys = new ArrayList<>(List.of("points", "played", "wins", "draws", "losses"));
    Stream.of("forfeits", "byes", "opposition")
        .filter(key -> standings.stream().anyMatch(row -> !row.get(key).asText("0").equals("0")))
        .forEach(keys::add);
    keys.add("margin");
    Stream<Html> rows =
        standings.stream()
            .map(
                row ->
                    Html.of(
                        "<tr><td>%s<th>%s <small>%s</small>%s<td>%s <small>%s</small>",
                        row.get("rank"),
                        row.get("name"),
                        row.get("ai").equals(row.get("name")) ? "" : row.get("ai"),
                        Html.join(keys.stream().map(key -> Html.of("<td>%s", row.get(key)))),
                        row.get("rating").get("value"),
                        range(row.get("rating"))));
    return Html.of(
        "<thead><tr><td>#<th>Entrant%s<td>Rating<tbody>%s",
        Html.join(keys.stream().map(key -> Html.of("<td>%s", key))), Html.join(rows));
  }

  private Html crossTable() {
    List<Html> rows = new ArrayList<>();
    for (int row = 0; row < standings.size(); row++) {
      rows.add(
          Html.of(
              "<tr><th>%s. %s%s",
              row + 1,
              standings.get(row).get("name"),
              Html.join(
                  results.get("crossTable").get(row).asList().stream().map(HtmlReport::duel))));
    }
    return Html.of(
        "<thead><tr><th>%s<tbody>%s",
        Html.join(IntStream.rangeClosed(1, standings.size()).mapToObj(it -> Html.of("<td>%s", it))),
        Html.join(rows.stream()));
  }

  private static Html duel(Data duel) {
    int played = duel.get("played").asInt();
    double lead = 2 * duel.get("points").asDecimal().doubleValue() - played;
    return played == 0
        ? Html.of("<td>·")
        : Html.of(
            "<td class='%s'>%s <small>of %s</small>",
            lead > 0 ? "ahead" : lead < 0 ? "behind" : "level", duel.get("points"), played);
  }

  private static Html match(Data match) {
    String winner = match.get("winner").asText("");
    String result =
        match
            .get("winnerName")
            .asText(match.has("ending") ? winner.isEmpty() ? "Void" : "Draw" : "To be played");
    if (match.has("winnerName") && match.has("margin")) {
      result += " by " + Math.abs(match.get("margin").asInt());
    }
    return Html.of(
        "<tr><th>%s<th>%s<td>%s<th>%s<th>%s<th><i class='%s'></i>%s <small>%s</small><td><code>%s</code>",
        match.has("save")
            ? Html.of("<a href='%s'>%s</a>", match.get("save"), match.get("id"))
            : match.get("id"),
        match.get("scenario"),
        match.get("seed"),
        match.get("axis"),
        match.get("allies"),
        winner,
        result,
        match.get("note"),
        match.get("stateHash"));
  }

  private static Html module(Data pin) {
    return Html.of(
        "<tr><th>%s<th>%s<td><code>%s</code>", pin.get("id"), pin.get("version"), pin.get("hash"));
  }

  private static String range(Data rating) {
    return rating.get("low") + " to " + rating.get("high");
  }

  /** Line ends are made alike, so that the page is the same whatever built the release. */
  private static String resource(String name) {
    try (InputStream in = Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
