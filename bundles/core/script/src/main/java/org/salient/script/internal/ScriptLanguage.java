package org.salient.script.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.salient.api.data.BadInputException;
import org.salient.script.Language;
import org.salient.script.Script;
import org.salient.script.Vocabulary;

/** The language, with the vocabularies that are installed at the moment. */
@Component
public final class ScriptLanguage implements Language {
  private static final int REMEMBERED = 256;

  private record Source(String dialect, String file, String text) {}

  private final List<Vocabulary> vocabularies = new ArrayList<>();
  private final Map<String, Glossary> glossaries = new HashMap<>();
  private final Map<Source, Supplier<Script>> scripts = new HashMap<>();
  private @Nullable Lexicon lexicon;

  @Reference(
      cardinality = ReferenceCardinality.MULTIPLE,
      policy = ReferencePolicy.DYNAMIC,
      unbind = "remove")
  public synchronized void add(Vocabulary vocabulary) {
    vocabularies.add(vocabulary);
    forget();
  }

  public synchronized void remove(Vocabulary vocabulary) {
    vocabularies.remove(vocabulary);
    forget();
  }

  /** Compiled scripts hold a vocabulary's code, which must go when its bundle does. */
  private void forget() {
    lexicon = null;
    glossaries.clear();
    scripts.clear();
  }

  @Override
  public synchronized Script compile(String dialect, String file, String text) {
    if (scripts.size() > REMEMBERED) {
      scripts.clear();
    }
    return scripts.computeIfAbsent(new Source(dialect, file, text), this::outcome).get();
  }

  /** A fault is remembered too, since a broken script is asked for as often as a sound one. */
  private Supplier<Script> outcome(Source source) {
    try {
      Script script =
          ScriptCompiler.compile(source.file(), source.text(), glossary(source.dialect()));
      return () -> script;
    } catch (BadInputException fault) {
      String message = String.valueOf(fault.getMessage());
      return () -> {
        throw new BadInputException(message);
      };
    }
  }

  private Glossary glossary(String id) {
    Lexicon.Dialect dialect = lexicon().dialects.get(id);
    if (dialect == null) {
      throw BadInputException.unknown("kind of script", id, dialects());
    }
    return glossaries.computeIfAbsent(id, key -> new Glossary(lexicon(), dialect));
  }

  @Override
  public synchronized List<String> dialects() {
    return List.copyOf(lexicon().dialects.keySet());
  }

  @Override
  public synchronized String reference() {
    return new ReferencePage(lexicon()).markdown();
  }

  private Lexicon lexicon() {
    if (lexicon == null) {
      lexicon = new Lexicon(vocabularies);
    }
    return lexicon;
  }
}
