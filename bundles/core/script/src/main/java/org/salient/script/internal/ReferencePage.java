package org.salient.script.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.salient.script.Type;

/** Writes what the vocabularies declare as a page of the manual. */
final class ReferencePage {
  private final Lexicon lexicon;
  private final StringBuilder page = new StringBuilder();

  ReferencePage(Lexicon lexicon) {
    this.lexicon = lexicon;
  }

  String markdown() {
    page.append("# The words of scripts\n\n")
        .append("`salient script words` writes this page from the vocabularies that are installed.")
        .append(" [Scripts](scripts.md) explains the\nlanguage. Commands are in capitals.\n");
    lexicon.dialects.values().forEach(this::dialect);
    lexicon.words.stream()
        .collect(
            Collectors.groupingBy(
                word -> word.heading.section(), LinkedHashMap::new, Collectors.toList()))
        .forEach(this::section);
    types();
    return page.toString();
  }

  private void dialect(Lexicon.Dialect dialect) {
    page.append("\n## `.%s` files\n\n%s\n".formatted(dialect.id(), dialect.help()));
    List<Lexicon.Moment> occasions = lexicon.occasionsOf(dialect);
    if (!occasions.isEmpty()) {
      page.append("\n| Occasion | The rule is followed |\n|---|---|\n");
    }
    for (Lexicon.Moment occasion : occasions) {
      String topic = occasion.topic() == null ? "" : " \"" + occasion.topic() + "\"";
      page.append("| `WHEN %s%s` | %s |\n".formatted(occasion.name(), topic, occasion.help()));
    }
  }

  private void section(String title, List<Word> words) {
    Set<String> places = new LinkedHashSet<>();
    words.forEach(word -> places.add(where(word.heading.context())));
    page.append("\n## %s\n\n".formatted(title));
    if (places.size() == 1) {
      page.append("In %s.\n\n".formatted(places.iterator().next()));
    }
    page.append("| Word | Gives | Meaning |\n|---|---|---|\n");
    Map<String, List<String>> rows = new LinkedHashMap<>();
    for (Word word : words) {
      String place = where(word.heading.context());
      String only = place.equals(places.iterator().next()) ? "" : " In " + place + ".";
      String rest = Objects.toString(word.result, "") + " | " + word.heading.help() + only;
      rows.computeIfAbsent(rest, key -> new ArrayList<>()).add("`" + word.usage() + "`");
    }
    rows.forEach(
        (rest, usages) -> page.append("| %s | %s |\n".formatted(String.join(", ", usages), rest)));
  }

  private String where(Class<?> context) {
    List<String> places = new ArrayList<>();
    for (Lexicon.Dialect dialect : lexicon.dialects.values()) {
      String files = "`." + dialect.id() + "` files";
      if (Lexicon.offers(dialect.contexts(), context)) {
        places.add(files);
      } else if (lexicon.reaches(dialect, context)) {
        places.add(
            lexicon.occasionsOf(dialect).stream()
                .filter(occasion -> Lexicon.offers(occasion.contexts(), context))
                .map(occasion -> "`" + occasion.name() + "`")
                .collect(Collectors.joining(", ", files + " (`WHEN` ", ")")));
      }
    }
    return places.isEmpty() ? "no script yet" : String.join(" and ", places);
  }

  private void types() {
    page.append("\n## Types\n\n| Type | Can be written as |\n|---|---|\n");
    for (Type<?> type : Lexicon.typesOf(lexicon.words)) {
      Set<String> ways = new LinkedHashSet<>();
      type.constants().forEach(constant -> ways.add("`" + constant + "`"));
      for (Lexicon.Conversion conversion : lexicon.conversions) {
        if (conversion.to().equals(type)) {
          boolean named = conversion.from().equals(Type.TEXT);
          ways.add(named ? "its name in quotes" : Spelling.a(conversion.from()));
        }
      }
      if (!ways.isEmpty()) {
        page.append("| %s | %s |\n".formatted(type, String.join(", ", ways)));
      }
    }
  }
}
