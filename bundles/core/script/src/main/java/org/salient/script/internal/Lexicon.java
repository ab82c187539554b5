package org.salient.script.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.salient.script.Type;
import org.salient.script.Vocabulary;
import org.salient.script.Words;

/** All that a set of vocabularies declares. It does not change once it is made. */
final class Lexicon implements Words {
  record Dialect(String id, String help, List<Class<?>> contexts) {}

  record Moment(
      String dialect, String name, @Nullable Type<?> topic, String help, List<Class<?>> contexts) {}

  /** A way from one type to another. */
  record Conversion(
      Type<?> from,
      Type<?> to,
      Class<?> context,
      BiFunction<Object, Object, @Nullable Object> code) {}

  final Map<String, Dialect> dialects = new TreeMap<>();
  final List<Moment> occasions = new ArrayList<>();
  final Set<Moment> needingTopic = new HashSet<>();
  final List<Word> words = new ArrayList<>();
  final List<Conversion> conversions = new ArrayList<>();

  Lexicon(Collection<Vocabulary> vocabularies) {
    new CoreWords().define(this);
    // The order in which services arrive must not decide what a script means.
    vocabularies.stream()
        .sorted(Comparator.comparing(vocabulary -> vocabulary.getClass().getName()))
        .forEach(vocabulary -> vocabulary.define(this));
  }

  @Override
  public void dialect(String id, String help, Class<?>... contexts) {
    dialects.putIfAbsent(id, new Dialect(id, help, List.of(contexts)));
  }

  @Override
  public Occasion occasion(
      String dialect, String name, @Nullable Type<?> topic, String help, Class<?>... contexts) {
    Moment moment = new Moment(dialect, name, topic, help, List.of(contexts));
    occasions.add(moment);
    return () -> needingTopic.add(moment);
  }

  @Override
  public <C> Section<C> section(String heading, Class<C> context) {
    return new Chapter<>(this, heading, context);
  }

  List<Moment> occasionsOf(Dialect dialect) {
    return occasions.stream().filter(each -> each.dialect().equals(dialect.id())).toList();
  }

  /** Whether a dialect offers a context, always or on some occasion. */
  boolean reaches(Dialect dialect, Class<?> context) {
    return offers(dialect.contexts(), context)
        || occasionsOf(dialect).stream().anyMatch(each -> offers(each.contexts(), context));
  }

  static boolean offers(List<Class<?>> contexts, Class<?> wanted) {
    return wanted == Frame.class || contexts.stream().anyMatch(wanted::isAssignableFrom);
  }

  /** The types that words take or give, with the items of lists. */
  static List<Type<?>> typesOf(Collection<Word> words) {
    Set<Type<?>> types = new LinkedHashSet<>();
    for (Word word : words) {
      types.addAll(word.takes());
      if (word.result != null) {
        types.add(word.result);
        word.result.item().ifPresent(types::add);
      }
    }
    return List.copyOf(types);
  }
}
