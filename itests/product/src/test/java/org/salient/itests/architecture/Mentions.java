package org.salient.itests.architecture;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds ids in source text, however they are spelt there. Comments may say what they like. */
final class Mentions {
  private static final Pattern STRING_OR_COMMENT =
      Pattern.compile(
          "(\"\"\"(?s:.*?)\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+')"
              + "|//.*|/\\*(?s:.*?)\\*/");

  /** Ids of rules that are also words elsewhere: a resource, and walls in the odds calculator. */
  private static final Set<String> ALSO_VOCABULARY = Set.of("oil", "fortifications");

  private final String text;
  private final String words;

  private Mentions(String text) {
    this.text = text;
    this.words =
        ("-" + text + "-")
            .replaceAll("(?<=[a-z0-9])(?=[A-Z])", "-")
            .replaceAll("[^A-Za-z0-9 ]+", "-")
            .replace(" ", "- -")
            .toLowerCase(Locale.ROOT);
  }

  static Mentions inCode(String source) {
    return new Mentions(
        STRING_OR_COMMENT
            .matcher(source)
            .replaceAll(m -> m.group(1) == null ? " " : Matcher.quoteReplacement(m.group(1))));
  }

  static Mentions inData(String source) {
    return new Mentions(source.replaceAll("(?m)(^|\\s)# .*", ""));
  }

  /** Whether the id is there as text, camelCase or CONSTANT_CASE, alone or in a longer name. */
  boolean hasWord(String id) {
    return words.contains("-" + id + "-");
  }

  /** As {@link #hasWord}, but a rule named by one everyday word counts only as a module's id. */
  boolean namesRule(String id) {
    if (ALSO_VOCABULARY.contains(id)) {
      return Stream.of("isOn(\"" + id + "\")", "\"" + id + ".", "org.salient." + id + ".")
          .anyMatch(text::contains);
    }
    return id.contains("-")
        ? hasWord(id)
        : Pattern.compile("[\"']" + id + "(\\.\\w+)?[\"']|org\\.salient\\." + id + "\\b")
            .matcher(text)
            .find();
  }
}
