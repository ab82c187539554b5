package org.salient.script.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import org.salient.script.Type;
import org.salient.script.internal.grammar.RulesParser.ArgumentsContext;
import org.salient.script.internal.grammar.RulesParser.ArithmeticContext;
import org.salient.script.internal.grammar.RulesParser.ComparisonContext;
import org.salient.script.internal.grammar.RulesParser.EitherContext;
import org.salient.script.internal.grammar.RulesParser.ExprContext;
import org.salient.script.internal.grammar.RulesParser.GroupContext;
import org.salient.script.internal.grammar.RulesParser.ListContext;
import org.salient.script.internal.grammar.RulesParser.LogicContext;
import org.salient.script.internal.grammar.RulesParser.MemberContext;
import org.salient.script.internal.grammar.RulesParser.MembershipContext;
import org.salient.script.internal.grammar.RulesParser.NegationContext;
import org.salient.script.internal.grammar.RulesParser.QueryContext;
import org.salient.script.internal.grammar.RulesParser.RangeContext;
import org.salient.script.internal.grammar.RulesParser.SignedContext;
import org.salient.script.internal.grammar.RulesParser.TextContext;
import org.salient.script.internal.grammar.RulesParser.WordContext;

/** Checks the types of expressions and compiles them. */
final class Expressions {
  /** A draw may be a roll that goes into a journal, so a run can make only so many. */
  private static final int DRAW_STEPS = 1000;

  final Conversions conversions;
  final Calls calls;
  final Queries queries;

  private final Scope scope;
  private final Operators operators;

  Expressions(Scope scope) {
    this.scope = scope;
    conversions = new Conversions(scope);
    calls = new Calls(scope, conversions);
    operators = new Operators(conversions);
    queries = new Queries(scope, this);
  }

  Value compile(ExprContext expr) {
    return scope.deeper(scope.at(expr), () -> operation(expr));
  }

  Value as(Type<?> type, ExprContext expr) {
    return conversions.to(type, compile(expr), scope.at(expr));
  }

  Value.Real number(ExprContext expr) {
    return as(Type.NUMBER, expr).real();
  }

  Value.Test test(ExprContext expr) {
    return as(Type.TRUTH, expr).test();
  }

  List<Value> all(List<ExprContext> exprs) {
    return exprs.stream().map(this::compile).toList();
  }

  private Value operation(ExprContext expr) {
    if (expr instanceof ArithmeticContext sum) {
      return operators.arithmetic(
          sum.op.getType(), compile(sum.expr(0)), compile(sum.expr(1)), at(sum.op));
    }
    if (expr instanceof ComparisonContext pair) {
      return operators.comparison(
          pair.op.getType(), compile(pair.expr(0)), compile(pair.expr(1)), scope.at(pair.expr(1)));
    }
    if (expr instanceof MembershipContext in) {
      Value.Test listed =
          operators
              .membership(compile(in.expr(0)), compile(in.expr(1)), scope.at(in.expr(1)))
              .test();
      return Value.truth(in.NOT() == null ? listed : frame -> !listed.of(frame));
    }
    if (expr instanceof LogicContext logic) {
      Value.Test a = test(logic.expr(0));
      Value.Test b = test(logic.expr(1));
      return Value.truth(
          logic.AND() != null
              ? frame -> a.of(frame) && b.of(frame)
              : frame -> a.of(frame) || b.of(frame));
    }
    if (expr instanceof NegationContext negation) {
      Value.Test test = test(negation.expr());
      return Value.truth(frame -> !test.of(frame));
    }
    if (expr instanceof SignedContext signed) {
      return signed(signed);
    }
    return expr instanceof EitherContext either ? either(either) : term(expr);
  }

  private Value term(ExprContext expr) {
    if (expr instanceof WordContext word) {
      return calls.value(word.NAME().getText(), arguments(word.arguments()), scope.at(word));
    }
    if (expr instanceof MemberContext member) {
      List<Value> values = new ArrayList<>(List.of(compile(member.expr())));
      values.addAll(arguments(member.arguments()));
      return calls.value(member.NAME().getText(), values, scope.at(member.NAME()));
    }
    if (expr instanceof QueryContext query) {
      return queries.compile(query);
    }
    if (expr instanceof RangeContext range) {
      return range(range);
    }
    if (expr instanceof ListContext list) {
      List<Value> items = all(list.expr());
      if (items.get(0).type().item().isPresent()) {
        throw scope.at(list).error("A list cannot hold lists.");
      }
      return conversions.list(items.get(0).type(), items, scope.at(list));
    }
    return expr instanceof GroupContext group ? compile(group.expr()) : literal(expr);
  }

  private Value literal(ExprContext expr) {
    String text = expr.getText();
    if (text.length() > Operators.LONGEST_TEXT) {
      throw scope.at(expr).error("This is longer than " + Operators.LONGEST_TEXT + " characters.");
    }
    if (expr instanceof TextContext) {
      return Value.written(Spelling.unquoted(text));
    }
    double number = Double.parseDouble(text);
    if (number > Operators.LARGEST) {
      throw scope.at(expr).error("This number is too large.");
    }
    return Value.written(number);
  }

  private Value signed(SignedContext signed) {
    if (signed.MINUS() == null) {
      return compile(signed.expr());
    }
    Value value = as(Type.NUMBER, signed.expr());
    Value.Real real = value.real();
    return value.literal() instanceof Double number
        ? Value.written(-number)
        : Value.number(frame -> -real.of(frame));
  }

  private Value either(EitherContext either) {
    Value.Test test = test(either.expr(0));
    Value yes = compile(either.expr(1));
    Value no = compile(either.expr(2));
    Place place = scope.at(either.expr(2));
    Type<?> type = operators.common(yes, no, place);
    Value.Any a = conversions.to(type, yes, place).any();
    Value.Any b = conversions.to(type, no, place).any();
    return Value.of(type, frame -> test.of(frame) ? a.of(frame) : b.of(frame));
  }

  private Value range(RangeContext range) {
    Place place = scope.at(range);
    int slot = scope.slot(RandomGenerator.class, "A random range", place);
    Value.Real from = number(range.expr(0));
    Value.Real to = number(range.expr(1));
    return Value.number(
        frame -> {
          double low = from.of(frame);
          double span = to.of(frame) - low;
          frame.spend(DRAW_STEPS, place);
          return low + span * ((RandomGenerator) frame.context(slot)).nextDouble();
        });
  }

  private List<Value> arguments(@Nullable ArgumentsContext arguments) {
    return arguments == null ? List.of() : all(arguments.expr());
  }

  private Place at(Token token) {
    return Place.of(scope.file, token);
  }
}
