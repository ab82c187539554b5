package org.salient.script.internal;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import org.antlr.v4.runtime.ParserRuleContext;
import org.salient.script.Type;
import org.salient.script.internal.grammar.RulesParser.QueryContext;
import org.salient.script.internal.grammar.RulesParser.SourceContext;

/** Compiles COUNT, SUM, BEST and the other questions about a list. */
final class Queries {
  static final Set<String> NAMES =
      Set.of("count", "any", "every", "all", "sum", "average", "highest", "lowest", "best");

  private static final Set<String> OF_NUMBERS = Set.of("sum", "average", "highest", "lowest");

  /**
   * A list to go through, with the slot in which the rest of the query or loop finds each item.
   *
   * @param steps what each item costs
   */
  record Source(Value list, Type<?> item, int slot, Value.Test filter, int steps, Place place) {
    /** Makes an item the current one, and says whether it passes the filter. */
    boolean admits(Object candidate, Frame frame) {
      frame.spend(steps, place);
      frame.locals[slot] = candidate;
      return filter.of(frame);
    }
  }

  private final Scope scope;
  private final Expressions expressions;

  Queries(Scope scope, Expressions expressions) {
    this.scope = scope;
    this.expressions = expressions;
  }

  /** Compiles a source, and leaves its item in scope. */
  Source open(SourceContext source, ParserRuleContext whole) {
    Value list = expressions.compile(source.expr(0));
    Place place = scope.at(source);
    Type<?> type =
        list.type()
            .item()
            .orElseThrow(
                () -> place.error("Expected a list, but this is " + Spelling.a(list.type()) + "."));
    int slot = scope.newLocal();
    Value item = Value.of(type, frame -> frame.locals[slot]);
    if (source.NAME() == null) {
      scope.items.push(item);
    } else {
      scope.declare(Scope.Declared.of(source.NAME().getText(), item), scope.at(source.NAME()));
    }
    Value.Test filter = source.WHERE() == null ? frame -> true : expressions.test(source.expr(1));
    return new Source(list, type, slot, filter, whole.getSourceInterval().length(), place);
  }

  Value compile(QueryContext query) {
    String name = Spelling.key(query.QUERY().getText());
    if ((query.each != null) != OF_NUMBERS.contains(name)
        || (query.rank != null) != name.equals("best")) {
      throw scope.at(query).error("This is written " + usage(name) + ".");
    }
    return scope.inside(
        () -> {
          Source source = open(query.source(), query);
          return switch (name) {
            case "count" -> total(source, frame -> 1, "sum");
            case "any" -> Value.truth(frame -> finds(source, true, frame));
            case "every" -> Value.truth(frame -> !finds(source, false, frame));
            case "all" -> Value.of(source.list().type(), frame -> admitted(source, frame));
            case "best" -> best(source, expressions.number(query.rank));
            default -> total(source, expressions.number(query.each), name);
          };
        });
  }

  private static String usage(String name) {
    return name.toUpperCase(Locale.ROOT)
        + (OF_NUMBERS.contains(name) ? "(number OF list" : "(list")
        + " WHERE condition"
        + (name.equals("best") ? " BY number)" : ")")
        + ", with or without the WHERE";
  }

  private static boolean finds(Source source, boolean admitted, Frame frame) {
    for (Object item : source.list().items(frame)) {
      if (source.admits(item, frame) == admitted) {
        return true;
      }
    }
    return false;
  }

  private static List<?> admitted(Source source, Frame frame) {
    return source.list().items(frame).stream().filter(item -> source.admits(item, frame)).toList();
  }

  /** Each of these is 0 for an empty list. */
  private static Value total(Source source, Value.Real each, String name) {
    DoubleBinaryOperator combine =
        switch (name) {
          case "highest" -> Math::max;
          case "lowest" -> Math::min;
          default -> Operators::plus;
        };
    boolean average = name.equals("average");
    return Value.number(
        frame -> {
          double total = 0;
          int count = 0;
          for (Object item : source.list().items(frame)) {
            if (source.admits(item, frame)) {
              double number = each.of(frame);
              total = count++ == 0 ? number : combine.applyAsDouble(total, number);
            }
          }
          return average ? Operators.over(total, count) : total;
        });
  }

  /** A tie goes to the earlier item. */
  private static Value best(Source source, Value.Real rank) {
    return Value.of(
        source.item(),
        frame -> {
          Object best = null;
          double highest = Double.NEGATIVE_INFINITY;
          for (Object item : source.list().items(frame)) {
            double score = source.admits(item, frame) ? rank.of(frame) : Double.NaN;
            if (score > highest) {
              best = item;
              highest = score;
            }
          }
          return best;
        });
  }
}
