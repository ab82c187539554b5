package org.salient.script.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.salient.script.Type;

/** What the compiler knows at one point of a script: the names and contexts that are to hand. */
final class Scope {
  /** A name that the script has declared. Only a function takes values. */
  record Declared(
      String name,
      List<Type<?>> takes,
      Function<List<Value>, Value> use,
      int depth,
      boolean variable) {
    static Declared of(String name, Value value) {
      return new Declared(name, List.of(), values -> value, 0, false);
    }
  }

  final String file;
  final Glossary glossary;
  final List<Program.Mention> mentions = new ArrayList<>();
  final List<Class<?>> contexts = new ArrayList<>();

  /** The items of the enclosing queries and loops that have no name, innermost first. */
  final Deque<Value> items = new ArrayDeque<>();

  private final List<Declared> names = new ArrayList<>();
  private final Map<String, Declared> byKey = new HashMap<>();
  private List<Class<?>> offered;
  private int locals;
  private int depth;
  private int deepest;

  Scope(String file, Glossary glossary) {
    this.file = file;
    this.glossary = glossary;
    offered = glossary.dialect.contexts();
  }

  Place at(ParserRuleContext part) {
    return Place.of(file, part.getStart());
  }

  Place at(TerminalNode token) {
    return Place.of(file, token.getSymbol());
  }

  /** Compiles a part whose names and items end with it. */
  <T> T inside(Supplier<T> part) {
    int known = names.size();
    int open = items.size();
    try {
      return part.get();
    } finally {
      while (names.size() > known) {
        byKey.remove(Spelling.key(names.remove(names.size() - 1).name()));
      }
      while (items.size() > open) {
        items.pop();
      }
    }
  }

  /** Compiles a part one level down, counting the levels so that no run overflows the stack. */
  <T> T deeper(Place place, Supplier<T> part) {
    depth++;
    try {
      reach(0, place);
      return part.get();
    } finally {
      depth--;
    }
  }

  void reach(int further, Place place) {
    deepest = Math.max(deepest, depth + further);
    if (depth + further > Syntax.MAX_DEPTH) {
      throw place.error(Syntax.TOO_DEEP);
    }
  }

  /** The greatest depth since this was last asked. */
  int takeDeepest() {
    int reached = deepest;
    deepest = 0;
    return reached;
  }

  /** A script's own name hides a word of the vocabulary, so a new word breaks no old script. */
  void declare(Declared declared, Place place) {
    String key = Spelling.key(declared.name());
    if (byKey.putIfAbsent(key, declared) != null || key.matches("var[1-8]")) {
      throw place.error("The name '" + Spelling.shown(declared.name()) + "' is already in use.");
    }
    names.add(declared);
  }

  Optional<Declared> find(String name) {
    return Optional.ofNullable(byKey.get(Spelling.key(name)));
  }

  List<Declared> declared() {
    return names;
  }

  /** Notes a quoted name, for every way there is of looking it up. */
  void mention(Type<?> type, String name, Place place) {
    for (Lexicon.Conversion lookup : glossary.lexicon.conversions) {
      if (lookup.from().equals(Type.TEXT) && lookup.to().equals(type)) {
        mentions.add(new Program.Mention(name, lookup, place));
      }
    }
  }

  int newLocal() {
    return locals++;
  }

  int locals() {
    return locals;
  }

  /** Begins a rule with the contexts that its occasion adds. */
  void offer(List<Class<?>> added) {
    offered = Stream.concat(glossary.dialect.contexts().stream(), added.stream()).toList();
  }

  boolean offers(Class<?> context) {
    return Lexicon.offers(offered, context);
  }

  /**
   * Where a frame keeps a context.
   *
   * @param user what needs it, for the message if it is not to hand here
   */
  int slot(Class<?> context, String user, Place place) {
    if (!offers(context)) {
      String occasions =
          glossary.lexicon.occasionsOf(glossary.dialect).stream()
              .filter(occasion -> Lexicon.offers(occasion.contexts(), context))
              .map(occasion -> "WHEN " + occasion.name())
              .collect(Collectors.joining(" or "));
      throw place.error(
          occasions.isEmpty()
              ? user + " cannot be used in this kind of script."
              : user + " can be used only in a rule with " + occasions + ".");
    }
    if (!contexts.contains(context)) {
      contexts.add(context);
    }
    return contexts.indexOf(context);
  }
}
