package org.salient.script;

import java.util.Arrays;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.salient.api.data.Content;
import org.salient.api.data.Data;
import org.salient.api.data.Origin;
import org.salient.script.internal.ScriptLanguage;

/**
 * The service that compiles scripts, with the words of every {@link Vocabulary} service. A script
 * is written in a {@linkplain Words#dialect dialect}, which its file's extension names.
 */
@ProviderType
public interface Language {
  /** The language with just these vocabularies, for use without a framework. */
  static Language of(Vocabulary... vocabularies) {
    ScriptLanguage language = new ScriptLanguage();
    Arrays.stream(vocabularies).forEach(language::add);
    return language;
  }

  /**
   * Checks and compiles a script. The result is remembered until a vocabulary comes or goes, so ask
   * again for each decision or battle rather than keeping it.
   *
   * @param file the name to show in messages
   * @throws BadInputException with the line, column and cause of each fault, one to a line
   */
  Script compile(String dialect, String file, String text);

  /** Compiles one of a module's documents, such as {@code germany.strategy}. */
  default Script compile(Content documents, String name) {
    Data text = documents.get(name);
    Origin origin = text.origin();
    String dialect = name.substring(name.lastIndexOf('.') + 1);
    return compile(dialect, origin == null ? name : origin.file(), text.asText());
  }

  /** The ids of the dialects, sorted. */
  List<String> dialects();

  /** Every dialect, occasion and word, as a page of Markdown. */
  String reference();
}
