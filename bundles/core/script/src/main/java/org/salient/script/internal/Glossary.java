package org.salient.script.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.salient.script.Type;

/** The words that one dialect can use, by name. */
final class Glossary {
  final Lexicon lexicon;
  final Lexicon.Dialect dialect;

  private final Map<String, List<Word>> commands = new HashMap<>();
  private final Map<String, List<Word>> values = new HashMap<>();
  private final Map<String, Type<?>> types = new TreeMap<>();
  private final Set<String> constants = new HashSet<>();
  private final List<String> names = new ArrayList<>();

  Glossary(Lexicon lexicon, Lexicon.Dialect dialect) {
    this.lexicon = lexicon;
    this.dialect = dialect;
    List<Word> words =
        lexicon.words.stream()
            .filter(word -> lexicon.reaches(dialect, word.heading.context()))
            .toList();
    for (Word word : words) {
      (word.isCommand() ? commands : values)
          .computeIfAbsent(Spelling.key(word.heading.name()), key -> new ArrayList<>())
          .add(word);
      if (!word.isCommand()) {
        names.add(word.heading.name());
      }
    }
    types.put(Type.TEXT.name(), Type.TEXT);
    for (Type<?> type : Lexicon.typesOf(words)) {
      types.put(Spelling.key(type.name()), type);
      type.constants().forEach(constant -> constants.add(Spelling.key(constant)));
      names.addAll(type.constants());
    }
  }

  List<Word> commands(String name) {
    return commands.getOrDefault(Spelling.key(name), List.of());
  }

  List<Word> values(String name) {
    return values.getOrDefault(Spelling.key(name), List.of());
  }

  boolean isConstant(String name) {
    return constants.contains(Spelling.key(name));
  }

  boolean isValue(String name) {
    return isConstant(name) || !values(name).isEmpty();
  }

  Optional<Type<?>> type(String name) {
    return Optional.ofNullable(types.get(Spelling.key(name)));
  }

  Set<String> typeNames() {
    return types.keySet();
  }

  List<String> valueNames() {
    return names;
  }

  List<String> commandNames() {
    Stream<String> declared =
        commands.values().stream().map(each -> each.get(0).heading.name().toUpperCase(Locale.ROOT));
    return Stream.concat(declared, Stream.of("PRIORITY", "PERSIST", "SET", "LET", "ELSE", "END"))
        .toList();
  }
}
