package org.salient.tournament.internal.results;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.salient.api.data.Data;

/** Fills templates. Every value is escaped, unless it is markup that was made here. */
record Html(String markup) {

  /** A template with {@code %s} for each value. */
  static Html of(String template, Object... values) {
    Object[] safe = Arrays.stream(values).map(Html::escape).toArray();
    return new Html(String.format(Locale.ROOT, template, safe));
  }

  static Html join(Stream<Html> parts) {
    return new Html(parts.map(Html::markup).collect(Collectors.joining("\n")));
  }

  private static String escape(Object value) {
    if (value instanceof Html html) {
      return html.markup;
    }
    String text = value instanceof Data data ? data.asText("") : value.toString();
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }
}
