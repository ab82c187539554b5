package org.salient.teaching;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the sections that have every word of a query, those with it in their title first. */
public final class Search {
  private static final int MOST_WORDS = 8;
  private static final int MOST_HITS = 30;
  private static final int TITLE_WEIGHT = 10;

  /** Most readers are players, who want the sections that the game's own help leads to. */
  private static final int HELP_WEIGHT = 5;

  private static final int BEFORE = 70;
  private static final int AFTER = 150;

  /** A section, and its text round the first word of the query. */
  public record Hit(
      Page page, Page.Section section, String before, String word, String after, long score) {}

  private Search() {}

  public static List<Hit> find(String query, Collection<Page> pages) {
    List<Pattern> words =
        Pattern.compile("\\s+")
            .splitAsStream(query.strip())
            .filter(word -> !word.isEmpty())
            .limit(MOST_WORDS)
            .map(word -> Pattern.compile("(?iu)(?<!\\p{L})" + Pattern.quote(word)))
            .toList();
    List<Hit> hits = new ArrayList<>();
    for (Page page : words.isEmpty() ? List.<Page>of() : pages) {
      for (Page.Section section : page.sections()) {
        if (words.stream().allMatch(word -> score(word, section) > 0)) {
          long score =
              words.stream().mapToLong(word -> score(word, section)).sum()
                  + (section.topics().isEmpty() ? 0 : HELP_WEIGHT);
          hits.add(hit(page, section, words.get(0), score));
        }
      }
    }
    return hits.stream()
        .sorted(Comparator.comparingLong(Hit::score).reversed())
        .limit(MOST_HITS)
        .toList();
  }

  /** A long table of reference must not outrank the section that explains a thing. */
  private static long score(Pattern word, Page.Section section) {
    long inText = word.matcher(section.text()).results().limit(TITLE_WEIGHT / 2).count();
    return inText + (word.matcher(section.title()).find() ? TITLE_WEIGHT : 0);
  }

  private static Hit hit(Page page, Page.Section section, Pattern word, long score) {
    String text = section.text().toString();
    Matcher found = word.matcher(text);
    boolean inText = found.find();
    int start = inText ? found.start() : 0;
    int end = inText ? found.end() : 0;
    int from = text.lastIndexOf(' ', start - BEFORE) + 1;
    int to = text.indexOf(' ', end + AFTER);
    String before = (from > 1 ? "… " : "") + text.substring(from, start);
    String after = to < 0 ? text.substring(end) : text.substring(end, to) + " …";
    return new Hit(page, section, before, text.substring(start, end), after, score);
  }
}
